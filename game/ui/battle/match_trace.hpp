#pragma once

#include "engine/io/json_writer.hpp"
#include "game/ui/battle/battle.hpp"

namespace ww {

/// What `--trace` says of the match.
Json describe_match(const Battle& battle);

}  // namespace ww
