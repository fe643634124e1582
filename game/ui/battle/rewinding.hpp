#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// To the start of this wave, or of the one before if this one has not got under way.
void rewind_wave(Battle& battle);
/// After a defeat: back to the start of the oldest wave that was still on the board, dropping what came after.
void retry(Battle& battle);
std::int32_t wave_to_retry(const Battle& battle);

}  // namespace ww
