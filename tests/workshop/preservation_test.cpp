#include <zip.h>

#include "engine/core/handle.hpp"
#include "engine/gfx/image.hpp"
#include "game/workshop/document.hpp"
#include "game/workshop/draft.hpp"
#include "game/workshop/map_edits.hpp"
#include "game/workshop/map_home.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// A map opened as the editor opens it.
struct OpenedMap {
    MapHome home;
    Document document;

    explicit OpenedMap(const Path& file, const Installation& game = stock())
        : home(game, MapLoader(game.tables).load(file).front()), document(home.stored(), game.tables) {}

    void save() { REQUIRE(home.save(document.source())); }
};

std::string read_bytes(const Path& file) { return read_file(file, mebibyte).value(); }

std::string replace_once(std::string text, std::string_view old_text, std::string_view new_text) {
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

constexpr std::string_view commented_maze =
    "\xEF\xBB\xBF// By Ada \xF0\x9F\x94\xA5 \xFC\r\n{ \"mode\": \"maze\", /* no name */\r\n  \"grid\": [\r\n"
    "    \"S...\", // top\r\n    \"...G\"\n  ],\r\n  \"waves\": [ // mine\r\n"
    "    {\"groups\": [{\"creep\": \"CREEP\", \"count\": 3.0}]} // easy\r\n  ]\r\n}";

std::string get_commented_maze() {
    return replace_once(std::string(commented_maze), "CREEP", stock().tables[Mode::maze]->creeps.front().id);
}

}  // namespace

TEST_CASE("a board edit of a JSON map changes only its own bytes", "[workshop]") {
    const Scratch scratch;
    const Path file = scratch.write("maze.json", get_commented_maze());
    OpenedMap map(file);
    CHECK(map.document.map()->name == "maze");
    map.document.change_map("edit", [](Map& edited) { edited.layout.ground[{2, 0}] = Ground::rock; });
    map.save();
    CHECK(read_bytes(file) == replace_once(get_commented_maze(), "S...", "S.#."));
}

TEST_CASE("a board edit of a Classic map changes only its own bytes", "[workshop]") {
    const Scratch scratch;
    const std::string text = "\xEF\xBB\xBF# Gr\xFC\xDF\r\n0,0 # \xF0\x9F\x94\xA5\n0,1\r\n0,2\r0,3";
    const Path file = scratch.write("a.map", text);
    OpenedMap map(file);
    map.document.change_text("edit", set_underground(*map.document.map(), {0, 1}, true));
    map.save();
    CHECK(read_bytes(file) == replace_once(text, "0,1", "  0,1"));
}

TEST_CASE("saving options keeps their comments and layout", "[workshop]") {
    const Scratch scratch;
    const std::string text = "{\r\n  // generous\r\n  \"gold\":500 /* at first */\r\n}\r\n";
    const Path options_file = scratch.write(GENERATE("waveward.json", "a.waveward.json"), text);
    OpenedMap map(scratch.write("a.map", "0,0\n0,1\n"));
    MapOptions options = map.document.source().options;
    options.gold = 7;
    map.document.change_options("edit", options);
    map.save();
    CHECK(read_bytes(options_file) == replace_once(text, "500", "7"));
}

TEST_CASE("switching own waves off and on brings the author's back", "[workshop]") {
    const Scratch scratch;
    scratch.write("a.waveward.json", R"({"waves": [{"groups": [{"creep": "grub", "count": 3}]}]})");
    OpenedMap map(GENERATE(true, false) ? scratch.write("a.map", "0,0\n0,1\n")
                                        : scratch.write("b.json", get_commented_maze()));
    const MapSource original = map.document.source();
    map.document.set_own_waves(false);
    CHECK(map.document.map()->options.waves.empty());
    SECTION("at once") {
        map.document.set_own_waves(true);
        CHECK(map.document.source() == original);
    }
    SECTION("after another edit") {
        MapOptions options = map.document.source().options;
        options.gold = 7;
        map.document.change_options("edit", options);
        map.document.set_own_waves(true);
        CHECK((map.document.map()->options.waves == original.options.waves && map.document.map()->options.gold == 7));
    }
}

