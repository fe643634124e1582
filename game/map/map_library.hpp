#pragma once

#include <string_view>
#include <vector>

#include "game/map/map_file.hpp"

namespace ww {

/// What may be map files in a folder and in the folders directly below it, where people unpack their ZIPs.
std::vector<Path> list_map_files(const Path& folder);

/// Every map of those files, in the order that the maps ask for, then by file.
std::vector<LoadedMap> load_map_folder(const Path& folder, MapLoader& loader);

struct LibraryMap {
    /// Picks this map on the command line: its id, with `-2`, `-3` and so on if an earlier map has that too.
    std::string name;
    /// Which of the listed directories it is in.
    std::size_t directory_index = 0;
    LoadedMap loaded;
};

/// The maps of all `directories`, each under a name of its own.
std::vector<LibraryMap> load_map_library(const std::vector<Path>& directories, MapLoader& loader);

/// For each map of a collection, the name that picks it after `#`: its id, or its path if several have that id.
std::vector<std::string> name_collection_maps(const std::vector<LoadedMap>& maps);

struct MapSelection {
    /// Never empty: where nothing matches, it holds one invalid map with the error.
    std::vector<LoadedMap> maps;
    /// The file or directory that the argument names, if it names one, and the names of all maps in it.
    std::string collection;
    std::vector<std::string> names;

    /// The catalogue line `key` with an argument that works as {0}, and the list of names as {1}.
    Message describe_choice(std::string_view key) const;
};

/// The maps that a command line means: a file, `collection.zip#name`, the name of a map in one of `directories`, or a
/// campaign's folder.
MapSelection select_maps(std::string_view argument, const std::vector<Path>& directories, MapLoader& loader);
inline std::vector<LoadedMap> find_maps(std::string_view argument, const std::vector<Path>& directories,
                                        MapLoader& loader) {
    return select_maps(argument, directories, loader).maps;
}

}  // namespace ww
