#pragma once

#include "game/run/session.hpp"

namespace ww {

/// The same game on a new version of its map: at the start of the wave that it had reached, with its gold and the
/// towers that still fit. A match that was under way goes on as test play.
Session carry_over(const Session& old, const SharedStage& stage);

}  // namespace ww
