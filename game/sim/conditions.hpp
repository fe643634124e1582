#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Ages every creep by a tick: poison, stuns and hurtful ground do their work, and creeps use their abilities.
void apply_conditions(const Turn& turn);

}  // namespace ww
