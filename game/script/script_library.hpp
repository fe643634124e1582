#pragma once

#include <optional>
#include "engine/io/json_writer.hpp"
#include "game/run/installation.hpp"
#include "game/sim/stage.hpp"

namespace ww {

/// One field of `TdLibrary`: what stays the same all through a match. Nothing if there is no such field.
std::optional<Json> library_field(const Installation& game, const Stage& stage, std::string_view field);
/// The names that `library_field` knows, sorted.
Json list_library_fields();

/// One of the game's own Road levels. A script cannot name a file.
Result<SharedStage> road_level(const Installation& game, std::string_view id);

}  // namespace ww
