#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "game/map/map_file.hpp"
#include "game/run/progress.hpp"
#include "game/ui/client.hpp"

namespace ww {

/// The maps that the browser shows. Files are read a few each frame and thumbnails painted as they come into view, so
/// a folder of a thousand maps opens at once.
class MapShelf {
public:
    struct Entry {
        LoadedMap loaded;
        bool installed = true;
        Hash hash = 0;
        /// Its name and author in lower case, for searching.
        std::string search_text;
        std::optional<Medals> medals;
        Texture thumbnail;
        std::int64_t last_shown = 0;
        /// Its map's picture is left on disk until it comes into sight.
        bool lacks_picture = false;

        Mode mode() const { return loaded.draft ? loaded.draft->mode : Mode::classic; }
        std::string title() const { return loaded.map ? loaded.map->name : loaded.id(); }
    };

    /// `visitors` are maps from elsewhere, which come first.
    MapShelf(Client& client, std::vector<LoadedMap> visitors);

    /// Call once a frame. It also renews the time that `thumbnail` may spend on painting.
    void load_some();
    bool is_busy() const { return !waiting_.empty() || thumbnails_owed_; }
    /// Starts again if the user's map folder has changed.
    bool refresh();
    void forget_medals();

    std::deque<Entry>& entries() { return entries_; }
    const std::deque<Entry>& entries() const { return entries_; }
    const Medals& medals(Entry& entry) const;
    /// Reads its picture, if that was left.
    void take_down(Entry& entry);
    /// Null until it has been painted. It has the shape of `pixels`.
    SDL_Texture* thumbnail(Entry& entry, Vec2 pixels);

private:
    Entry& add(LoadedMap loaded, bool installed);
    Hash folder_stamp() const;

    Client& client_;
    MapLoader loader_;
    std::deque<Entry> entries_;
    std::size_t fixed_count_ = 0;
    std::deque<Path> waiting_;
    Hash stamp_ = 0;
    std::int64_t frame_ = 0;
    double painting_seconds_ = 0;
    bool thumbnails_owed_ = false;
};

/// A map in the middle of a picture of this size, with its surroundings.
Texture paint_thumbnail(Client& client, std::shared_ptr<const Map> map, Vec2 pixels);

}  // namespace ww
