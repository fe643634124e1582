#include "game/ui/app.hpp"

#include "engine/io/zip.hpp"
#include "game/ui/editor/entrances.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// The game drawing to memory. No tool can drag a file onto a window under Xvfb, so drops are tested here.
struct AppInMemory {
    Scratch scratch;
    Installation game = installation_at(scratch.folder / "home");
    std::unique_ptr<Display> display = std::move(Display::open_in_memory(640, 360).value());
    App app{game, *display, {}};

    AppInMemory() { app.start({}); }

    std::string screen_after_dropping(const std::string& name, std::string_view bytes) {
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(to_utf8(scratch.write(name, bytes)).c_str());
        app.take_event(event);
        app.frame(0);
        return std::string(app.top_screen().name());
    }
};

}  // namespace

TEST_CASE("a dropped file opens as what it is", "[ui]") {
    AppInMemory window;
    CHECK(window.screen_after_dropping("größe.map", straight_road()) == "battle");
    CHECK(window.screen_after_dropping(
              "two.zip", make_zip({{"a.map", straight_road()}, {"b.map", "broken"}}).value()) == "browser");
    CHECK(window.screen_after_dropping("holiday.jpg", std::string("\xFF\xD8\0", 3)) == "problems");
}

TEST_CASE("a dropped replay is watched, and a command file dropped on it becomes another", "[ui]") {
    AppInMemory window;
    CHECK(window.screen_after_dropping(
              "renamed",
              encode_replay(Replay::of(bot_game(stage_of(straight_road(), with_waves({{"mite", 1}}))))).value()) ==
          "battle");
    CHECK(window.screen_after_dropping("route.txt", "0 build 1 1 basic\n0 wave\n") == "battle");
    Diagnostics diagnostics;
    CHECK(read_replay(list_files(window.game.user.replays()).at(0), diagnostics).value().commands.size() == 2);
}

TEST_CASE("a picture dropped on the workshop becomes the map's", "[ui]") {
    AppInMemory window;
    open_new_map(window.app.client());
    window.app.frame(0);
    CHECK(window.screen_after_dropping("art.png", encode_png(Image(321, 321, white))) == "editor");
    Json state = Json::object();
    window.app.top_screen().describe(state);
    CHECK(state.line().find(R"("unsaved":true)") != std::string::npos);
}

}  // namespace ww::testing