TEST_CASE("saving into a ZIP keeps its comment, its hidden entries and the replaced image", "[workshop]") {
    const Scratch scratch;
    const std::string old_image = encode_png(Image(321, 321, white));
    const Path file = scratch.write(
        "a.zip", make_zip({{"a.map", "0,0\n0,1\n"}, {"a.png", old_image}, {"__MACOSX/._a.map", "x"}}).value());
    {
        const Handle<zip_t, zip_close> archive(zip_open(file.c_str(), 0, nullptr));
        zip_set_archive_comment(archive.get(), "by Ada", 6);
        zip_file_set_comment(archive.get(), 0, "v2", 2, 0);
    }
    OpenedMap map(file);
    const auto new_image = std::make_shared<const std::string>(
        GENERATE(true, false) ? encode_png(Image(321, 321, black)) : encode_jpeg(Image(321, 321, black), 80));
    map.document.change("edit", {"0,0\n0,2\n", map.document.source().options, new_image});
    map.save();

    CHECK(*OpenedMap(file).document.map()->picture == *new_image);
    CHECK(read_zip_entry(read_bytes(file), "a.png.old", mebibyte).value() == old_image);
    const Handle<zip_t, zip_discard> archive(zip_open(file.c_str(), ZIP_RDONLY, nullptr));
    CHECK(std::string(zip_get_archive_comment(archive.get(), nullptr, 0)) == "by Ada");
    CHECK(std::string(zip_file_get_comment(archive.get(), 0, nullptr, 0)) == "v2");
    CHECK(zip_name_locate(archive.get(), "__MACOSX/._a.map", 0) >= 0);
}

TEST_CASE("a file of another kind has nothing that the workshop could open", "[workshop]") {
    const Scratch scratch;
    const auto [name, text] = GENERATE(
        table<std::string, std::string>({{"level.tmx", "<?xml version=\"1.0\"?>\n<map>\n1,1,1,\n1,1,1\n</map>\n"},
                                         {"notes.map", "# Notes\nBuy milk.\n"},
                                         {"package.json", R"({"name": "left-pad", "version": "1.0.0"})"},
                                         {"wide.map", std::string("\xFF\xFE"
                                                                  "0\0,\0"
                                                                  "0\0",
                                                                  8)},
                                         {"huge.map", repeated("0,0\n", segment_limit + 1)}}));
    const LoadedMap loaded = MapLoader(stock().tables).load(scratch.write(name, text)).front();
    CHECK_FALSE(loaded.draft);
    CHECK(loaded.diagnostics.all().size() == 1);
}

TEST_CASE("saving never replaces a newer map, or one that has become another kind of file", "[workshop]") {
    const Scratch scratch;
    const Path file = scratch.write("maze.json", get_commented_maze());
    OpenedMap map(file);
    map.document.change_map("edit", [](Map& edited) { edited.author = "Ada"; });
    const std::string replacement = GENERATE(R"({"version": 2, "mode": "maze"})", "<map></map>");
    scratch.write("maze.json", replacement);
    CHECK_FALSE(map.home.save(map.document.source()));
    CHECK(read_bytes(file) == replacement);
}

TEST_CASE("where opened files are only copies, an edit is saved to the map directory", "[workshop]") {
    const Scratch scratch;
    Installation game = installation_at(scratch.folder / "home");
    game.can_edit_opened_files = false;
    OpenedMap map(scratch.write("opened/mine.map", "0,0\n0,1\n"), game);
    map.save();
    CHECK(map.home.file() == game.user.maps() / "mine/mine.map");
    OpenedMap reopened(map.home.file(), game);
    reopened.save();
    CHECK(reopened.home.file() == map.home.file());
}

TEST_CASE("a draft in use is not offered, and comes back if it is removed anyway", "[workshop]") {
    const Scratch scratch;
    const Installation game = installation_at(scratch.folder);
    const Draft draft{{"not yet\na map\n", {.name = "Mine"}, nullptr}};
    std::optional<DraftFile> owner(game.user.drafts());
    REQUIRE(owner->write(draft, game.tables));
    const Path first_path = list_files(game.user.drafts()).at(0);
    CHECK(list_abandoned_drafts(game.user).empty());
    CHECK_FALSE(DraftFile::adopt(first_path));

    remove_file(first_path);
    CHECK_FALSE(owner->is_intact());
    REQUIRE(owner->write(draft, game.tables));
    owner.reset();
    const Path abandoned_path = list_abandoned_drafts(game.user).at(0);
    Diagnostics diagnostics;
    CHECK(read_draft(abandoned_path, game, diagnostics).value().source == draft.source);
    DraftFile::adopt(abandoned_path).value().remove();
    CHECK(std::filesystem::is_empty(game.user.drafts()));
}

}  // namespace ww::testing
