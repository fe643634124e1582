#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// The round buttons about a chosen build spot: families on an empty one; upgrades, rally and sale on a tower. What the
/// mouse is over is previewed in `highlights`. Call it before the board takes the mouse.
void draw_ring_menu(Battle& battle, Rect board, Highlights& highlights);

/// A button at the mouth of each road that the next wave takes, which shows that wave and calls it.
void draw_wave_markers(Battle& battle, Rect board);

}  // namespace ww
