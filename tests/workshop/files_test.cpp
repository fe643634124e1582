#include "engine/gfx/image.hpp"
#include "game/workshop/draft.hpp"
#include "game/workshop/install.hpp"
#include "game/workshop/map_edits.hpp"
#include "game/workshop/map_home.hpp"
#include "game/workshop/test_play.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

LoadedMap load_one(const Path& file) { return MapLoader(stock().tables).load(file).front(); }

std::shared_ptr<const std::string> plain_picture(Color color) {
    return std::make_shared<const std::string>(encode_png(Image(321, 321, color)));
}

}  // namespace

TEST_CASE("a watch reports each change once it has come to rest", "[workshop]") {
    const Scratch scratch;
    MapWatch watch(load_one(scratch.write("a.map", "0,0\n0,1\n")), stock().tables);
    const auto next_change = [&] {
        CHECK_FALSE(watch.poll());
        return watch.poll();
    };
    CHECK_FALSE(next_change());
    scratch.write("a.map", "0,0\n0,1 goto");
    CHECK_FALSE(next_change().value().map);
    scratch.write("a.map", "0,0\n0,1\n0,2\n");
    CHECK(next_change().value().map->segments.size() == 3);
    scratch.write("a.png", *plain_picture(white));
    CHECK(watch.look_now().value().map->picture);
}

TEST_CASE("saving writes only what changed, with the file's own line ends", "[workshop]") {
    const Scratch scratch;
    const Path file = scratch.write("a.map", "# mine\r\n0,0\r\n0,1\r\n");
    MapHome home(stock(), load_one(file));
    MapSource source = home.stored();
    source.text += "0,2\n";
    REQUIRE(home.save(source));
    CHECK(read_file(file, mebibyte).value() == "# mine\r\n0,0\r\n0,1\r\n0,2\r\n");
    CHECK(list_files(scratch.folder).size() == 1);
    CHECK_FALSE(home.look_now());
}

TEST_CASE("a picture that is replaced or removed is kept under another name", "[workshop]") {
    const Scratch scratch;
    scratch.write("a.png", *plain_picture(white));
    MapHome home(stock(), load_one(scratch.write("a.map", "0,0\n0,1\n")));
    MapSource source = home.stored();
    source.picture = GENERATE(true, false) ? plain_picture(black) : nullptr;
    REQUIRE(home.save(source));
    CHECK(read_file(scratch.folder / "a.png.old", mebibyte).value() == *plain_picture(white));
    CHECK((load_one(home.file()).map->picture != nullptr) == (source.picture != nullptr));
}

TEST_CASE("options with a typo are never written over, and the last good ones stay", "[workshop]") {
    const Scratch scratch;
    scratch.write("waveward.json", R"({"gold": 500})");
    MapHome home(stock(), load_one(scratch.write("a.map", "0,0\n0,1\n")));
    const std::string typo =
        GENERATE(as<std::string>{}, R"({"gold": 500 "lives": 3})", R"({"glod": 500, "lives": "ten"})");
    const Path options = scratch.write("waveward.json", typo);
    REQUIRE(home.look_now());
    CHECK((home.options_fault() && home.stored().options.gold == 500 && !home.stored().options.lives));
    MapSource source = home.stored();
    source.text += "0,2\n";
    CHECK(home.save(source));
    source.options.theme = Theme::snow;
    CHECK(home.save(source).error().key == "editor.mend_options_first");
    CHECK(read_file(options, mebibyte).value() == typo);
}

TEST_CASE("removing a picture that another map owns leaves it to that map", "[workshop]") {
    const Scratch scratch;
    const Path picture = scratch.write("a.png", *plain_picture(white));
    const LoadedMap copy = load_one(scratch.write("copy.map", "a.png\n0,0\n0,1\n"));
    MapHome home(stock(), copy);
    REQUIRE(home.save({forget_picture_name(*copy.map), home.stored().options, nullptr}));
    CHECK(file_exists(picture));
    CHECK_FALSE(load_one(home.file()).map->picture);
}

