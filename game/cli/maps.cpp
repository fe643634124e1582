#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/map/map_library.hpp"

namespace ww {

ExitStatus run_maps(Console& console) {
    MapLoader loader(console.game.tables);
    const std::vector<Path> directories = console.game.map_folders();
    for (const auto& [name, directory_index, loaded] : load_map_library(directories, loader)) {
        if (!loaded.map) {
            console.report(loaded.diagnostics);
            continue;
        }
        const Map& map = *loaded.map;
        if (console.json)
            console.print_fields(Json::object({{"name", name},
                                               {"mode", name_in(mode_names, map.mode)},
                                               {"width", map.width()},
                                               {"height", map.height()},
                                               {"title", map.name},
                                               {"author", map.author},
                                               {"built_in", directories[directory_index] == console.game.built_in_maps},
                                               {"file", to_utf8(loaded.file)}}));
        else
            Console::print(fmt::format("{:<20} {:<8} {}x{}  {}", name, name_in(mode_names, map.mode), map.width(),
                                       map.height(), map.name));
    }
    return ExitStatus::done;
}

}  // namespace ww
