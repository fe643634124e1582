#include "tests/stress/stressed_game.hpp"

#include <fmt/format.h>
#include <cstdlib>
#include "game/map/map_library.hpp"
#include "game/run/run_log.hpp"
#include "platform/folders.hpp"

namespace ww::testing {
namespace {

struct PassingFolder {
    Path path = std::filesystem::temp_directory_path() / ("waveward-" + to_hex(RunLog::begin(Category::casual).id));

    PassingFolder() = default;
    PassingFolder(const PassingFolder&) = delete;
    PassingFolder& operator=(const PassingFolder&) = delete;
    ~PassingFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

}  // namespace

const Installation& game_under_stress() {
    static const PassingFolder home;
    static Diagnostics diagnostics;
    static const Installation game(data_folder(), home.path, diagnostics);
    expect(!diagnostics.has_errors(), "the stock game loads");
    return game;
}

const std::vector<SharedStage>& stages_under_stress(Mode mode) {
    static const auto stages = [] {
        const Installation& game = game_under_stress();
        MapLoader loader(game.tables);
        std::map<Mode, std::vector<SharedStage>> all;
        for (const LoadedMap& loaded : load_map_folder(game.built_in_maps, loader))
            all[loaded.map->mode].push_back(std::make_shared<const Stage>(loaded.map, game.tables));
        return all;
    }();
    return stages.at(mode);
}

void expect(bool holds, std::string_view rule) {
    if (holds) return;
    fmt::print(stderr, "does not hold: {}\n", rule);
    std::abort();
}

}  // namespace ww::testing
