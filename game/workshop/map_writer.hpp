#pragma once

#include "game/map/map_file.hpp"
#include "game/map/map_source.hpp"

namespace ww {

/// Writes the parts of `edited` that differ from `stored` to the loose files or the ZIP of `target`, and keeps every
/// other byte. A replaced image is kept as `NAME.old`. If `target.draft` is null the map is new, and all is written.
Result<> write_map_changes(const LoadedMap& target, const MapSource& stored, const MapSource& edited,
                           const Rulebook& tables);

}  // namespace ww
