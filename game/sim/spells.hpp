#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Meteors fall about the aim, the first right on it. Soldiers appear on the road that is nearest to it.
void cast_spell(const Turn& turn, RowId spell, Point aim);

}  // namespace ww
