#include "engine/core/text.hpp"
#include "engine/io/zip.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/map_library.hpp"
#include "game/map/map_text.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

struct Imported {
    Diagnostics diagnostics;
    std::optional<Map> map;

    explicit Imported(const std::string& text, const std::string& file = "any.map")
        : map(read_map_text(text, file, stock().tables, diagnostics).map) {}

    Ground at(Cell cell) const { return map.value().layout.ground[cell]; }
    std::string first_note() const { return diagnostics.all().empty() ? "" : diagnostics.all().front().message.key; }
};

std::string arena_text(std::string_view size, std::string_view spawns, std::string_view rest = "") {
    return std::string(R"({"header": {"name": "Pit", "size": )") + std::string(size) + R"(, "spawn": )" +
           std::string(spawns) + "}" + std::string(rest) + "}";
}

std::string tux_rows(std::string_view last_but_one = "..0$$.|.&^") {
    return repeated("\n", 13) + std::string(last_but_one) + "\nXxYyAB!a#[=]\n";
}

std::string city_text(std::string_view lines) {
    return "###StartofFile###\r\n" + std::string(lines) + "\r\n###Stats###\r\n1,2\r\n###EndofFile###\r\n";
}

}  // namespace

TEST_CASE("a NetTD arena is flipped into cells, with its terrain and objects", "[map]") {
    const Imported pit(arena_text("[512, 256]", "[[500, 10], [10, 250]]",
                                  R"(, "labels": [1], "terrains": [{"type": 3, "rect": [64, 0, 128, 64]}],
        "objects": [[0, {"entry": [200, 200], "exit": [400, 100], "radius": 128, "horizon": 30, "pull force": 3000, "push force": 1000}],
                    [1, {"pos": [300, 150], "radius": 96, "direction": -1, "pull force": 500, "push force": 0}]])"));
    REQUIRE(pit.map);
    CHECK(pit.first_note() == "nettd.ignored");
    CHECK(pit.at({7, 3}) == Ground::goal);
    CHECK(pit.at({0, 0}) == Ground::spawn);
    CHECK(pit.map->layout.cells_of(Ground::slows) == std::vector<Cell>{{1, 3}, {2, 3}});
    CHECK(pit.map->layout.wormholes == std::vector<Wormhole>{{{3, 0}, {6, 2}, 468, 2000, 60, 20}});
    CHECK(pit.map->layout.maelstroms == std::vector<Maelstrom>{{{4, 1}, 1500, false, 10, 0}});
}

TEST_CASE("a large arena has larger cells, and with one spawn point the goal is farthest from it", "[map]") {
    const Imported wide(arena_text("[16640, 512]", "[[0, 0]]"));
    REQUIRE(wide.map);
    CHECK(wide.map->width() == 65);
    CHECK(wide.at({0, 1}) == Ground::spawn);
    CHECK(wide.at({64, 0}) == Ground::goal);
}

TEST_CASE("a two-way NetTD wormhole stays playable", "[map]") {
    const Imported pit(arena_text("[1024, 256]", "[[1000, 10], [10, 250]]", R"(, "objects": [
        [0, {"entry": [200, 100], "exit": [800, 100], "radius": 64, "horizon": 30}],
        [0, {"entry": [800, 100], "exit": [200, 100], "radius": 64, "horizon": 30}]])"));
    CHECK(pit.diagnostics.all().empty());
    CHECK(pit.map.value().layout.wormholes.size() == 2);
}

TEST_CASE("a packed map that is damaged, or packed in another way, is refused by name", "[map]") {
    CHECK(Imported("BZh91AY", "a.cmap").diagnostics.first_error().message == Message("nettd.compression", "bzip2"));
    CHECK(Imported("\x01\x02\x03", "a.cmap").first_note() == "nettd.unknown_compression");
    CHECK(Imported("x\x9c\x01").first_note() == "file.bad_deflate");
}

TEST_CASE("each of SuperTux's five headers is told by its content", "[map]") {
    const auto [header, width, par] =
        GENERATE(table<std::string, int, int>({{"1\n2\n3\n", 375, 0},
                                               {"N\n90\nm.mod\n1\n2\n3\n12\n", 12, 90},
                                               {"N\nt\n90\nm.mod\n1\n2\n3\n12\n", 12, 90},
                                               {"N\nt\n90\nm.mod\n\n1\n2\n3\n12\n", 12, 90},
                                               {"N\nt\n90\nm.mod\nb.png\n1\n2\n3\n12\n10\n", 12, 90},
                                               {"7\nt\n90\nm.mod\n\n1\n2\n3\n12\n10.5\n", 12, 90}}));
    const Imported level(header + tux_rows());
    REQUIRE(level.diagnostics.all().empty());
    const Map& map = level.map.value();
    CHECK(map.width() == width);
    CHECK(map.options.par_seconds.value_or(0) == par);
    CHECK(map.options.tint == 0x010203U);
    CHECK(map.layout.cells_of(Ground::rock).size() == 12);
    CHECK(map.layout.cells_of(Ground::goal) == std::vector<Cell>{{6, 13}});
    CHECK(map.layout.cells_of(Ground::slows) == std::vector<Cell>{{8, 13}, {9, 13}});
    CHECK(map.layout.cells_of(Ground::spawn).front().x == 0);
    const Tables& tables = *stock().tables[Mode::maze];
    CHECK(map.options.gold == tables.rules.gold + 2);
    CHECK(map.options.waves.front().creep_count() == tables.waves.front().creep_count() + 1);
}

TEST_CASE("a SuperTux level that is cut off is refused, and one that is walled shut is opened", "[map]") {
    CHECK(Imported("N\n90\nm.mod\n1\n2\n3\n12\n....\n").first_note() == "supertux.few_rows");
    CHECK(Imported("Egypt\n", "level1.dat").first_note() == "map.foreign");
    const Imported shut("N\n90\nm.mod\n1\n2\n3\n6\n" + repeated("..##..\n", 14) + "..#...\n");
    CHECK(shut.diagnostics.all().at(0).message == Message("layout.opened", 1));
    CHECK(shut.at({5, 0}) == Ground::goal);
}

TEST_CASE("a City Building Kit save puts each thing on its footprint", "[map]") {
    const Imported base(city_text(
        "###PosStruct###\r\nWeapon,Cannon,118,2,-384,362,9,9\r\nBuilding,Barrel,119,3,-128,633.5\r\n"
        "###GridStruct###\r\nWoodFence,NE,93,22,15\r\n###Construction###\r\nBuilding,Hut,5,1,60,7,-256,-3077\r\n"
        "###Removables###\r\nTreeA,0,0,2,30\r\n###Later###\r\nwhatever"));
    REQUIRE(base.diagnostics.all().empty());
    std::vector<Cell> armed;
    for (const StandingTower& tower : base.map->layout.towers) armed.push_back(tower.cell);
    CHECK(armed == std::vector<Cell>{{18, 19}, {19, 19}, {18, 20}, {19, 20}});
    CHECK(base.map->layout.cells_of(Ground::goal).size() == 9 + 1);
    CHECK(base.at({0, 0}) == Ground::goal);
    CHECK(base.map->layout.cells_of(Ground::rock) == std::vector<Cell>{{30, 2}, {15, 22}});
    CHECK(base.map->entrance_count() == 4);
    CHECK(Match(std::make_shared<const Stage>(std::make_shared<const Map>(*base.map), stock().tables), {})
              .boards.front()
              .towers.size() == 4);
    CHECK(Imported("###StartofFile###\n###PosStruct###\n").first_note() == "citykit.cut_off");
}

TEST_CASE("a walled-in base has the fewest walls opened", "[map]") {
    const Imported base(city_text(
        "###PosStruct###\nBuilding,Hut,1,1,-256,-3077\n###GridStruct###\nW,W,1,0,1\nW,W,2,1,0\nW,W,3,1,1\nW,W,4,0,2"));
    CHECK(base.diagnostics.all().at(0).message == Message("layout.opened", 1));
    CHECK(base.at({0, 1}) == Ground::open);
}

TEST_CASE("a campaign's folder or ZIP opens in its order, without the files that are no maps", "[map]") {
    const std::string level = "1\n2\n3\n" + tux_rows();
    const std::vector<NamedBytes> files{{"world/level10.dat", level},
                                        {"world/level2.dat", level},
                                        {"world/readme.txt", "Have fun"},
                                        {"world/info.json", "{}"}};
    const Scratch scratch;
    for (const NamedBytes& file : files) scratch.write(file.name, file.bytes);
    MapLoader loader(stock().tables);
    for (const Path& path : {scratch.folder / "world", scratch.write("world.zip", make_zip(files).value())}) {
        const std::vector<LoadedMap> maps = find_maps(to_utf8(path), {}, loader);
        REQUIRE(maps.size() == 2);
        CHECK(maps[0].id() + " " + maps[1].id() == "level2 level10");
        CHECK(find_maps(to_utf8(path) + "#level10", {}, loader).at(0).map);
    }
}

TEST_CASE("our format names each fault by its path, and all of them", "[map]") {
    const auto [fields, path, key] = GENERATE(table<std::string, std::string, std::string>(
        {{R"("mode": "maze", "grid": ["S#G"])", "grid[0]", "layout.sealed"},
         {R"("mode": "maze", "grid": ["..G"])", "grid", "layout.no_spawn"},
         {R"("mode": "maze", "grid": ["S.G", ".."])", "grid[1]", "layout.uneven_row"},
         {R"("mode": "maze", "grid": ["SOG"])", "grid[0]", "layout.bad_letter"},
         {R"("mode": "maze", "grid": ["S.G"], "roads": [])", "roads", "json.unknown_field"},
         {R"("mode": "maze", "grid": ["S.G", "#.."], "maelstroms": [{"centre": [0, 1], "radius": 1}])", "maelstroms[0]",
          "layout.cell_taken"},
         {R"("mode": "maze", "grid": ["S.G"], "waves": [{"groups": [{"creep": "mite", "count": 1}]}])",
          "waves[0].groups[0].creep", "json.want_choice"},
         {R"("mode": "road", "grid": ["O.."])", "roads", "layout.no_road"},
         {R"("mode": "road", "grid": ["O...", "...."], "roads": [[[0, 2], [4, 2]]], "waves": [{"groups": [{"creep": "orc", "count": 1, "road": 2}]}])",
          "waves[0]", "layout.no_such_road"},
         {R"("version": 2, "grid": [])", "version", "json.newer_version"}}));
    const Imported faulty("{" + fields + "}");
    REQUIRE(faulty.diagnostics.error_count() == 1);
    CHECK(faulty.diagnostics.first_error().where.path == path);
    CHECK(faulty.first_note() == key);
    CHECK(Imported(R"({"mode": "maze", "grid": [")" + repeated(".", 1025) + R"("]})").first_note() ==
          "layout.too_large");
}

TEST_CASE("writing a map in our format and reading it again changes nothing", "[map]") {
    const auto same_again = [](const Stage& stage) {
        Diagnostics diagnostics;
        const Map again =
            read_waveward(write_waveward(*stage.map, *stage.tables), "", Rulebook::of(stage.tables), diagnostics).map;
        REQUIRE((again.layout == stage.map->layout && again.options == stage.map->options &&
                 content_hash(again) == stage.map_hash));
    };
    for_many_seeds(30, [&](Random& random) { same_again(*random_maze(random)); });
    for (const SharedStage& stage : built_in_stages(Mode::road)) same_again(*stage);
}

}  // namespace ww::testing
