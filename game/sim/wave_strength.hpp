#pragma once

#include <vector>

#include "game/sim/stage.hpp"

namespace ww {

/// All the gold that a player has had before a wave, if nothing leaked and no wave was called early.
Gold gold_before_wave(const Stage& stage, std::int32_t wave);

/// The percentage of health that makes each wave as hard on this map as on a usual one.
///
/// A tower's work on a wave grows with the time for which it has creeps in range: the segments that it covers, plus
/// the length of the wave itself. That time is averaged over the best cells, as many as the gold so far would fill. So
/// a map with few free cells starts at full strength and eases off once they run out.
std::vector<std::int32_t> wave_strengths(const Stage& stage);

}  // namespace ww
