#include "game/ui/settings.hpp"

#include "game/pack/language.hpp"
#include "game/ui/board_camera.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {

TEST_CASE("every action has a key of its own, and rebinding keeps it so", "[ui]") {
    Bindings keys;
    for (std::size_t action = 0; action < action_table.size(); ++action)
        CHECK(keys.action_for(action_table[action].chord) == static_cast<Action>(action));
    keys.bind(Action::sell, keys[Action::call_wave]);
    CHECK(keys.action_for({SDL_SCANCODE_SPACE}) == Action::sell);
    CHECK(keys.action_for({SDL_SCANCODE_DELETE}) == Action::call_wave);
    CHECK(keys.action_for({.key = SDL_SCANCODE_1, .shift = true}) == Action::build_1);
}

TEST_CASE("settings come back as they were stored", "[ui]") {
    const Scratch scratch;
    Diagnostics diagnostics;
    SettingsFile first(scratch.folder / "settings.json", diagnostics);
    first.values = {.music_percent = 5,
                    .full_screen = true,
                    .vsync = false,
                    .frame_cap = no_frame_cap,
                    .reduced_motion = true,
                    .colour_blind = true,
                    .lessons_done = {"maze"},
                    .category = Category::standard};
    first.values.keys.bind(Action::pause, {SDL_SCANCODE_KP_PLUS, true, true});
    first.values.keys.bind(Action::build_1, {SDL_SCANCODE_U});
    REQUIRE(first.store());
    CHECK(SettingsFile(scratch.folder / "settings.json", diagnostics).values == first.values);
}

TEST_CASE("settings that are damaged or from a newer version are reported, and never written over", "[ui]") {
    const Scratch scratch;
    const std::string text = GENERATE(as<std::string>{}, R"({"version": 2})", R"({"version": 1, "music_)", "[]");
    Diagnostics diagnostics;
    SettingsFile settings(scratch.write("settings.json", text), diagnostics);
    CHECK(diagnostics.has_errors());
    settings.values.music_percent = 1;
    static_cast<void>(settings.store());
    CHECK(read_file(scratch.folder / "settings.json", mebibyte).value() == text);
}

TEST_CASE("an invalid setting falls back alone, and stays in the file", "[ui]") {
    const Scratch scratch;
    const std::string invalid_field =
        GENERATE(as<std::string>{}, R"("scale_percent": 150)", R"("difficulty": "brutal")", R"("vsync": "no")",
                 R"("keys": {"sell": "Nope"})", R"("packs": 7)", R"("hero": 1)");
    const Path file = scratch.write("settings.json",
                                    R"({"version": 1, "language": "de", "music_percent": 0, )" + invalid_field + "}");
    Diagnostics diagnostics;
    SettingsFile settings(file, diagnostics);
    CHECK(diagnostics.has_errors());
    CHECK(settings.values == Settings{.music_percent = 0, .language = "de"});
    settings.values.music_percent = 5;
    REQUIRE(settings.store());
    CHECK(read_file(file, mebibyte).value() ==
          R"({"version": 1, "language": "de", "music_percent": 5, )" + invalid_field + "}");
}

TEST_CASE("two running copies keep each other's settings", "[ui]") {
    const Scratch scratch;
    const Path file = scratch.folder / "settings.json";
    Diagnostics diagnostics;
    SettingsFile first(file, diagnostics);
    SettingsFile second(file, diagnostics);
    first.values = {.music_percent = 5, .lessons_done = {"maze"}};
    first.values.keys.bind(Action::sell, {SDL_SCANCODE_KP_1});
    second.values = {.colour_blind = true, .lessons_done = {"road"}};
    second.values.keys.bind(Action::pause, {SDL_SCANCODE_KP_2});
    REQUIRE((first.store() && second.store()));
    first.values.vsync = false;
    REQUIRE(first.store());

    Settings expected{.music_percent = 5,
                      .vsync = false,
                      .colour_blind = true,
                      .lessons_done = {"road", "maze"},
                      .keys = first.values.keys};
    expected.keys.bind(Action::pause, {SDL_SCANCODE_KP_2});
    CHECK(SettingsFile(file, diagnostics).values == expected);
}

TEST_CASE("a stored key that has since become another action's default stays the player's", "[ui]") {
    const Scratch scratch;
    Diagnostics diagnostics;
    const SettingsFile settings(scratch.write("settings.json", R"({"version": 1, "keys": {"call_wave": "Return"}})"),
                                diagnostics);
    CHECK(settings.values.keys.action_for({SDL_SCANCODE_RETURN}) == Action::call_wave);
    CHECK(settings.values.keys[Action::confirm].is_bound());
}

TEST_CASE("figures take the separators of the language", "[ui]") {
    CHECK(stock().english.numerals("1,234.5K") == "1,234.5K");
    CHECK(catalogue_of(stock(), "de").numerals("1,234.5K") == "1.234,5K");
    CHECK(catalogue_of(stock(), "fi").numerals("1,234.5K") == "1\u00A0234,5K");
}

TEST_CASE("a quick drag passes through every cell on its way", "[ui]") {
    for_many_seeds(100, [](Random& random) {
        Cell at{random.below(20) - 10, random.below(20) - 10};
        const Cell to{random.below(20) - 10, random.below(20) - 10};
        for (const Cell next : cells_between(at, to)) {
            REQUIRE(std::abs(next.x - at.x) + std::abs(next.y - at.y) == 1);
            at = next;
        }
        REQUIRE(at == to);
    });
}

}  // namespace ww::testing
