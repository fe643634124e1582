#include "game/sim/creep_life.hpp"

#include "game/sim/maze_building.hpp"
#include "game/sim/maze_walk.hpp"
#include "game/sim/route_walk.hpp"
#include "game/sim/versus.hpp"
#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

constexpr std::int64_t score_per_life_saved = 10;

Creep hatch(const Turn& turn, RowId kind, Health health, std::uint16_t wave) {
    const CreepRow& row = turn.tables.creeps[kind];
    Creep creep{.id = ++turn.board.last_creep,
                .health = health,
                .full_health = health,
                .steps_per_tick = static_cast<std::int16_t>(row.steps_per_tick),
                .kind = kind,
                .wave = wave,
                .layer = row.layer()};
    creep.healing_per_tick = std::min(scaled_like(creep, row, row.healing_per_tick), health);
    ++turn.board.creeps.alive;
    return creep;
}

/// `road` counts from 1; with 0 the entrances take turns.
void enter_map(const Turn& turn, const Creep& creep, std::uint32_t road) {
    const std::uint32_t count = turn.stage.entrance_count();
    const std::uint32_t entrance = road == 0 ? turn.board.start_counter.next(count) : (road - 1) % count;
    turn.stage.maze ? enter_maze(turn, creep, entrance) : enter_route(turn, creep, entrance);
}

}  // namespace

void spawn_creeps(const Turn& turn) {
    Board& board = turn.board;
    bool any_spent = false;
    for (Spawner& spawner : board.spawners) {
        while (spawner.next_at <= turn.match.tick && spawner.left > 0 && board.creeps.alive < crowd_limit) {
            Creep creep = hatch(turn, spawner.kind, spawner.health, spawner.wave);
            creep.health -= spawner.wounds;
            creep.sender = spawner.sender;
            enter_map(turn, creep, spawner.road);
            spawner.next_at = turn.match.tick + spawner.spacing;
            any_spent |= --spawner.left == 0;
        }
    }
    if (any_spent) std::erase_if(board.spawners, [](const Spawner& spawner) { return spawner.left == 0; });
}

void walk_creeps(const Turn& turn) {
    std::vector<Creep> returning;
    turn.stage.maze ? walk_maze(turn, returning) : walk_routes(turn, returning);
    for (const Creep& creep : returning) enter_map(turn, creep, 0);
    turn.board.creeps.file_arrivals();
    if (!turn.board.rubble.empty()) clear_rubble(turn);
}

void bring_forth(const Turn& turn, const Creep& parent, PlaceId place, Offspring offspring) {
    constexpr std::int16_t ticks_apart = 5;
    const Health health =
        std::max(1, scaled_like(parent, turn.tables.creeps[parent.kind], turn.tables.creeps[offspring.creep].health));
    for (std::int16_t born = 0; born < offspring.count && turn.board.creeps.alive < crowd_limit; ++born) {
        Creep child = hatch(turn, offspring.creep, health, parent.wave);
        child.position = parent.position;
        child.way_left = parent.way_left;
        child.step = parent.step;
        child.layer = parent.layer;
        child.heading = parent.heading;
        child.sender = parent.sender;
        // They set out one after another, so as not to walk as one.
        child.stunned_for = static_cast<std::int16_t>(born * ticks_apart);
        if (parent.wave != 0) ++turn.board.waves.started[parent.wave - 1U].creeps_left;
        turn.board.creeps.arriving.emplace_back(place, child);
    }
}

void kill(const Turn& turn, const Creep& creep, PlaceId place) {
    const CreepRow& row = turn.tables.creeps[creep.kind];
    earn(turn, row.bounty);
    ++turn.board.kills;
    if (creep.wave != 0 && turn.tables.rules.pay_on_clear) ++turn.board.waves.started[creep.wave - 1U].kill_count;
    turn.board.score += score_per_life_saved * row.lives;
    turn.report({.kind = EventKind::kill, .subject = creep.kind, .at = creep.position, .amount = row.bounty});
    if (row.splits.count > 0) {
        turn.report(
            {.kind = EventKind::split, .subject = creep.kind, .at = creep.position, .amount = row.splits.count});
        bring_forth(turn, creep, place, row.splits);
    }
    retire_creep(turn, creep);
}

void leak(const Turn& turn, const Creep& creep, Point exit, std::vector<Creep>& returning) {
    Board& board = turn.board;
    const bool versus = turn.match.options.is_versus();
    const std::int32_t cost = versus ? 1 : turn.tables.creeps[creep.kind].lives;
    if (!turn.match.options.sandbox) board.lives = std::max(0, board.lives - cost);
    ++board.leaks;
    if (creep.wave != 0) ++board.waves.started[creep.wave - 1U].leaks;
    turn.report({.kind = EventKind::leak, .subject = creep.kind, .at = exit, .amount = cost});
    if (is_finale(turn.match, creep.wave)) return returning.push_back(creep);
    if (versus) pass_on(turn, creep);
    retire_creep(turn, creep);
}

}  // namespace ww
