#pragma once

#include <utility>
#include "game/sim/events.hpp"

namespace ww {

/// How creeps come and go, on any ground.

/// While this many creeps are alive, those that are due wait, and none splits or summons.
constexpr std::int32_t crowd_limit = 250'000;

/// Puts the creeps that are due on the board.
void spawn_creeps(const Turn& turn);
/// Clears away the dead, then lets each creep recover and move.
void walk_creeps(const Turn& turn);

/// A creep's own part of a tick. Returns whether it may move.
inline bool recover(const Tables& tables, Creep& creep) {
    if (creep.slowed_for > 0 && --creep.slowed_for == 0)
        creep.steps_per_tick = static_cast<std::int16_t>(tables.creeps[creep.kind].steps_per_tick);
    creep.health = std::min(creep.full_health, creep.health + creep.healing_per_tick);
    if (creep.halted == 0) return true;
    creep.halted = 0;
    return false;
}

/// A figure of a creep's row, grown as its wave has grown its health.
inline Health scaled_like(const Creep& creep, const CreepRow& row, std::int64_t figure) {
    return static_cast<Health>(std::min<std::int64_t>(figure * creep.full_health / row.health, health_limit));
}

/// New creeps where `parent` stands. They join the crowd at the end of the tick.
void bring_forth(const Turn& turn, const Creep& parent, PlaceId place, Offspring offspring);
/// For a creep whose health has just reached 0.
void kill(const Turn& turn, const Creep& creep, PlaceId place);
/// For a creep that has got through. If it starts again it is added to `returning`.
void leak(const Turn& turn, const Creep& creep, Point exit, std::vector<Creep>& returning);

}  // namespace ww
