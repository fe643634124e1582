#include "engine/gfx/sprite_images.hpp"
#include "engine/io/json_lines.hpp"
#include "engine/io/zip.hpp"
#include "game/pack/language.hpp"
#include "game/pack/outfit.hpp"
#include "game/run/save_store.hpp"
#include "game/run/verify.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

struct Packed {
    Scratch scratch;
    Diagnostics problems;
    std::vector<std::string> packs;

    Packed& add(std::vector<NamedBytes> files) {
        const std::string name = "pack" + std::to_string(packs.size());
        files.push_back({"pack.json", R"({"version": 1})"});
        for (const NamedBytes& file : files) scratch.write(name + "/" + file.name, file.bytes);
        packs.push_back(to_utf8(scratch.folder / name));
        return *this;
    }
    Installation game() { return with_packs(stock(), packs, problems); }
};

NamedBytes tower_rows(const std::string& rows) { return {"data/towers.json", R"({"towers": [)" + rows + "]}"}; }

std::string strip_of(std::initializer_list<std::uint8_t> lengths) {
    Image image(4 * static_cast<int>(lengths.size()), 5);
    for (int left = 0; const std::uint8_t length : lengths) {
        for (int y = 0; y < 4; ++y)
            std::fill_n(image.row(y) + left, 4, Color{static_cast<std::uint8_t>(left), 0, 0, 255});
        image.row(4)[left] = {0, 0, length, 255};
        left += 4;
    }
    return encode_png(image);
}

}  // namespace

TEST_CASE("a tower that a pack adds is played, has records of its own, and its replay needs no pack", "[pack]") {
    Diagnostics problems;
    const Installation game = with_packs(stock(), {"ember-tower", "high-contrast"}, problems);
    REQUIRE(problems.all().empty());
    REQUIRE(game.tables[Mode::classic]->tower_count() == classic_tables()->tower_count() + 1);
    CHECK(game.tables[Mode::maze] == stock().tables[Mode::maze]);

    const auto map = map_of(straight_road(), with_waves({{"mite", 1}}));
    Session session(std::make_shared<const Stage>(map, game.tables), {}, Category::game_time);
    give(session, "build 5 1 ember; wave");
    while (!session.match().is_over()) session.step();
    CHECK(session.board().damage.back() > 0);
    CHECK_FALSE(contest_of(session) ==
                contest_of(Session(std::make_shared<const Stage>(map, stock().tables), {}, Category::game_time)));
    const auto replay = decode_replay(encode_replay(Replay::of(session)).value(), "run.wwr", problems);
    CHECK_FALSE(verify(replay.value(), Playthrough::Keep::commands_only).mismatch);
}

TEST_CASE("later packs win field by field, and what they leave out is stock", "[pack]") {
    Packed packed;
    packed.add(
        {{"data/rules.json", R"({"rules": {"gold": 1, "lives": 2}})"}, tower_rows(R"({"id": "slow", "aim": "last"})")});
    const auto tables = packed.add({{"Data/Rules.JSON", "\xEF\xBB\xBF{\"rules\": {\"gold\": 3}} // richer\r\n"}})
                            .game()
                            .tables[Mode::classic];
    CHECK(std::tuple(tables->rules.gold, tables->rules.lives, tables->rules.refund_percent) == std::tuple(3, 2, 75));
    const RowId slow = classic_tables()->find_tower("slow").value();
    CHECK(tables->towers[slow].aim == Aim::last);
    CHECK(tables->towers[slow].levels.size() == classic_tables()->towers[slow].levels.size());
    CHECK(Packed().add({tower_rows(R"({"id": "slow"})")}).game().tables[Mode::classic]->hash == classic_tables()->hash);
}

TEST_CASE("a pack is the same zipped, with or without its folder", "[pack]") {
    const std::string root = GENERATE("", "My pack/");
    Packed packed;
    packed.packs = {to_utf8(packed.scratch.write(
        "p.zip",
        make_zip({{root + "pack.json", R"({"version": 1})"}, {root + "data/rules.json", R"({"rules": {"gold": 7}})"}})
            .value()))};
    CHECK(packed.game().tables[Mode::classic]->rules.gold == 7);
}

