#include <fmt/core.h>

#include <set>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/map/map_library.hpp"
#include "game/run/figures.hpp"
#include "game/run/progress.hpp"
#include "game/run/save_store.hpp"

namespace ww {
namespace {

struct ProgressRow {
    std::string name;
    std::string title;
    bool is_unlocked = true;
    bool has_save = false;
    std::vector<Record> records;
};

std::string get_hero_id(const Installation& game, const Record& record) {
    const std::vector<HeroRow>& heroes = game.tables[record.mode]->heroes;
    return record.contest.hero < heroes.size() ? heroes[record.contest.hero].id : "";
}

void print_row_json(const Console& console, const ProgressRow& row, const Medals& medals) {
    Json stars = Json::object();
    for (std::size_t index = 0; index < medals.size(); ++index) stars.set(difficulty_names[index], medals[index].stars);
    Json bests = Json::list();
    for (const Record& best : find_personal_bests(row.records, console.game)) {
        Json fields = Json::object({{"category", name_in(category_names, best.contest.category)},
                                    {"difficulty", name_in(difficulty_names, best.contest.difficulty)},
                                    {"game_time", best.result.game_time},
                                    {"real_time_ms", best.real_ms},
                                    {"current_rules", has_current_rules(best, console.game)}});
        if (const std::string hero = get_hero_id(console.game, best); !hero.empty()) fields.set("hero", hero);
        bests.push(fields);
    }
    console.print_fields(Json::object({{"name", row.name},
                                       {"title", row.title},
                                       {"stars", stars},
                                       {"unlocked", row.is_unlocked},
                                       {"has_save", row.has_save},
                                       {"attempt_count", row.records.size()},
                                       {"bests", bests}}));
}

void print_row_text(const Console& console, const ProgressRow& row, const Medals& medals) {
    const Catalogue& text = console.text;
    std::string line = fmt::format("{:<20} {}  {}", row.name,
                                   text("cli.records_row", medals[0].stars, medals[1].stars, medals[2].stars,
                                        fmt::format("{:<4}", row.records.size())),
                                   row.title);
    if (!row.is_unlocked) line += " " + text("cli.records_locked");
    if (row.has_save) line += " " + text("cli.records_saved");
    Console::print(line);
    for (const Record& best : find_personal_bests(row.records, console.game)) {
        line = fmt::format("    {:<10} {:<7} {:>10}", name_in(category_names, best.contest.category),
                           name_in(difficulty_names, best.contest.difficulty), clock_time(best.time_ms(), 2));
        if (const std::string hero = get_hero_id(console.game, best); !hero.empty()) line += "  " + hero;
        if (!has_current_rules(best, console.game)) line += "  " + text("records.other_rules");
        Console::print(line);
    }
}

/// Unreadable records are reported as warnings: the listing itself succeeds.
void report_as_warnings(const Console& console, const Diagnostics& errors) {
    Diagnostics warnings;
    for (const Diagnostic& error : errors.all()) warnings.warning(error.where, error.message);
    console.report(warnings);
}

}  // namespace

ExitStatus run_records(Console& console) {
    const Installation& game = console.game;
    const SaveStore saves(game.user, game.stock_hashes);
    std::set<Hash> locked_maps;
    const std::vector<LoadedMap> levels = load_campaign_levels(game);
    const std::vector<LevelProgress> campaign = read_campaign_progress(game, levels);
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (!campaign[index].is_unlocked) locked_maps.insert(content_hash(*levels[index].map));
    const std::set<Hash> saved_maps = saves.list_saved_maps();

    Diagnostics diagnostics;
    std::set<Hash> listed_maps;
    const auto print_row = [&](Hash hash, const std::string& name, const std::string& title) {
        hash = game.stock_hashes.get_current_map_hash(hash);
        listed_maps.insert(hash);
        ProgressRow row{name, title, !locked_maps.contains(hash), saved_maps.contains(hash),
                        read_map_records(game, hash, diagnostics)};
        if (title.empty() && row.records.empty()) return;
        if (title.empty()) row.title = row.records.back().map_name;
        (console.json ? print_row_json : print_row_text)(console, row, compute_medals(row.records, game.stock_hashes));
    };
    MapLoader loader(game.tables);
    for (const LibraryMap& entry : load_map_library(game.map_folders(), loader))
        if (entry.loaded.map) print_row(content_hash(*entry.loaded.map), entry.name, entry.loaded.map->name);
    // A map that is not installed has no name, and is listed by its hash.
    for (const Hash hash : list_played_maps(game))
        if (!listed_maps.contains(hash)) print_row(hash, to_hex(hash), "");
    report_as_warnings(console, diagnostics);
    return ExitStatus::done;
}

}  // namespace ww
