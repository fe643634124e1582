#include "game/run/progress.hpp"

#include "game/map/map_library.hpp"
#include "game/run/command_run.hpp"
#include "game/run/save_store.hpp"
#include "game/run/standing.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::string get_current_hash(const std::vector<StockHashes::Entry>& entries, std::string_view id) {
    const auto entry = std::ranges::find(entries, id, &StockHashes::Entry::id);
    return entry == entries.end() ? "missing" : to_hex(entry->hashes.back());
}

Record make_victory(Hash map_hash, Hash tables_hash, Ticks game_time) {
    return {.id = static_cast<Hash>(game_time),
            .mode = Mode::road,
            .contest = {.map_hash = map_hash, .tables_hash = tables_hash, .category = Category::game_time},
            .result = {.outcome = Outcome::victory, .won = true, .game_time = game_time},
            .stars = 2};
}

}  // namespace

TEST_CASE("every built-in map and every mode's tables have their hash last in stock_hashes.json", "[run]") {
    INFO("Append the new hash to its list in assets/stock_hashes.json, and keep the earlier ones.");
    MapLoader loader(stock().tables);
    const std::vector<LoadedMap> maps = load_map_folder(stock().built_in_maps, loader);
    for (const LoadedMap& loaded : maps) {
        INFO(loaded.id());
        CHECK(get_current_hash(stock().stock_hashes.maps, loaded.id()) == to_hex(content_hash(*loaded.map)));
    }
    CHECK(stock().stock_hashes.maps.size() == maps.size());
    for (const auto& tables : stock().tables.tables)
        CHECK(get_current_hash(stock().stock_hashes.tables, name_in(mode_names, tables->mode)) == to_hex(tables->hash));
}

TEST_CASE("the hashes of release 1 stay in stock_hashes.json", "[run]") {
    Diagnostics diagnostics;
    const StockHashes released =
        StockHashes::read(Path(WAVEWARD_SOURCE_FOLDER) / "tests/formats/stock-hashes-1.json", diagnostics);
    REQUIRE(released.maps.size() == 28);
    for (const auto& [id, hashes] : released.maps)
        CHECK(to_hex(stock().stock_hashes.get_current_map_hash(hashes.front())) ==
              get_current_hash(stock().stock_hashes.maps, id));
    for (const auto& [id, hashes] : released.tables) CHECK(stock().stock_hashes.is_stock_tables(hashes.front()));
}

TEST_CASE("stars, unlocks, bests and saves outlive a change to a level", "[run]") {
    const Scratch scratch;
    Installation game = installation_at(scratch.folder);
    const std::vector<LoadedMap> levels = load_campaign_levels(game);
    const Hash current_hash = content_hash(*levels.front().map);
    auto old_map = std::make_shared<Map>(*levels.front().map);
    ++old_map->options.waves.front().groups.front().count;
    const Hash old_hash = content_hash(*old_map);
    const Record victory = make_victory(old_hash, game.tables[Mode::road]->hash, 900);
    REQUIRE(write_record(game.user.records(), victory));
    Session session(std::make_shared<const Stage>(old_map, game.tables), {.difficulty = Difficulty::easy},
                    Category::casual);
    give(session, "wave");
    REQUIRE(SaveStore(game.user).save_session(session, SaveReason::leaving));
    CHECK_FALSE(read_campaign_progress(game, levels)[1].is_unlocked);

    game.stock_hashes.maps = {{"outskirts", {old_hash, current_hash}}};
    const std::vector<LevelProgress> progress = read_campaign_progress(game, levels);
    CHECK((progress[0].stars == 2 && progress[1].is_unlocked && !progress[2].is_unlocked));
    CHECK(SaveStore(game.user, game.stock_hashes).find_save({current_hash}));
    CHECK(list_played_maps(game) == std::vector{current_hash});

    const std::vector<Record> records = read_map_records(game, current_hash);
    Contest contest = victory.contest;
    contest.map_hash = current_hash;
    CHECK_FALSE(Standing(records, contest).best);
    CHECK(find_earlier_best(records, contest, game).value().result.game_time == 900);
    CHECK_FALSE(has_current_rules(victory, game));
}

TEST_CASE("modified tables earn no medal and no personal best", "[run]") {
    const std::vector records{make_victory(content_hash(*built_in("Outskirts")->map), 12345, 900)};
    CHECK(compute_medals(records, stock().stock_hashes)[1].stars == 0);
    CHECK(find_personal_bests(records, stock()).empty());
}

TEST_CASE("a new run on a released replay's map gets today's tables", "[run]") {
    Diagnostics diagnostics;
    const Replay replay = read_replay(Path(WAVEWARD_SOURCE_FOLDER) / "tests/replays/knot.wwr", diagnostics).value();
    REQUIRE(replay.stage->tables->rules.call_delay == 0);
    CHECK(upgrade_stock_tables(replay.stage, stock())->tables == classic_tables());
}

}  // namespace ww::testing
