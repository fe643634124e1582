#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

class BattleMenu final : public Screen {
public:
    BattleMenu(Client& /*client*/, Battle& battle, Screen& battle_screen)
        : battle_(battle), battle_screen_(battle_screen) {}

    std::string_view name() const override { return "menu"; }
    bool is_overlay() const override { return true; }
    void draw() override;

private:
    Battle& battle_;
    Screen& battle_screen_;
};

}  // namespace ww
