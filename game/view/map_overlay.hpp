#pragma once

#include <vector>

#include "engine/core/diagnostics.hpp"
#include "game/map/map.hpp"
#include "game/view/world.hpp"

/// A map as a diagram, over its terrain. Maps with errors can be drawn too.
namespace ww {

/// The cell lines and the blocked cells.
void draw_grid(SpriteBatch& batch, const Camera& camera, const Map& map);
/// Each leg with its direction, and the starts, ends and waits.
void draw_routes(SpriteBatch& batch, const Signals& signals, const Camera& camera, const Map& map);
/// Roads with their points, wormholes, and the cells that have changed since the terrain was `painted`.
void draw_layout(SpriteBatch& batch, const Signals& signals, const Camera& camera, const Layout& layout,
                 const Grid<Ground>& painted);
/// Frames the cells of the segments that have an error or a warning.
void draw_faults(SpriteBatch& batch, const Camera& camera, const Map& map, const Diagnostics& diagnostics);
void draw_stroke(SpriteBatch& batch, const Camera& camera, const std::vector<Cell>& cells);
void draw_heat(SpriteBatch& batch, const Camera& camera, const Grid<std::int64_t>& heat);

/// Dark for 0 and bright for 1, so that it reads without telling hues apart.
Color heat_color(float share);

}  // namespace ww
