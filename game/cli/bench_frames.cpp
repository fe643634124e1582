#include <fmt/core.h>

#include "game/cli/bench.hpp"
#include "game/ui/app.hpp"
#include "game/ui/battle/battle_screen.hpp"
#include "game/ui/editor/editor_screen.hpp"
#include "game/workshop/map_edits.hpp"

/// The benchmarks that draw: in a window where there is a display, and in memory where there is none.
namespace ww {
namespace {

constexpr int bench_width = 1920;
constexpr int bench_height = 1080;
constexpr double frame_seconds = 1.0 / 60;
constexpr int rounds = 5;
constexpr int frames_per_round = 20;

std::unique_ptr<Display> open_display() {
    auto display = Display::open_window("Waveward", bench_width, bench_height, false);
    if (!display) display = Display::open_in_memory(bench_width, bench_height);
    if (!display) throw std::runtime_error(SDL_GetError());
    return std::move(*display);
}

double timed_frame(const Display& display, const std::function<void()>& draw) {
    const Stopwatch stopwatch;
    SDL_PumpEvents();
    draw();
    SDL_RenderPresent(display.renderer());
    return stopwatch.seconds();
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

template <class Kind, class... Arguments>
Kind& show(App& app, Arguments&&... arguments) {
    app.client().open<Kind>(std::forward<Arguments>(arguments)...);
    return static_cast<Kind&>(*app.client().opening.back());
}

/// Our frames, turn about with those of a bare loop that draws a background and as many sprites of the same sizes.
void compare_with_bare_loop(const Bench& bench, Display& display, const std::string& name, Session session) {
    App app(bench.console.game, display, {.keeps_user_data = false});
    show<BattleScreen>(app, std::move(session), BattleExtras{});
    Graphics& graphics = app.client().graphics;
    const Texture background = make_texture(display.renderer(), Image(bench_width, bench_height, rgb(0x86b06c)));
    const Texture sprite =
        make_texture(display.renderer(), graphics.images.get("creeps/brute", 64), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(background.get(), SDL_ScaleModeNearest);
    for (int frame = 0; frame < frames_per_round; ++frame) timed_frame(display, [&] { app.frame(frame_seconds); });

    std::vector<double> ratios;
    std::vector<double> rates;
    std::vector<std::vector<Rect>> boxes(frames_per_round);
    for (int round = 0; round < rounds; ++round) {
        double ours = 0;
        double bare = 0;
        for (std::vector<Rect>& frame : boxes) {
            frame.clear();
            graphics.batch.note_sprites_in(&frame);
            ours += timed_frame(display, [&] { app.frame(frame_seconds); });
        }
        for (const std::vector<Rect>& frame : boxes)
            bare += timed_frame(display, [&] {
                SDL_RenderCopy(display.renderer(), background.get(), nullptr, nullptr);
                for (const Rect& box : frame) {
                    const SDL_FRect place{box.x, box.y, box.width, box.height};
                    SDL_RenderCopyF(display.renderer(), sprite.get(), nullptr, &place);
                }
            });
        ratios.push_back(bare / ours);
        rates.push_back(frames_per_round / ours);
    }
    graphics.batch.note_sprites_in(nullptr);
    bench.print(name + "_sprites", static_cast<double>(boxes.back().size()));
    bench.print(name + "_fps", median_of(rates));
    bench.print(name + "_frame_ratio", median_of(ratios));
}

Session battle_at_wave(const SharedStage& stage, std::int32_t wave) {
    Session session(stage, {}, Category::casual);
    session.start_bot({});
    while (session.board().waves.number() < wave && !session.match().is_over()) session.step();
    for (int tick = 0; tick < 6 * ticks_per_second; ++tick) session.step();
    session.events().clear();
    return session;
}

Session crowd_of(const SharedStage& stage, std::int32_t creeps) {
    Session session = Bench::crowded_sandbox(stage, 5, 2, Playthrough::Keep::history);
    for (const std::string_view id : {"titan", "phantom"})
        session.submit({Spawn{stage->tables->find_creep(id).value_or(0), spawn_count_limit, 1}});
    while (session.board().creeps.alive < creeps && session.match().tick < 100 * creeps) session.step();
    session.events().clear();
    return session;
}

/// Back and forth over a 32x32 board, and over it again.
std::string long_route_text(int segments) {
    std::string text = "@size 32x32\n";
    for (int index = 0; index < segments; ++index) {
        const int row = index / 32;
        text += fmt::format("{},{}\n", row % 2 == 0 ? index % 32 : 31 - index % 32,
                            row % 62 < 31 ? row % 62 : 62 - row % 62);
    }
    return text;
}

}  // namespace

void bench_frames(const Bench& bench) {
    const std::unique_ptr<Display> display = open_display();
    bench.print("in_a_window", display->window() != nullptr ? 1 : 0);
    compare_with_bare_loop(bench, *display, "usual", battle_at_wave(bench.stage_of("millpond"), 21));
    compare_with_bare_loop(bench, *display, "crowd", crowd_of(bench.stage_of("millpond"), 2000));

    App app(bench.console.game, *display, {.keeps_user_data = false});
    Session& session =
        show<BattleScreen>(app, battle_at_wave(bench.stage_of("warren"), 2), BattleExtras{}).battle().session;
    const auto frame = [&] { return timed_frame(*display, [&] { app.frame(frame_seconds); }); };
    frame();
    session.set_speed(fastest_fixed_speed);
    std::vector<double> times;
    const Ticks first_tick = session.match().tick;
    while (session.is_running() && times.size() < 300) times.push_back(frame());
    bench.print("fast_median_frame_ms", 1000 * median_of(times));
    bench.print("fast_slowest_frame_ms", 1000 * std::ranges::max(times));
    bench.print("fast_ticks_per_frame",
                static_cast<double>(session.match().tick - first_tick) / static_cast<double>(times.size()));
}

void bench_editor(const Bench& bench) {
    const std::unique_ptr<Display> display = open_display();
    App app(bench.console.game, *display, {.keeps_user_data = false});
    Editor& editor =
        show<EditorScreen>(app, MapHome(bench.console.game, MapSource{long_route_text(2000), {}, nullptr})).editor();
    std::vector<double> idle;
    std::vector<double> editing;
    for (int round = 0; round < rounds; ++round) {
        for (int frame = 0; frame < 2 * frames_per_round; ++frame)
            idle.push_back(timed_frame(*display, [&] { app.frame(frame_seconds); }));
        for (int frame = 0; frame < frames_per_round; ++frame)
            editing.push_back(timed_frame(*display, [&] {
                editor.document.change_text("edit.tunnel",
                                            set_underground(editor.map(), {frame + 2, 2 * round + 1}, true));
                app.frame(frame_seconds);
            }));
    }
    bench.print("editor_idle_frame_ms", 1000 * median_of(idle));
    bench.print("editor_edit_frame_ms", 1000 * median_of(editing));
    bench.print("editor_frame_ratio", median_of(idle) / median_of(editing));
}

}  // namespace ww
