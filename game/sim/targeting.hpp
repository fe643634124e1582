#pragma once

#include <span>
#include "game/sim/match.hpp"

namespace ww {

/// A creep and the place it is filed under. It holds until creeps next move.
struct Sighting {
    Creep* creep = nullptr;
    PlaceId place = 0;

    explicit operator bool() const { return creep != nullptr; }
};

/// Which creeps come into question.
struct Sight {
    Point from;
    std::int32_t range_millicells = 0;
    Layers layers = Layers::both;
    std::span<const CreepId> except{};
};

/// The creep in sight that `aim` prefers. Ties go to the older.
Sighting pick_target(const Stage& stage, Crowd& crowd, const Sight& sight, Aim aim);
/// What a defender goes for: a creep that nobody holds if there is one, and of those the furthest along.
Sighting pick_foe(const Stage& stage, Crowd& crowd, const Sight& sight);
/// The creep with this id, if it is in sight.
Sighting find_in_range(const Stage& stage, Crowd& crowd, const Sight& sight, CreepId id);
/// The creep with this id, if it can be hit and was at `last_place` before creeps last moved. A wormhole loses it.
Sighting find_again(const Stage& stage, Crowd& crowd, PlaceId last_place, CreepId id);

}  // namespace ww
