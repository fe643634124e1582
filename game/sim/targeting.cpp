#include "game/sim/targeting.hpp"

#include <algorithm>
#include <limits>

namespace ww {
namespace {

constexpr auto no_ceiling = [](PlaceId /*place*/, std::int64_t /*nearest*/) {
    return std::numeric_limits<std::int64_t>::max();
};

/// The creep in sight with the highest `rank(creep)`. `ceiling(place, nearest)` is a rank that no creep on a place can
/// exceed, which lets whole places go unread. That works best if the likely winner comes early: a route's places rise
/// from the exits to the starts.
template <BitSet::Order order = BitSet::Order::rising, class Rank, class Ceiling>
Sighting best_in_sight(const Stage& stage, Crowd& crowd, const Sight& sight, Rank rank, Ceiling ceiling) {
    const Point from = sight.from;
    const std::int64_t reach = squared(sight.range_millicells);
    Sighting best;
    std::int64_t best_rank = std::numeric_limits<std::int64_t>::min();
    CreepId best_id = 0;
    stage.places.for_each_near<order>(
        from, sight.range_millicells, crowd.occupied, [&](PlaceId place, std::int64_t nearest) {
            if (ceiling(place, nearest) < best_rank) return;
            for (Creep& creep : crowd.at[place]) {
                const std::int64_t its_rank = rank(creep);
                if (its_rank < best_rank || (its_rank == best_rank && creep.id > best_id)) continue;
                if (distance_squared(creep.position, from) > reach || !creep.can_be_hit(sight.layers)) continue;
                if (!sight.except.empty() && std::ranges::count(sight.except, creep.id) > 0) continue;
                best = {&creep, place};
                best_rank = its_rank;
                best_id = creep.id;
            }
        });
    return best;
}

Sighting find_on(Crowd& crowd, PlaceId place, CreepId id) {
    const auto found = std::ranges::find(crowd.at[place], id, &Creep::id);
    return found != crowd.at[place].end() ? Sighting{&*found, place} : Sighting{};
}

Sighting find_beside(const Stage& stage, Crowd& crowd, PlaceId place, CreepId id) {
    Sighting found;
    if (!stage.maze) {
        for (const PlaceId next : stage.routes.ways_from(stage.routes.legs[place].onward))
            if (!found) found = find_on(crowd, next, id);
        return found;
    }
    for (const Cell way : directions)
        if (const PlaceId next = place + static_cast<PlaceId>(way.y * stage.maze->blocks.x + way.x);
            !found && next < crowd.at.size())
            found = find_on(crowd, next, id);
    return found;
}

}  // namespace

Sighting pick_target(const Stage& stage, Crowd& crowd, const Sight& sight, Aim aim) {
    constexpr auto falling = BitSet::Order::falling;
    const std::span<const Leg> legs = stage.routes.legs;
    switch (aim) {
        case Aim::first:
            return best_in_sight(
                stage, crowd, sight, [](const Creep& creep) { return -creep.way_left; },
                [&](PlaceId place, std::int64_t /*nearest*/) {
                    return legs.empty() ? 0 : steps_per_segment - legs[place].way_left;
                });
        case Aim::last:
            return best_in_sight<falling>(
                stage, crowd, sight, [](const Creep& creep) { return creep.way_left; },
                [&](PlaceId place, std::int64_t nearest) {
                    return legs.empty() ? no_ceiling(place, nearest) : legs[place].way_left;
                });
        case Aim::strongest:
            return best_in_sight<falling>(
                stage, crowd, sight, [](const Creep& creep) { return creep.health; },
                [&](PlaceId place, std::int64_t /*nearest*/) { return crowd.health_ceiling[place]; });
        case Aim::weakest:
            return best_in_sight(
                stage, crowd, sight, [](const Creep& creep) { return -creep.health; }, no_ceiling);
        case Aim::closest:
            return best_in_sight(
                stage, crowd, sight,
                [from = sight.from](const Creep& creep) { return -distance_squared(creep.position, from); },
                [](PlaceId /*place*/, std::int64_t nearest) { return -nearest; });
        case Aim::fastest:
            return best_in_sight(
                stage, crowd, sight, [](const Creep& creep) { return creep.steps_per_tick; }, no_ceiling);
    }
    return {};
}

Sighting pick_foe(const Stage& stage, Crowd& crowd, const Sight& sight) {
    return best_in_sight(
        stage, crowd, sight, [](const Creep& creep) { return -(std::int64_t{creep.halted} << 32U) - creep.way_left; },
        no_ceiling);
}

Sighting find_in_range(const Stage& stage, Crowd& crowd, const Sight& sight, CreepId id) {
    Sighting found;
    stage.places.for_each_near(sight.from, sight.range_millicells, crowd.occupied,
                               [&](PlaceId place, std::int64_t /*nearest*/) {
                                   if (!found) found = find_on(crowd, place, id);
                               });
    const bool in_range =
        found && distance_squared(found.creep->position, sight.from) <= squared(sight.range_millicells);
    return in_range && found.creep->can_be_hit(sight.layers) ? found : Sighting{};
}

Sighting find_again(const Stage& stage, Crowd& crowd, PlaceId last_place, CreepId id) {
    Sighting found = find_on(crowd, last_place, id);
    if (!found) found = find_beside(stage, crowd, last_place, id);
    return found && found.creep->can_be_hit() ? found : Sighting{};
}

}  // namespace ww
