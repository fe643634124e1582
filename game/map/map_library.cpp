#include "game/map/map_library.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

namespace ww {
namespace {

/// The first of several equal names stays. A numbered name never takes one that another map has by itself.
std::vector<std::string> number_repeated_names(std::vector<std::string> names) {
    std::map<std::string, int> last_numbers;
    std::set<std::string> used_names;
    for (const std::string& name : names) used_names.insert(fold_name(name));
    for (std::string& name : names) {
        int& number = last_numbers[fold_name(name)];
        if (++number == 1) continue;
        while (!used_names.insert(fold_name(name + "-" + std::to_string(number))).second) ++number;
        name += "-" + std::to_string(number);
    }
    return names;
}

std::vector<std::string> list_ids(const std::vector<LoadedMap>& maps) {
    std::vector<std::string> ids(maps.size());
    std::ranges::transform(maps, ids.begin(), &LoadedMap::id);
    return ids;
}

/// The maps whose entry in `names` is `name`; failing that, those with that id, and then those with that title.
std::vector<LoadedMap> select_by_name(std::vector<LoadedMap> maps, const std::vector<std::string>& names,
                                      std::string_view name) {
    std::vector<std::string> titles(maps.size());
    std::ranges::transform(maps, titles.begin(), [](const LoadedMap& loaded) {
        return loaded.map ? printable(loaded.map->name) : loaded.id();
    });
    const std::string key = fold_name(printable(name));
    std::vector<LoadedMap> selected;
    for (const std::vector<std::string>& candidates : {names, list_ids(maps), titles}) {
        if (!selected.empty()) break;
        for (std::size_t index = 0; index < maps.size(); ++index)
            if (fold_name(candidates[index]) == key) selected.push_back(std::move(maps[index]));
    }
    return selected;
}

bool is_folder(const Path& path) {
    std::error_code unreachable;
    return std::filesystem::is_directory(path, unreachable);
}

/// Either part of `COLLECTION#NAME` may contain `#` itself, so the collection is the longest prefix that exists.
MapSelection find_in_collection(std::string_view argument, MapLoader& loader) {
    for (std::size_t index = argument.rfind('#'); index != std::string_view::npos && index > 0;
         index = argument.rfind('#', index - 1)) {
        const std::string collection(argument.substr(0, index));
        const Path path = path_from_utf8(collection);
        if (!file_exists(path)) continue;
        std::vector<LoadedMap> maps = is_folder(path) ? load_map_folder(path, loader) : loader.load(path);
        const std::vector<std::string> names = name_collection_maps(maps);
        // A collection that cannot be read has its own error.
        if (maps.size() != 1 || maps.front().draft)
            maps = select_by_name(std::move(maps), names, argument.substr(index + 1));
        return {std::move(maps), collection, names};
    }
    return {};
}

std::vector<LoadedMap> find_in_library(std::string_view name, const std::vector<Path>& directories, MapLoader& loader) {
    // A map of the first directory always keeps its id, so the others need not be read for it.
    for (const Path& file : directories.empty() ? std::vector<Path>{} : list_map_files(directories.front()))
        if (equal_ignoring_case(get_map_stem(to_utf8(file)), name)) return loader.load(file);
    std::vector<LoadedMap> maps;
    std::vector<std::string> names;
    for (LibraryMap& map : load_map_library(directories, loader)) {
        maps.push_back(std::move(map.loaded));
        names.push_back(std::move(map.name));
    }
    maps = select_by_name(std::move(maps), names, name);
    maps.resize(std::min<std::size_t>(maps.size(), 1));
    return maps;
}

}  // namespace

std::vector<Path> list_map_files(const Path& folder) {
    std::vector<Path> files = list_files(folder);
    for (const Path& below : list_folders(folder))
        for (Path& file : list_files(below)) files.push_back(std::move(file));
    std::erase_if(files, [](const Path& file) { return !may_be_map(to_utf8(file.filename())); });
    std::ranges::stable_sort(files, comes_before, to_utf8);
    return files;
}

std::vector<LoadedMap> load_map_folder(const Path& folder, MapLoader& loader) {
    std::vector<LoadedMap> maps;
    for (const Path& file : list_map_files(folder))
        for (LoadedMap& loaded : loader.load_if_map(file)) maps.push_back(std::move(loaded));
    std::ranges::stable_sort(maps, {}, [](const LoadedMap& loaded) {
        return loaded.map ? std::pair(loaded.map->mode, loaded.map->options.order) : std::pair(Mode::classic, 0);
    });
    return maps;
}

std::vector<LibraryMap> load_map_library(const std::vector<Path>& directories, MapLoader& loader) {
    std::vector<LibraryMap> library;
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < directories.size(); ++index) {
        for (LoadedMap& loaded : load_map_folder(directories[index], loader)) {
            ids.push_back(loaded.id());
            library.push_back({{}, index, std::move(loaded)});
        }
    }
    ids = number_repeated_names(std::move(ids));
    for (std::size_t index = 0; index < library.size(); ++index) library[index].name = std::move(ids[index]);
    return library;
}

std::vector<std::string> name_collection_maps(const std::vector<LoadedMap>& maps) {
    std::vector<std::string> names = list_ids(maps);
    std::map<std::string, int> counts;
    for (const std::string& id : names) ++counts[fold_name(id)];
    for (std::size_t index = 0; index < maps.size(); ++index) {
        const LoadedMap& map = maps[index];
        if (counts[fold_name(names[index])] > 1)
            names[index] = printable(map.entry.empty() ? to_utf8(map.file.parent_path().filename()) + "/" +
                                                             to_utf8(map.file.filename())
                                                       : map.entry);
    }
    return number_repeated_names(std::move(names));
}

MapSelection select_maps(std::string_view argument, const std::vector<Path>& directories, MapLoader& loader) {
    const Path path = path_from_utf8(argument);
    const auto select_all = [&](std::vector<LoadedMap> maps) {
        std::vector<std::string> names = name_collection_maps(maps);
        return MapSelection{std::move(maps), std::string(argument), std::move(names)};
    };
    if (file_exists(path) && !is_folder(path)) return select_all(loader.load(path));
    MapSelection selection = find_in_collection(argument, loader);
    if (selection.maps.empty() && !path.has_parent_path())
        selection.maps = find_in_library(argument, directories, loader);
    if (selection.maps.empty() && is_folder(path)) selection = select_all(load_map_folder(path, loader));
    if (!selection.maps.empty()) return selection;
    LoadedMap& missing = selection.maps.emplace_back();
    missing.file = path;
    missing.diagnostics.error({std::string(argument), 0, {}}, selection.names.empty()
                                                                  ? Message("map.not_found")
                                                                  : selection.describe_choice("map.not_in_collection"));
    return selection;
}

Message MapSelection::describe_choice(std::string_view key) const {
    constexpr std::size_t listed_name_limit = 50;
    const std::string list = join(std::span(names).first(std::min(names.size(), listed_name_limit)), ", ");
    return Message(key, collection + "#" + names.front(), names.size() > listed_name_limit ? list + ", …" : list);
}

}  // namespace ww
