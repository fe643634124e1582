#pragma once

#include "game/map/map.hpp"

namespace ww {

bool is_layout_size(Mode mode, std::int64_t width, std::int64_t height);

/// Reports all that keeps a Maze or Road map from being played.
void check_layout(const Map& map, const std::string& file, Diagnostics& diagnostics);

/// Takes away the fewest rocks that give each spawn a way to a goal, and returns how many that were.
std::size_t open_sealed_ways(Layout& layout);

}  // namespace ww
