#pragma once

#include "game/view/terrain_painter.hpp"

namespace ww {

/// Ground, roads, ponds and scenery in the map's theme, with a forest around the board that darkens outward.
Image paint_landscape(const Map& map, const Landscape& landscape, const Patch& patch, SpriteImages& sprites);

}  // namespace ww