TEST_CASE("saving into a ZIP keeps its other files and maps", "[workshop]") {
    const Scratch scratch;
    const Path zip = scratch.write("two.zip", make_zip({{"a.map", "0,0\n0,1\n"},
                                                        {"b.map", "1,0\n1,1\n"},
                                                        {"readme.txt", "hello"},
                                                        {"waveward.json", R"({"lives": 3})"}})
                                                  .value());
    MapHome home(stock(), reload_map(zip, "b.map", stock().tables));
    MapSource source = home.stored();
    source.options.gold = 5;
    REQUIRE(home.save(source));
    CHECK(reload_map(zip, "b.map", stock().tables).map->options == MapOptions{.gold = 5, .lives = 3});
    CHECK(reload_map(zip, "a.map", stock().tables).map->options == MapOptions{.lives = 3});
    CHECK(open_zip(read_file(zip, mebibyte).value()).value()->read("readme.txt", 100).value() == "hello");
}

TEST_CASE("a new or built-in map is saved to the user's folder, over nothing", "[workshop]") {
    const Scratch scratch;
    const Installation game = installation_at(scratch.folder);
    std::vector<Path> files;
    for (int copy = 0; copy < 2; ++copy) {
        MapHome home(game, load_one(game.built_in_maps / "classic" / "oasis.map"));
        REQUIRE(home.save(home.stored()));
        CHECK(load_one(home.file()).map->options.theme == Theme::desert);
        files.push_back(home.file());
    }
    CHECK(files == std::vector{scratch.folder / "maps/oasis/oasis.map", scratch.folder / "maps/oasis-2/oasis-2.map"});
}

TEST_CASE("a draft brings back text with errors, options and picture", "[workshop]") {
    const Scratch scratch;
    const Draft draft{{"0,0 goto nowhere # half done", {.name = "Mine", .lives = 4}, plain_picture(white)},
                      "/maps/mine.zip",
                      "mine.map",
                      7};
    REQUIRE(write_draft(scratch.folder / "draft.zip", draft, stock().tables));
    Diagnostics diagnostics;
    const Draft read = read_draft(scratch.folder / "draft.zip", stock(), diagnostics).value();
    CHECK((read.source.text == draft.source.text && read.source.options == draft.source.options &&
           *read.source.picture == *draft.source.picture));
    CHECK((read.file == draft.file && read.entry == draft.entry && read.stored_text_hash == 7));
}

TEST_CASE("installing never replaces another map, nor copies the same one twice", "[workshop]") {
    const Scratch scratch;
    const auto install = [&](const std::string& text) {
        return install_map(load_one(scratch.write("in/My Map.map", text)), scratch.folder / "maps", stock().tables)
            .value()
            .filename();
    };
    CHECK(install("0,0\n0,1\n") == "mymap.zip");
    CHECK(install("0,0\n0,1\n") == "mymap.zip");
    CHECK(install("0,0\n0,2\n") == "mymap-2.zip");
    CHECK(load_one(scratch.folder / "maps" / "mymap.zip").map->name == "My Map");
}

TEST_CASE("a reloaded map keeps the towers that still fit, and the gold of the others", "[workshop]") {
    MapOptions options;
    options.gold = 1000;
    Session old(stage_of(straight_road(), options), {}, Category::casual);
    give(old, "build 1 1 basic; upgrade 1 1; target 1 1 last; build 2 1 slow; wave");
    const Session next = carry_over(old, stage_of(straight_road() + "2;1\n", options));
    REQUIRE(next.board().towers.size() == 1);
    CHECK((next.board().towers.front().level == 1 && next.board().towers.front().aim == Aim::last));
    CHECK(next.board().gold == old.board().gold + 100);
    CHECK(next.match().options.test_play);
}

}  // namespace ww::testing
