#include "engine/core/change.hpp"
#include "game/bot/minds.hpp"
#include "game/bot/road_plan.hpp"
#include "game/sim/route_walk.hpp"

namespace ww {
namespace {

/// A creep with less way left than this is about to get through.
constexpr std::int32_t danger_steps = 9 * steps_per_segment;

struct Leader {
    const Creep* creep = nullptr;
    PlaceId place = 0;
};

Leader leading_creep(const Board& board, Layers layers) {
    Leader leader;
    board.creeps.for_each([&](const Creep& creep, PlaceId place) {
        if (creep.can_be_hit(layers) && (leader.creep == nullptr || creep.way_left < leader.creep->way_left))
            leader = {&creep, place};
    });
    return leader;
}

/// Where a creep will be soon, or as near as the map goes.
Point ahead_of(const Stage& stage, Leader leader, Ticks ticks) {
    const Point at = position_on_route_after(stage.routes, *leader.creep, leader.place, ticks);
    return {std::clamp(at.x, 500, stage.map->width() * millicells_per_cell - 500),
            std::clamp(at.y, 500, stage.map->height() * millicells_per_cell - 500)};
}

bool is_held(const Board& board, const Creep& creep) {
    return std::ranges::count(board.defenders, creep.id, &Defender::foe) > 0;
}

/// A crowd, a boss, or whatever is about to get through.
std::optional<Point> meteor_aim(const Match& match, const Board& board, const SpellRow& spell) {
    constexpr int most_weighed = 40;
    const Weapon& meteor = spell.caster.weapon;
    const Health all_meteors = meteor.damage * spell.count;
    std::int64_t best = std::int64_t{all_meteors} * 2;
    std::optional<Point> aim;
    int weighed = 0;
    board.creeps.for_each([&](const Creep& centre, PlaceId place) {
        if (++weighed > most_weighed) return;
        std::int64_t worth = 0;
        board.creeps.for_each([&](const Creep& creep, PlaceId /*place*/) {
            if (distance_squared(creep.position, centre.position) > squared(meteor.splash_millicells)) return;
            const bool urgent = creep.way_left < danger_steps / 2 || match.tables().creeps[creep.kind].boss;
            worth += std::min(creep.health, all_meteors) * (urgent ? 4 : 1);
        });
        if (worth <= best || !match.stage->map->cells.contains(cell_at(centre.position))) return;
        best = worth;
        aim = ahead_of(*match.stage, {&centre, place}, is_held(board, centre) ? 0 : 14);
    });
    return aim;
}

std::optional<Command> next_spell(const Match& match, const Board& board) {
    if (board.creeps.alive == 0 || match.options.sandbox) return std::nullopt;
    for (RowId spell = 0; spell < match.tables().spell_count(); ++spell) {
        const SpellRow& row = match.tables().spells[spell];
        if (board.spell_ready_at[spell] > match.tick) continue;
        if (!row.calls_soldiers()) {
            if (const auto aim = meteor_aim(match, board, row)) return Command{Cast{spell, *aim}};
            continue;
        }
        const Leader leader = leading_creep(board, Layers::ground);
        if (leader.creep == nullptr) continue;
        const bool under_fire = std::ranges::count(board.towers, leader.creep->id, &Tower::target) > 0;
        if (under_fire || leader.creep->way_left < danger_steps)
            return Command{Cast{spell, ahead_of(*match.stage, leader, 15)}};
    }
    return std::nullopt;
}

std::optional<Command> next_hero_move(const Match& match, const Board& board, Point front_line) {
    const Defender* hero = board.hero();
    if (hero == nullptr || hero->health == 0) return std::nullopt;
    const Leader leader = leading_creep(board, hero->attacker.weapon(match.tables()).hits);
    const bool danger = leader.creep != nullptr && leader.creep->way_left < danger_steps;
    if (hero->foe != 0 && (!danger || is_held(board, *leader.creep))) return std::nullopt;
    const Point wanted = danger ? ahead_of(*match.stage, leader, is_held(board, *leader.creep) ? 0 : 40) : front_line;
    return distance(hero->post, wanted) > 1600 ? std::optional(Command{MoveHero{wanted}}) : std::nullopt;
}

}  // namespace

// Upgrades are worth more than they look: filling every spot first, or buying the most damage per gold, loses more.
RoadMind::RoadMind(const Stage& stage) : spots_(rank_spots(stage)) {
    const auto raise = [&](std::size_t first, std::size_t end, std::uint8_t tier) {
        for (std::size_t spot = first; spot < std::min(end, spots_.size()); ++spot) errands_.push_back({spot, tier});
    };
    const std::size_t core = std::min<std::size_t>(2 + stage.entrance_count(), 5);
    const std::size_t wider = core + 3;
    raise(0, core, 0);
    raise(0, core, 1);
    raise(core, wider, 0);
    raise(core, wider, 1);
    raise(0, wider, 2);
    raise(wider, wider + 3, 1);
    raise(0, wider, 3);
    raise(wider, spots_.size(), std::numeric_limits<std::uint8_t>::max());

    const Point best = centre_of(spots_.front());
    front_line_ = stage.routes.nearest_point(best, best, 8 * millicells_per_cell).value_or(best);
    if (!stage.map->cells.contains(cell_at(front_line_))) front_line_ = best;
}

Intent RoadMind::next_purchase(const Match& match, const Board& board, const BotStyle& style) {
    if (note_change(families_seed_, match.options.seed))
        families_ = choose_families(*match.stage, spots_.size(), style, match.options.seed);
    for (const Errand& errand : errands_) {
        const Cell cell = spots_[errand.spot];
        const Tower* tower = board.tower_at(cell);
        const TowerRow& row = match.tables().towers[tower == nullptr ? families_[errand.spot] : tower->kind];
        if (tower == nullptr) return {Command{Build{cell, families_[errand.spot]}}, row.levels.front().price};
        const TowerLevel& level = row.levels[tower->level];
        if (level.tier >= errand.tier || level.upgrades.empty()) continue;
        const std::uint8_t choice = choose_upgrade(match, *tower);
        return {Command{Upgrade{cell, choice}}, row.levels[level.upgrades[choice]].price};
    }
    return {};
}

Intent RoadMind::think(const Match& match, const Board& board, const BotStyle& style) {
    if (const auto spell = next_spell(match, board)) return {spell};
    const Intent purchase = next_purchase(match, board, style);
    if (purchase.step && purchase.needs <= gold_in_hand(match, board)) return purchase;
    const auto move = next_hero_move(match, board, front_line_);
    return move ? Intent{move} : purchase;
}

}  // namespace ww
