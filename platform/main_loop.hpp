#pragma once

#include "game/run/installation.hpp"
#include "game/ui/launch.hpp"

namespace ww {

/// Opens the window, and gives the game its events and frames until it is closed.
Result<> play_in_window(const Installation& game, const Launch& launch);

}  // namespace ww
