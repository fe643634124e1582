#pragma once

#include <vector>

#include "engine/core/bit_set.hpp"
#include "game/content/weapon.hpp"
#include "game/sim/place_index.hpp"

namespace ww {

/// Counts up from 1, so a lower id is an older creep. 0 is no creep.
using CreepId = std::uint32_t;

struct Creep {
    Point position;
    CreepId id = 0;
    /// At 0 it is dead, and leaves the crowd when it would next move.
    Health health = 0;
    Health full_health = 0;
    Health healing_per_tick = 0;
    /// To the nearest exit, in steps.
    std::int32_t way_left = 0;
    /// How far along its leg, or its move between two cells of a maze, it is.
    std::int16_t step = 0;
    std::int16_t steps_per_tick = 0;
    std::int16_t slowed_for = 0;
    RowId kind = 0;
    /// 0 for a creep that was spawned on demand.
    std::uint16_t wave = 0;
    Layers layer = Layers::ground;
    /// How many defenders hold it in this tick; a stun counts as one. It is 0 between ticks.
    std::uint8_t halted = 0;
    /// In a maze: a walker's direction, or which of the landings a flier makes for.
    std::uint8_t heading = 0;
    /// In Versus: the board that sent it.
    std::uint8_t sender = 0;

    // These stay 0 unless the tables have conditions.
    std::uint16_t age = 0;
    std::int16_t poison_per_second = 0;
    std::int16_t poisoned_for = 0;
    std::int16_t stunned_for = 0;
    std::int16_t armor_lost = 0;

    bool is_hidden() const { return layer == Layers::hidden; }
    bool can_be_hit(Layers reached = Layers::both) const { return health > 0 && overlap(layer, reached); }
};

/// A board's creeps, stored by value under the place where each is, so that a tower reads only what is near it.
struct Crowd {
    std::vector<std::vector<Creep>> at;
    BitSet occupied;
    /// For each place, a health that no creep there exceeds. It lets a search for the strongest skip the place.
    std::vector<Health> health_ceiling;
    std::int32_t alive = 0;
    /// Creeps that are about to be filed, since the lists cannot grow while they are being read. Empty between ticks.
    std::vector<std::pair<PlaceId, Creep>> arriving;

    Crowd() = default;
    explicit Crowd(std::size_t places) : at(places), occupied(places), health_ceiling(places) {}

    void file_under(PlaceId place, const Creep& creep) {
        at[place].push_back(creep);
        occupied.insert(place);
        health_ceiling[place] = std::max(health_ceiling[place], creep.health);
    }

    void file_arrivals() {
        for (const auto& [place, creep] : arriving) file_under(place, creep);
        arriving.clear();
    }

    /// Lets `move(creep)` move each living creep of a place and say whether it is still there. Clears away the others.
    template <class Move>
    void sift(PlaceId place, Move move) {
        std::vector<Creep>& creeps = at[place];
        Health most_health = 0;
        // The last creep fills each gap, so only those that leave are ever copied.
        for (Creep *creep = creeps.data(), *end = creep + creeps.size(); creep != end;) {
            if (creep->health > 0 && move(*creep)) {
                most_health = std::max(most_health, creep++->health);
            } else {
                *creep = *--end;
                creeps.pop_back();
            }
        }
        health_ceiling[place] = most_health;
        if (creeps.empty()) occupied.erase(place);
    }

    /// For changes that neither move a creep nor add one. The ceilings hold again after the next `sift`.
    template <class Change>
    void change_each(Change change) {
        occupied.for_each([&](PlaceId place) {
            for (Creep& creep : at[place])
                if (creep.health > 0) change(creep, place);
        });
    }
    /// Calls `visit(creep, place)` for each living creep.
    template <class Visit>
    void for_each(Visit visit) const {
        occupied.for_each([&](PlaceId place) {
            for (const Creep& creep : at[place])
                if (creep.health > 0) visit(creep, place);
        });
    }
};

}  // namespace ww
