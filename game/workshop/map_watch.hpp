#pragma once

#include <functional>
#include <optional>

#include "game/map/map_file.hpp"

namespace ww {

/// Notices when a map's file, picture or options change on disk. It is asked a few times a second, and waits until
/// they have stayed the same from one asking to the next, so as not to read a file that is still being written.
class MapWatch {
public:
    MapWatch(LoadedMap loaded, Rulebook tables);

    /// The map as it is now, valid or not, if that differs from `known`.
    std::optional<LoadedMap> poll();
    /// The same, without waiting for the files to rest.
    std::optional<LoadedMap> look_now();
    const LoadedMap& known() const { return known_; }

private:
    Hash stamp() const;

    LoadedMap known_;
    Rulebook tables_;
    Hash read_stamp_ = 0;
    Hash seen_stamp_ = 0;
};

/// Hands out each new version of a map once.
using MapFeed = std::function<std::optional<LoadedMap>()>;

MapFeed watch_map_file(LoadedMap loaded, Rulebook tables);

/// One map of a file, read again.
LoadedMap reload_map(const Path& file, const std::string& entry, Rulebook tables);

}  // namespace ww
