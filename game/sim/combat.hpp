#pragma once

#include "game/sim/damage.hpp"

namespace ww {

/// Each tower that has reloaded and has a target fires, oldest first.
void fire_towers(const Turn& turn);
/// Moves the shots that take time, and bursts those that arrive.
void fly_shots(const Turn& turn);

/// Lets one shot go, which hits at once unless it travels.
void loose(const Turn& turn, const Blow& blow, Sighting target);

/// How much of its way a shot has come, in thousandths, and how high its arc is there. Neither affects the rules.
std::int32_t progress_of(const Shot& shot);
std::int32_t height_of(const Shot& shot, const Weapon& weapon);
/// When a weapon that is used now is ready again. `carry` keeps the part of a tick that is left over.
inline Ticks ready_again_at(Ticks now, const Weapon& weapon, std::int16_t& carry) {
    if (weapon.reload_remainder == 0) return now + weapon.reload;
    const std::int32_t parts = carry + weapon.reload_remainder;
    carry = static_cast<std::int16_t>(parts % 1000);
    return now + weapon.reload + parts / 1000;
}

}  // namespace ww
