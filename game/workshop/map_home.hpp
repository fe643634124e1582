#pragma once

#include <optional>

#include "game/map/map_source.hpp"
#include "game/run/installation.hpp"
#include "game/workshop/map_watch.hpp"

namespace ww {

/// Where an edited map lives on disk, and what was there when it was last read or written. A new, built-in or
/// imported map has no file until it is first saved, to the user's map folder.
class MapHome {
public:
    /// For a map with no file.
    MapHome(const Installation& game, MapSource source);
    MapHome(const Installation& game, const LoadedMap& loaded);

    /// The source as it is stored. It differs from the document's while there is unsaved work.
    const MapSource& stored() const { return stored_; }
    /// Empty if it has none.
    Path file() const { return watch_ ? watch_->known().file : Path{}; }
    std::string entry() const { return watch_ ? watch_->known().entry : ""; }

    /// While there is one, `stored` has the last good options, and their file is never written.
    std::optional<Diagnostic> options_fault() const { return watch_ ? watch_->known().options_fault : std::nullopt; }

    /// What another program has changed the files to, once. `stored` follows, unless they cannot be read.
    std::optional<LoadedMap> poll();
    std::optional<LoadedMap> look_now();

    /// Writes only the files that differ. A picture that is replaced is kept under another name.
    Result<> save(const MapSource& source);
    /// Makes the next `save` go to a new file.
    void forget_file() { watch_.reset(); }

private:
    std::optional<LoadedMap> take(std::optional<LoadedMap> changed);

    const Installation* game_;
    MapSource stored_;
    std::optional<MapWatch> watch_;
};

}  // namespace ww
