#pragma once

#include "game/bot/style.hpp"

namespace ww {

/// What a bot decides about a Road level before it starts.

/// The spots by how much road they see. A road counts for the health that comes down it, and for less with each tower
/// that already covers it.
std::vector<Cell> rank_spots(const Stage& stage);

/// A family for each of the ranked spots, by what the level sends: fliers want arrows and magic, armour wants magic.
std::vector<RowId> choose_families(const Stage& stage, std::size_t spots, const BotStyle& style, std::uint32_t seed);

/// Which way a tower should go where its line forks.
std::uint8_t choose_upgrade(const Match& match, const Tower& tower);

}  // namespace ww
