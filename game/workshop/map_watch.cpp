#include "game/workshop/map_watch.hpp"

#include <algorithm>

#include "engine/core/change.hpp"

namespace ww {
namespace {

bool is_same(const LoadedMap& a, const LoadedMap& b) {
    if (!std::ranges::equal(a.diagnostics.all(), b.diagnostics.all(), {}, &Diagnostic::message, &Diagnostic::message))
        return false;
    if (!a.draft || !b.draft) return a.draft == b.draft;
    const bool same_picture = a.draft->picture && b.draft->picture ? *a.draft->picture == *b.draft->picture
                                                                   : a.draft->picture == b.draft->picture;
    return same_picture && a.draft->text == b.draft->text && a.draft->options == b.draft->options;
}

}  // namespace

LoadedMap reload_map(const Path& file, const std::string& entry, Rulebook tables) {
    std::vector<LoadedMap> maps = MapLoader(std::move(tables)).load(file);
    const auto found = std::ranges::find(maps, entry, &LoadedMap::entry);
    return std::move(found != maps.end() ? *found : maps.front());
}

// The stamps start unknown, since the files may have changed since `loaded` was read.
MapWatch::MapWatch(LoadedMap loaded, Rulebook tables) : known_(std::move(loaded)), tables_(std::move(tables)) {}

Hash MapWatch::stamp() const {
    const Path folder = known_.file.has_parent_path() ? known_.file.parent_path() : ".";
    Hasher hasher;
    hasher.add(file_stamp(known_.file));
    if (known_.entry.empty())
        // With no name this is the folder itself, which changes when a picture or options first appear.
        for (const std::string& beside : {known_.picture_entry, known_.options_entry})
            hasher.add(file_stamp(folder / path_from_utf8(beside)));
    return hasher.finish();
}

std::optional<LoadedMap> MapWatch::poll() {
    const Hash now = stamp();
    const bool at_rest = !note_change(seen_stamp_, now);
    return at_rest && now != read_stamp_ ? look_now() : std::nullopt;
}

std::optional<LoadedMap> MapWatch::look_now() {
    read_stamp_ = stamp();
    LoadedMap loaded = reload_map(known_.file, known_.entry, tables_);
    if (is_same(loaded, known_)) return std::nullopt;
    // A ZIP that is half written names no entry, but it is still the same map that is wanted.
    if (!loaded.draft) loaded.entry = known_.entry;
    return known_ = std::move(loaded);
}

MapFeed watch_map_file(LoadedMap loaded, Rulebook tables) {
    return [watch = std::make_shared<MapWatch>(std::move(loaded), std::move(tables))] { return watch->poll(); };
}

}  // namespace ww
