#pragma once

#include "game/script/script_state.hpp"

namespace ww {

/// The lists in `TdState`.

Json list_creeps(const Match& match, Sightings& seen);
Json list_towers(const Match& match);
Json list_shots(const Match& match, bool of_spells);
Json list_soldiers(const Match& match);
Json describe_defender(const Match& match, const Defender& defender);
Json list_spells(const Match& match);
Json list_path(const Match& match);
/// The number of the spot on a cell, from 0; -1 if there is none.
std::ptrdiff_t spot_index(const std::vector<Cell>& spots, Cell cell);

}  // namespace ww
