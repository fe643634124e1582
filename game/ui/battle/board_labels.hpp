#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// The words over the board: floating gold, the ghost's standing, a lower speed than asked for, and hints.
void draw_board_labels(const Battle& battle, Rect board);

}  // namespace ww
