#pragma once

#include "engine/core/random.hpp"
#include "game/sim/commands.hpp"

namespace ww::testing {

/// Any command of the match's mode, sensible or not.
Command random_command(Random& random, const Match& match);

}  // namespace ww::testing
