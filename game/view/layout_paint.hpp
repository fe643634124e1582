#pragma once

#include "game/view/brush.hpp"

namespace ww {

/// What lies flat on a Maze or Road map: ground that acts, the goal's paving, and build spots.
void paint_layout(const Brush& brush, const Map& map);
/// A maze's rock, as far as the brush reaches.
void add_boulders(std::vector<Prop>& props, const Brush& brush, const Map& map);

Color color_of(Ground ground);

}  // namespace ww