TEST_CASE("a broken pack names file and cause, and is left out whole", "[pack]") {
    const auto [name, bytes, said] = GENERATE(table<std::string, std::string, std::string>(
        {{"data/towers.json", R"({"towers": [{"id": "new", "levels": [{"price": 0}]}]})",
          "towers[new].levels[0].price"},
         {"data/towers.json", R"({"towers": [{"id": "slow"}, {"id": "slow"}]})", "towers[slow]"},
         {"data/creeps.json", "{\n\"creeps\": [,]}", ":2: error"},
         {"data/waves.json", "[]", "error"},
         {"data/tower.json", "{}", "no table of this name"},
         {"sprites/creeps/mite.png", "junk", "error"},
         {"sprites/creeps/mite.svg", "junk", "not an SVG"},
         {"music/menu.ogg", "ID3", "not an Ogg"}}));
    Packed packed;
    const Installation game = packed.add({{name, bytes}, {"data/rules.json", R"({"rules": {"gold": 7}})"}}).game();
    REQUIRE(packed.problems.has_errors());
    CHECK_THAT(game.text.describe(packed.problems.first_error()),
               Catch::Contains("pack0/" + name) && Catch::Contains(said));
    CHECK(game.tables[Mode::classic] == classic_tables());
    CHECK(game.assets.overlays.empty());
}

TEST_CASE("a misspelt sprite is pointed out", "[pack]") {
    Packed packed;
    packed.add({{"sprites/creeps/mtie.png", strip_of({1})}, {"sprites/creeps/mite_walk_1.png", strip_of({1})}}).game();
    CHECK(packed.problems.warning_count() == 1);
}
TEST_CASE("a strip shows each frame for its ticks, and loops unless one is 0", "[pack]") {
    const Installation game =
        Packed()
            .add({{"sprites/creeps/mite.png", strip_of({2, 1, 3})}, {"sprites/towers/x.png", strip_of({1, 0, 5})}})
            .game();
    SpriteImages images(game.assets);
    const auto frames = [&](std::string_view name) {
        std::string shown;
        for (Ticks tick = 0; tick < 8; ++tick)
            shown += std::to_string(images.get(name, 4, images.strip(name)->frame_at(tick)).row(2)[2].red / 4);
        return shown;
    };
    CHECK(frames("creeps/mite") == "00122200");
    CHECK(frames("towers/x") == "01111111");
    CHECK(images.strip("creeps/grub") == nullptr);
}

TEST_CASE("a sprite that a pack replaces loses the stock poses", "[pack]") {
    const std::string name = "defenders/" + stock().tables[Mode::road]->heroes.front().id;
    CHECK(SpriteImages(stock().assets).has_poses(name));
    const Installation game = Packed().add({{"sprites/" + name + ".png", strip_of({1})}}).game();
    CHECK_FALSE(SpriteImages(game.assets).has_poses(name));
}

TEST_CASE("each shipped language has every line, with the English placeholders and no others", "[pack]") {
    REQUIRE(language_codes(stock()) == std::vector<std::string>{"de", "en", "fi", "nl"});
    for (const std::string& code : language_codes(stock())) {
        Diagnostics faults;
        const Catalogue::Lines lines =
            sound_lines(stock().assets.read("lang/" + code + ".json").value(), code, stock().english, faults);
        const std::vector<std::string> missing = read_language(stock(), code).missing;
        CAPTURE(code, missing);
        CHECK(missing.empty());
        CHECK(faults.all().empty());
        CHECK(lines.size() == stock().english.lines().size());
    }
}

TEST_CASE("a partial language shows English where a line is missing, to do or wrong, and is taken over whole",
          "[pack]") {
    const Scratch scratch;
    const Installation game = installation_at(scratch.folder);
    const Path file = scratch.write(
        "lang/el.json", R"({"title.quit": "Έξοδος", "wave.number": "Κύμα {1}", "title.maps": "TODO x", "typo": "y"})");
    for (int round = 0; round < 2; ++round) {
        const Catalogue greek = catalogue_of(game, "el");
        CHECK(greek("title.quit") == "Έξοδος");
        CHECK(greek("wave.number", 3) == game.english("wave.number", 3));
        CHECK(greek("title.maps") == game.english("title.maps"));
        CHECK(read_language(game, "el").faults.warning_count() == 2);
        CHECK(read_language(game, "el").missing.size() == game.english.lines().size() - 1);
        REQUIRE(start_translation(game, "el"));
    }
    CHECK_THAT(read_file(file, mebibyte).value(), Catch::Contains("Κύμα {1}") && Catch::Contains("TODO Settings"));
    scratch.write("lang/el.json", "{broken");
    CHECK_FALSE(start_translation(game, "el"));
    CHECK(read_file(file, mebibyte).value() == "{broken");
    CHECK_FALSE(start_translation(game, "../settings"));
}

TEST_CASE("the line of each JSON value is found", "[pack]") {
    CHECK(json_lines("{\"a\": 1\n,\"grid\": [\n\"x\",\n[2\n], {\"b\":\n3}]}") ==
          std::map<std::string, int>{{"", 1},
                                     {"a", 1},
                                     {"grid", 2},
                                     {"grid[0]", 3},
                                     {"grid[1]", 4},
                                     {"grid[1][0]", 4},
                                     {"grid[2]", 5},
                                     {"grid[2].b", 6}});
}

}  // namespace ww::testing
