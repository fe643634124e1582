#pragma once

#include "game/sim/events.hpp"
#include "game/sim/targeting.hpp"

namespace ww {

/// What a hit does to creeps, whoever dealt it.

/// A blow that has landed.
struct Blow {
    const Weapon& weapon;
    const Attacker& attacker;
    /// Where it came from.
    Point from;
    /// The attacker's tower, if the caller has it at hand.
    Tower* tower = nullptr;
};

/// Hits a creep, or with splash all around it, and then those that a chain jumps to.
void strike(const Turn& turn, const Blow& blow, Sighting target);
/// Splashes a point.
void burst(const Turn& turn, const Blow& blow, Point centre);

/// What is left of `damage` after a creep's armour or resistance.
Health damage_taken(const Tables& tables, const Creep& creep, DamageKind kind, Health damage);

}  // namespace ww
