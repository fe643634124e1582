#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

constexpr float console_height = 210;

/// A line of Lua at a time, under the board of a sandbox or a test play.
class ConsoleDialog final : public Screen {
public:
    ConsoleDialog(Client& /*client*/, Battle& battle) : battle_(battle) { battle_.scripts.is_shown = true; }

    std::string_view name() const override { return "console"; }
    bool is_overlay() const override { return true; }
    /// The battle is paused under it, but shows what a line has done.
    void update(double /*seconds*/, bool /*on_top*/) override { battle_.update(0, true); }
    void draw() override;
    void on_leave() override { battle_.scripts.is_shown = false; }

private:
    void take_keys();

    Battle& battle_;
    std::string typed_;
    std::vector<std::string> earlier_;
    std::size_t recalled_ = 0;
    bool wants_focus_ = true;
};

}  // namespace ww
