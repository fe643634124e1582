#include "game/workshop/layout_edits.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/map_library.hpp"
#include "game/workshop/document.hpp"
#include "game/workshop/map_home.hpp"
#include "game/workshop/test_play.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

Document blank_document(Mode mode) {
    return {MapSource::of(blank_map({12, 8}, "New", *stock().tables[mode]), stock().tables), stock().tables};
}

}  // namespace

TEST_CASE("a maze is drawn, undone, saved and opened again", "[workshop]") {
    Document document = blank_document(Mode::maze);
    CHECK(document.diagnostics().error_count() == 2);
    const std::string blank = document.source().text;
    document.change_map("edit.ground", [](Map& map) {
        paint_ground(map.layout, {0, 0}, Ground::spawn);
        paint_ground(map.layout, {11, 7}, Ground::goal);
        put_wormhole(map.layout, {2, 2}, {9, 2});
        put_maelstrom(map.layout, {5, 5}, 0);
        put_maelstrom(map.layout, {5, 5}, 0);
    });
    CHECK(document.diagnostics().all().empty());
    CHECK_FALSE(document.map()->layout.maelstroms.at(0).clockwise);
    document.change_options("edit.rules", {.name = "Mine", .lives = 3});
    CHECK(document.source().text.find(R"("lives": 3)") != std::string::npos);

    const Scratch scratch;
    const Installation game = installation_at(scratch.folder);
    MapHome home(game, MapSource{.mode = Mode::maze});
    REQUIRE(home.save(document.source()));
    MapLoader loader(game.tables);
    CHECK(content_hash(*find_maps("Mine", game.map_folders(), loader).at(0).map) == content_hash(*document.map()));

    document.undo();
    CHECK_FALSE(document.source().options.lives);
    document.undo();
    CHECK(document.source().text == blank);
}

TEST_CASE("while the text cannot be read, the tools leave it alone", "[workshop]") {
    Document document = blank_document(Mode::maze);
    const std::string typed = GENERATE(as<std::string>(), R"({"mode": "maze", "grid": ["S.G"], )",
                                       R"({"mode": "maze", "grid": ["S.G"], "gld": 5})");
    document.change_text("edit.typing", typed);
    document.change_map("edit.ground", [](Map& map) { paint_ground(map.layout, {1, 0}, Ground::rock); });
    document.change_options("edit.rules", {.lives = 3});
    CHECK(document.source().text == typed);
    CHECK(document.map()->width() == 12);
}

TEST_CASE("editing another game's map never writes to its file", "[workshop]") {
    const Scratch scratch;
    const Installation game = installation_at(scratch.folder / "home");
    const std::string level = "1\n2\n3\n" + repeated("....\n", 15);
    const Path file = scratch.write("level1.dat", level);
    MapHome home(game, MapLoader(game.tables).load(file).front());
    REQUIRE(home.save(home.stored()));
    CHECK(read_file(file, mebibyte).value() == level);
    CHECK(home.file() == game.user.maps() / "level1" / "level1.json");
}

TEST_CASE("roads fork and merge by sharing points, which move together", "[workshop]") {
    Map map;
    add_road(map.layout, {{0, 0}, {2000, 0}, {4000, 0}});
    add_road(map.layout, {{4000, 0}, {6000, 0}});
    add_road(map.layout, {{2000, 0}, {3000, 3000}, {4000, 0}});
    REQUIRE(map.layout.roads.size() == 2);
    CHECK(map.layout.roads[1] == Road{{0, 0}, {2000, 0}, {3000, 3000}, {4000, 0}, {6000, 0}});
    move_road_point(map.layout, {2000, 0}, {2000, 500});
    CHECK((map.layout.roads[0][1] == Point{2000, 500} && map.layout.roads[1][1] == Point{2000, 500}));

    map.layout.roads.insert(map.layout.roads.begin(), Road{{0, 9000}, {5000, 9000}});
    map.options.waves = {{.groups = {{.road = 1}, {.road = 3}}}};
    remove_road_point(map, {0, 9000});
    CHECK((map.options.waves[0].groups[0].road == 0 && map.options.waves[0].groups[1].road == 2));
}

TEST_CASE("a reloaded Road level keeps its specialised towers and rally points", "[workshop]") {
    Session session(road_of(), {}, Category::casual);
    give(session, "build 4 1 archer; upgrade 4 1; upgrade 4 1; upgrade 4 1 2; build 10 1 barracks; rally 10 1 9 2.5");
    const Session carried = carry_over(session, road_of(R"("roads": [[[0, 2.5], [19, 2.5]]],)"));
    CHECK(carried.match().level_of(carried.board().towers.at(0)).id == "sniper");
    CHECK(carried.board().towers.at(1).rally == Point{9000, 2500});
}

}  // namespace ww::testing
