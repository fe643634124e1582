#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// How far from its post a defender goes for a creep.
constexpr std::int32_t guard_millicells = 1500;
/// How far from a creep it stands to fight.
constexpr std::int32_t melee_millicells = 560;

/// One tick of every defender. A creep that one has picked stops at once, and waits for it.
void defend(const Turn& turn);

}  // namespace ww
