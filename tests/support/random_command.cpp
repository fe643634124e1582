#include "tests/support/random_command.hpp"

namespace ww::testing {
namespace {

template <class Rows>
RowId any_row(Random& random, const Rows& rows) {
    return static_cast<RowId>(random.next() % rows.size());
}

Cell likely_site(Random& random, const Stage& stage) {
    const Map& map = *stage.map;
    if (map.mode != Mode::classic) {
        const std::vector<Cell> spots = map.mode == Mode::road ? map.free_cells() : std::vector<Cell>{};
        if (!spots.empty()) return spots[random.next() % spots.size()];
        return {random.below(map.width() + 2) - 1, random.below(map.height() + 2) - 1};
    }
    const Cell near_route = cell_at(stage.routes.legs[random.next() % stage.routes.legs.size()].from);
    return {near_route.x + random.below(5) - 2, near_route.y + random.below(5) - 2};
}

Command command_of_the_mode(Random& random, const Match& match, Cell cell) {
    const Tables& tables = match.tables();
    if (match.options.is_versus()) return {Send{any_row(random, tables.creeps), 1 + random.below(20)}};
    if (tables.spells.empty()) return {PlayOn{}};
    const Map& map = *match.stage->map;
    const Point point{random.below(map.width() * 1000), random.below(map.height() * 1000)};
    switch (random.below(4)) {
        case 0: return {Rally{cell, point}};
        case 1: return {MoveHero{point}};
        case 2: return {Cast{any_row(random, tables.spells), point}};
        default: return {PlayOn{}};
    }
}

}  // namespace

Command random_command(Random& random, const Match& match) {
    const std::vector<Tower>& towers = match.boards.front().towers;
    const Cell site = likely_site(random, *match.stage);
    const Cell cell = towers.empty() || random.below(6) == 0 ? site : towers[any_row(random, towers)].cell;
    switch (random.below(13)) {
        case 0: return {Sell{cell}};
        case 1: return {SetAim{cell, static_cast<Aim>(any_row(random, aim_names))}};
        case 2: return {SetLock{cell, random.below(2) == 0}};
        case 3: return {CallWave{}};
        case 4: return {Spawn{any_row(random, match.tables().creeps), random.below(12), random.below(9)}};
        case 5:
        case 6: return command_of_the_mode(random, match, cell);
        case 7:
        case 8: return {Upgrade{cell, static_cast<std::uint8_t>(random.below(4) / 3)}};
        default: return {Build{site, any_row(random, match.tables().towers)}};
    }
}

}  // namespace ww::testing
