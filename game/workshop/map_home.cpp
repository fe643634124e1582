#include "game/workshop/map_home.hpp"

#include "engine/core/line_endings.hpp"
#include "engine/io/file_lock.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/workshop/map_writer.hpp"

namespace ww {
namespace {

/// The editor works with LF line endings; `write_map_changes` restores the file's own.
MapSource make_editable_source(const Map& map) {
    MapSource source{normalize_line_endings(map.text), map.options, map.picture, map.mode};
    source.options.name = map.name;
    return source;
}

bool is_inside(const Path& file, const Path& folder) {
    std::error_code unreachable;
    const Path relative = std::filesystem::relative(file, folder, unreachable);
    return !relative.empty() && *relative.begin() != "..";
}

}  // namespace

MapHome::MapHome(const Installation& game, MapSource source) : game_(&game), stored_(std::move(source)) {}

MapHome::MapHome(const Installation& game, const LoadedMap& loaded)
    : MapHome(game, make_editable_source(*loaded.draft)) {
    if (is_inside(loaded.file, game.built_in_maps)) {
        Map copy = *loaded.draft;
        copy.options.order = stored_.options.order = 0;
        if (copy.mode != Mode::classic) stored_.text = patch_waveward(*loaded.draft, copy, *game.tables[copy.mode]);
        return;
    }
    // Another game's file is never written to.
    if (!loaded.draft->is_import() && (game.can_edit_opened_files || is_inside(loaded.file, game.user.maps())))
        watch_.emplace(loaded, game.tables);
}

std::optional<LoadedMap> MapHome::take(std::optional<LoadedMap> changed) {
    if (!changed || !changed->draft) return changed;
    const MapOptions last_good = std::exchange(stored_, make_editable_source(*changed->draft)).options;
    if (changed->options_fault) stored_.options = last_good;
    return changed;
}

std::optional<LoadedMap> MapHome::poll() { return watch_ ? take(watch_->poll()) : std::nullopt; }

std::optional<LoadedMap> MapHome::look_now() { return watch_ ? take(watch_->look_now()) : std::nullopt; }

Result<> MapHome::save(const MapSource& source) {
    LoadedMap target = watch_ ? watch_->known() : LoadedMap{};
    if (target.options_fault && source.options != stored_.options)
        return failure("editor.mend_options_first", game_->text.describe(*target.options_fault));
    // Held until the new directory exists, so that another process does not choose the same name.
    const auto lock = watch_ ? std::nullopt : lock_directory(game_->user.root);
    if (!watch_) {
        // A directory of its own, so that it picks up no other map's image or options.
        const std::string& name = source.options.name.empty() ? stored_.options.name : source.options.name;
        const Path directory = unused_path(game_->user.maps() / path_from_utf8(safe_file_name(name)));
        target.file = directory / directory.filename().concat(source.mode == Mode::classic ? ".map" : ".json");
    }
    if (Result<> written = write_map_changes(target, stored_, source, game_->tables); !written) return written;
    watch_.emplace(reload_map(target.file, target.entry, game_->tables), game_->tables);
    stored_ = source;
    return {};
}

}  // namespace ww
