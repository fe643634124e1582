#include "game/ui/battle/selection.hpp"

namespace ww {

namespace {

std::vector<Tower> lowest_first(const Battle& battle) {
    std::vector<Tower> towers = selected_towers(battle);
    std::ranges::stable_sort(towers, {}, &Tower::level);
    return towers;
}

}  // namespace

std::vector<Tower> selected_towers(const Battle& battle) {
    std::vector<Tower> towers;
    for (const Cell cell : battle.selection)
        if (const Tower* tower = battle.session.board().tower_at(cell)) towers.push_back(*tower);
    return towers;
}

Affordable affordable_upgrades(const Battle& battle) {
    Affordable bought;
    for (const Tower& tower : lowest_first(battle)) {
        const std::vector<LevelId>& upgrades = battle.match().level_of(tower).upgrades;
        if (upgrades.size() != 1) continue;
        const Gold price = bought.price + battle.tables().towers[tower.kind].levels[upgrades.front()].price;
        if (battle.match().options.sandbox || price <= battle.session.board().gold)
            bought = {bought.upgrades + 1, price};
    }
    return bought;
}

void upgrade_selection(Battle& battle, bool to_top) {
    const std::vector<Tower> towers = lowest_first(battle);
    if (towers.empty()) return;
    battle.session.begin_action();
    bool any = false;
    for (bool progress = true; progress; progress &= to_top) {
        progress = false;
        // Where a line forks, the choice is the player's.
        for (const Tower& tower : towers)
            if (battle.match().level_of(*battle.session.board().tower_at(tower.cell)).upgrades.size() == 1)
                progress |= !battle.session.submit({Upgrade{tower.cell}});
        any |= progress;
    }
    if (const auto refusal = any ? std::nullopt : battle.session.check({Upgrade{towers.front().cell}}))
        battle.refuse(*refusal);
}

void command_selection(Battle& battle, const std::function<Command(Cell)>& make) {
    const std::vector<Tower> towers = selected_towers(battle);
    if (towers.empty() || !battle.act(make(towers.front().cell))) return;
    for (std::size_t index = 1; index < towers.size(); ++index) battle.session.submit(make(towers[index].cell));
}

void select_alike(Battle& battle, RowId kind) {
    battle.selection.clear();
    battle.spot.reset();
    for (const Tower& tower : battle.session.board().towers)
        if (tower.kind == kind) battle.selection.push_back(tower.cell);
}

}  // namespace ww
