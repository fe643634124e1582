#pragma once

#include <optional>

#include "game/ui/client.hpp"

namespace ww {

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Client& client) : client_(client) {}

    std::string_view name() const override { return "settings"; }
    void update(double seconds, bool on_top) override;
    void draw() override;
    bool poll() override;

private:
    void draw_options(Rect column);
    void draw_keys(Rect box);

    void draw_frame_cap(Rect row);

    Client& client_;
    /// The action that the next key goes to.
    std::optional<Action> rebinding_;
    std::string shown_link_state_;
};

/// Whether LiveSplit is listening, in words. Empty if the link is off.
std::string livesplit_state(const Client& client);

}  // namespace ww
