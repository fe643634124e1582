#pragma once

#include "game/run/installation.hpp"
#include "game/sim/stage.hpp"

namespace ww::testing {

/// The game's own data, with a user folder that lasts as long as the program.
const Installation& game_under_stress();
const std::vector<SharedStage>& stages_under_stress(Mode mode);

/// Ends the program, as a sanitizer would, if a rule that must always hold does not.
void expect(bool holds, std::string_view rule);

}  // namespace ww::testing
