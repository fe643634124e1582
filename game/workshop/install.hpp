#pragma once

#include "game/map/map_file.hpp"

namespace ww {

/// Copies a map into the user's folder: a ZIP as it is, and a loose map packed with its picture and options.
/// Returns the new file, or the one that was there already with the same content. It never replaces another.
Result<Path> install_map(const LoadedMap& loaded, const Path& maps_folder, const Rulebook& tables);

}  // namespace ww
