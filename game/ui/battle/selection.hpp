#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// The selected towers that still stand.
std::vector<Tower> selected_towers(const Battle& battle);
struct Affordable {
    std::size_t upgrades = 0;
    Gold price = 0;
};
/// What `upgrade_selection` would buy, a level for each tower.
Affordable affordable_upgrades(const Battle& battle);
/// As far as the gold goes, lowest levels first.
void upgrade_selection(Battle& battle, bool to_top);
/// Gives each selected tower the command that `make` returns for its cell, as one action.
void command_selection(Battle& battle, const std::function<Command(Cell)>& make);
void select_alike(Battle& battle, RowId kind);

}  // namespace ww
