#include "game/ui/menus/map_shelf.hpp"

#include "engine/core/change.hpp"
#include "engine/core/stopwatch.hpp"
#include "engine/core/text.hpp"
#include "game/map/map_library.hpp"
#include "game/view/terrain_layer.hpp"

namespace ww {
namespace {

constexpr double seconds_per_frame = 0.008;
/// Thumbnails that have been out of sight for this many frames are let go.
constexpr std::int64_t frames_kept = 600;

void leave_picture(MapShelf::Entry& entry) {
    if (!entry.loaded.map || !entry.loaded.map->picture) return;
    auto bare = std::make_shared<Map>(*entry.loaded.map);
    bare->picture.reset();
    entry.loaded.map = entry.loaded.draft = std::move(bare);
    entry.lacks_picture = true;
}

}  // namespace

Texture paint_thumbnail(Client& client, std::shared_ptr<const Map> map, Vec2 pixels) {
    Camera camera;
    camera.frame(framing_of(*map), {0, 0, pixels.x, pixels.y});
    const Vec2 corner = camera.to_screen({0, 0});
    const Patch patch{-round_int(corner.x), -round_int(corner.y), round_int(pixels.x), round_int(pixels.y),
                      camera.cell_pixels()};
    return make_texture(client.graphics.renderer,
                        TerrainPainter(std::move(map), 0).paint(patch, client.graphics.images), SDL_BLENDMODE_BLEND);
}

MapShelf::MapShelf(Client& client, std::vector<LoadedMap> visitors) : client_(client), loader_(client.game.tables) {
    for (LoadedMap& loaded : visitors) add(std::move(loaded), false);
    for (LoadedMap& loaded : load_map_folder(client.game.built_in_maps, loader_)) add(std::move(loaded), true);
    fixed_count_ = entries_.size();
    refresh();
}

MapShelf::Entry& MapShelf::add(LoadedMap loaded, bool installed) {
    Entry& entry = entries_.emplace_back();
    entry.loaded = std::move(loaded);
    entry.installed = installed;
    entry.search_text = lower_case(entry.title() + " " + (entry.loaded.map ? entry.loaded.map->author : ""));
    if (entry.loaded.map) entry.hash = content_hash(*entry.loaded.map);
    return entry;
}

Hash MapShelf::folder_stamp() const {
    Hasher hasher;
    hasher.add(file_stamp(client_.game.user.maps()));
    for (const Path& below : list_folders(client_.game.user.maps())) hasher.add(file_stamp(below));
    return hasher.finish();
}

bool MapShelf::refresh() {
    if (!note_change(stamp_, folder_stamp())) return false;
    entries_.resize(fixed_count_);
    loader_ = MapLoader(client_.game.tables);
    const std::vector<Path> files = list_map_files(client_.game.user.maps());
    waiting_.assign(files.begin(), files.end());
    return true;
}

void MapShelf::load_some() {
    ++frame_;
    painting_seconds_ = 0;
    thumbnails_owed_ = false;
    for (const Stopwatch stopwatch; !waiting_.empty() && stopwatch.seconds() < seconds_per_frame;
         waiting_.pop_front()) {
        std::vector<LoadedMap> maps = loader_.load_if_map(waiting_.front());
        for (LoadedMap& loaded : maps) {
            Entry& entry = add(std::move(loaded), true);
            // A collection would have to be read again whole for each of its maps.
            if (maps.size() == 1) leave_picture(entry);
        }
    }
    for (Entry& entry : entries_)
        if (frame_ - entry.last_shown > frames_kept) entry.thumbnail.reset();
}

void MapShelf::take_down(Entry& entry) {
    if (!std::exchange(entry.lacks_picture, false)) return;
    if (LoadedMap whole = loader_.load(entry.loaded.file).front(); whole.map) entry.loaded = std::move(whole);
}

void MapShelf::forget_medals() {
    for (Entry& entry : entries_) entry.medals.reset();
}

const Medals& MapShelf::medals(Entry& entry) const {
    if (!entry.medals)
        entry.medals = compute_medals(read_map_records(client_.game, entry.hash), client_.game.stock_hashes);
    return *entry.medals;
}

SDL_Texture* MapShelf::thumbnail(Entry& entry, Vec2 pixels) {
    entry.last_shown = frame_;
    int width = 0;
    if (entry.thumbnail) SDL_QueryTexture(entry.thumbnail.get(), nullptr, nullptr, &width, nullptr);
    if (!entry.loaded.map || std::abs(to_float(width) - pixels.x) < 2) return entry.thumbnail.get();
    thumbnails_owed_ = true;
    if (painting_seconds_ < seconds_per_frame) {
        const Stopwatch stopwatch;
        take_down(entry);
        entry.thumbnail = paint_thumbnail(client_, entry.loaded.map, pixels);
        painting_seconds_ += stopwatch.seconds();
    }
    return entry.thumbnail.get();
}

}  // namespace ww
