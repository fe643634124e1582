#include "game/script/board_lists.hpp"

#include <cmath>
#include "engine/core/text.hpp"
#include "game/script/script_units.hpp"
#include "game/sim/combat.hpp"

namespace ww {
namespace {

double angle_of(Point way) { return std::round(std::atan2(way.y, way.x) * 1000) / 1000; }

bool walks_left(const Stage& stage, const Creep& creep, PlaceId place) {
    if (!stage.maze) return stage.routes.legs[place].to.x < stage.routes.legs[place].from.x;
    if (creep.layer == Layers::air) return centre_of(stage.maze->landings[creep.heading]).x < creep.position.x;
    return directions[creep.heading % directions.size()].x < 0;
}

std::map<CreepId, Point> positions_of(const Board& board) {
    std::map<CreepId, Point> positions;
    board.creeps.for_each([&](const Creep& creep, PlaceId /*place*/) { positions[creep.id] = creep.position; });
    return positions;
}

}  // namespace

std::ptrdiff_t spot_index(const std::vector<Cell>& spots, Cell cell) {
    const auto spot = std::ranges::find(spots, cell);
    return spot == spots.end() ? -1 : spot - spots.begin();
}

Json list_creeps(const Match& match, Sightings& seen) {
    const Board& board = match.boards.front();
    const bool armor_is_share = match.tables().rules.armor == ArmorModel::share;
    std::map<CreepId, Json> oldest_first;
    const std::map<CreepId, Health> before = std::exchange(seen.health, {});
    board.creeps.for_each([&](const Creep& creep, PlaceId place) {
        const CreepRow& row = match.tables().creeps[creep.kind];
        const std::int32_t armor = std::max(0, row.armor - creep.armor_lost);
        const auto known = before.find(creep.id);
        seen.health[creep.id] = creep.health;
        oldest_first.emplace(
            creep.id,
            placed_at(creep.position, {{"id", creep.id},
                                       {"kind", row.id},
                                       {"hp", creep.health},
                                       {"max_hp", creep.full_health},
                                       {"armor", armor_is_share ? as_share(armor) : Json(armor)},
                                       {"mr", as_share(row.magic_resist_percent)},
                                       {"flying", row.flying},
                                       {"boss", row.boss},
                                       {"hidden", creep.is_hidden()},
                                       {"way_left", Json::thousandths(creep.way_left)},
                                       {"fighting", std::ranges::count(board.defenders, creep.id, &Defender::foe) > 0},
                                       {"facing", walks_left(*match.stage, creep, place) ? -1 : 1},
                                       {"flash", known != before.end() && known->second > creep.health},
                                       {"slow", creep.slowed_for > 0},
                                       {"poison", creep.poisoned_for > 0},
                                       {"stun", creep.stunned_for > 0}}));
    });
    return list_by(oldest_first, [](const auto& creep) { return creep.second; });
}

Json list_towers(const Match& match) {
    const std::vector<Cell> spots = match.stage->map->layout.cells_of(Ground::spot);
    const std::map<CreepId, Point> creeps = positions_of(match.boards.front());
    return list_by(match.boards.front().towers, [&](const Tower& tower) {
        const TowerRow& row = match.tables().towers[tower.kind];
        const TowerLevel& level = row.levels[tower.level];
        const auto upgrade = [&](LevelId next) {
            return Json::object({{"id", row.levels[next].id}, {"cost", row.levels[next].price}});
        };
        Json json = placed_at(centre_of(tower.cell),
                              {{"id", tower.id},
                               {"kind", level.id},
                               {"family", row.id},
                               {"col", tower.cell.x},
                               {"row", tower.cell.y},
                               {"level", level.tier + 1},
                               {"tier", level.tier + 1},
                               {"target", name_in(aim_names, tower.aim)},
                               {"locked", tower.locked},
                               {"kills", tower.kills},
                               {"damage", tower.damage},
                               {"spent", tower.spent},
                               {"sell", refund_for(match, tower)},
                               {"range", Json::thousandths(level.range_millicells)},
                               {"fired", as_seconds(std::max(0, match.tick - tower.ready_at + level.reload))},
                               {"stunned", tower.silenced_until > match.tick},
                               {"upgrades", list_by(level.upgrades, upgrade)}});
        if (const auto target = creeps.find(tower.target); target != creeps.end())
            json.set("aim", angle_of(target->second - centre_of(tower.cell)));
        if (!spots.empty()) json.set("spot", spot_index(spots, tower.cell));
        if (level.soldiers > 0) {
            json.set("rally_x", Json::thousandths(tower.rally.x));
            json.set("rally_y", Json::thousandths(tower.rally.y));
        }
        return json;
    });
}

Json list_shots(const Match& match, bool of_spells) {
    Json list = Json::list();
    for (const Shot& shot : match.boards.front().shots) {
        if ((shot.attacker.source == Source::spell) != of_spells) continue;
        const Weapon& weapon = shot.attacker.weapon(match.tables());
        list.push(placed_at(shot.position, {{"id", shot.id},
                                            {"kind", name_in(shot_kind_names, weapon.shot)},
                                            {"h", Json::thousandths(height_of(shot, weapon))},
                                            {"angle", angle_of(shot.goal - shot.from)}}));
    }
    return list;
}

Json describe_defender(const Match& match, const Defender& defender) {
    Json json = placed_at(defender.position,
                          {{"id", defender.id},
                           {"hp", defender.health},
                           {"max_hp", defender.attacker.fighter(match.tables()).health},
                           {"fighting", defender.foe != 0},
                           {"level", defender.attacker.level + 1},
                           {"experience", defender.experience},
                           {"back_in", as_seconds(defender.health > 0 ? 0 : defender.back_at - match.tick)}});
    if (defender.attacker.source == Source::hero) json.set("kind", match.tables().heroes[defender.attacker.kind].id);
    return json;
}

Json list_soldiers(const Match& match) {
    Json list = Json::list();
    for (const Defender& defender : match.boards.front().defenders)
        if (defender.attacker.source != Source::hero) list.push(describe_defender(match, defender));
    return list;
}

Json list_spells(const Match& match) {
    Json list = Json::list();
    for (RowId spell = 0; spell < match.tables().spell_count(); ++spell) {
        const Ticks left = std::max(0, match.boards.front().spell_ready_at[spell] - match.tick);
        list.push(Json::object(
            {{"id", match.tables().spells[spell].id}, {"ready", left == 0}, {"ready_in", as_seconds(left)}}));
    }
    return list;
}

Json list_path(const Match& match) {
    const Stage& stage = *match.stage;
    if (stage.maze) return list_by(match.boards.front().field->way_from(stage.maze->spawns.front()), as_cell);
    std::vector<Cell> cells;
    for (const Junction* junction = &stage.routes.starts.front(); junction->ways > 0;) {
        const Leg& leg = stage.routes.legs[stage.routes.ways[junction->first_way]];
        if (cells.empty()) cells.push_back(cell_at(leg.from));
        if (cells.back() != cell_at(leg.to)) cells.push_back(cell_at(leg.to));
        junction = &leg.onward;
    }
    return list_by(cells, as_cell);
}

}  // namespace ww
