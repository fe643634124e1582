#include "engine/gfx/image.hpp"
#include "engine/io/zip.hpp"
#include "game/map/map_library.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::vector<LoadedMap> load_zip(const std::vector<NamedBytes>& files) {
    const Scratch scratch;
    return MapLoader(stock().tables).load(scratch.write("renamed.bin", make_zip(files).value()));
}

std::string picture_of(int width, int height) { return encode_png(Image(width, height, white)); }

}  // namespace

TEST_CASE("the picture is the one named, else the map's namesake, else the only one", "[map]") {
    const std::string picture = picture_of(321, 321);
    const auto picture_found = [&](const std::string& text, const std::vector<std::string>& pictures,
                                   std::size_t warning_count = 0) {
        std::vector<NamedBytes> files{{"Folder/Level.MAP", text}, {"__MACOSX/Folder/._Level.MAP", "litter"}};
        for (const std::string& name : pictures) files.push_back({name, picture});
        const std::vector<LoadedMap> maps = load_zip(files);
        REQUIRE(maps.size() == 1);
        CHECK(maps.front().diagnostics.all().size() == warning_count);
        return maps.front().picture_entry;
    };
    CHECK(picture_found("named.png\n0,0\n0,1", {"Folder/level.png", "Folder/NAMED.PNG"}) == "Folder/NAMED.PNG");
    CHECK(picture_found("0,0\n0,1", {"Folder/a.png", "art/level.png"}) == "art/level.png");
    CHECK(picture_found("gone.jpg\n0,0\n0,1", {"any.png"}, 1) == "any.png");
    CHECK(picture_found("0,0\n0,1", {"a.png", "b.png"}).empty());
}

TEST_CASE("a picture of the wrong size warns, and one over the limit is refused undecoded", "[map]") {
    const auto first_fault = [](const std::string& picture) {
        return load_zip({{"a.map", "0,0\n0,1"}, {"a.png", picture}}).front().diagnostics.all().at(0);
    };
    CHECK(first_fault(picture_of(320, 320)).message.key == "picture.wrong_size");
    CHECK(first_fault("not a picture").severity == Severity::warning);
    CHECK(first_fault(picture_of(4097, 1)).severity == Severity::error);
}

TEST_CASE("a ZIP with several maps is a collection, and one bad map spoils no other", "[map]") {
    const std::vector<LoadedMap> maps =
        load_zip({{"b.map", "nothing"}, {"a.map", "0,0\n0,1"}, {"a.waveward.json", R"({"gold": 7})"}});
    REQUIRE(maps.size() == 2);
    CHECK(maps[0].map->options.gold == 7);
    CHECK_FALSE(maps[1].map);
    CHECK(load_zip({{"readme.txt", ""}}).front().diagnostics.all().at(0).message.key == "map.none_in_zip");
}

TEST_CASE("a map's options are checked, and survive being written", "[map]") {
    MapOptions options = with_waves({{"grub", 3}, {"titan", 1}});
    options.name = "Größe \"1\"";
    options.theme = Theme::ember;
    options.scale_percent = options.lives = options.first_wait = 50;
    Diagnostics diagnostics;
    CHECK(read_map_options(write_map_options(options, *classic_tables()), "", *classic_tables(), diagnostics) ==
          options);
    CHECK_FALSE(load_zip({{"a.map", "0,0\n0,1"}, {"waveward.json", R"({"lives": 0})"}}).front().map);
}

TEST_CASE("a map is found by file, by name, or inside a collection", "[map]") {
    const Scratch scratch;
    const Path zip = scratch.write("two.zip", make_zip({{"a.map", "0,0\n0,1"}, {"b.map", "0,0\n0,1\n0,2"}}).value());
    MapLoader loader(stock().tables);
    const auto find = [&](const std::string& argument) {
        return find_maps(argument, {stock().built_in_maps, scratch.folder}, loader);
    };
    CHECK(find("frost knot").front().map->name == "Frost Knot");
    CHECK(find("B").front().map->segments.size() == 3);
    CHECK(find(to_utf8(zip) + "#b").front().map->segments.size() == 3);
    CHECK(find(to_utf8(zip)).size() == 2);
    CHECK(find("nowhere").front().diagnostics.all().at(0).message.key == "map.not_found");
}

}  // namespace ww::testing
