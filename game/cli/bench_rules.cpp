#include "engine/core/random.hpp"
#include "game/cli/bench.hpp"
#include "game/run/command_run.hpp"
#include "game/run/verify.hpp"
#include "game/script/script.hpp"
#include "game/sim/step.hpp"
#include "game/workshop/report.hpp"

/// The benchmarks that draw nothing.
namespace ww {
namespace {

constexpr Ticks half_an_hour = 30 * 60 * ticks_per_second;
constexpr double bytes_per_megabyte = 1e6;

void run_ticks(Session& session, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        session.step();
        session.events().clear();
    }
}

double seconds_per_tick(const Bench& bench, std::size_t stride, int level, const Spawn& spawn, int spawners,
                        Ticks ticks, std::string_view script = {}) {
    const SharedStage stage = bench.stage_of("meadow");
    const double seconds = Bench::best_seconds(3, [&] {
        Session session = Bench::crowded_sandbox(stage, stride, level, Playthrough::Keep::commands_only);
        for (int spawner = 0; spawner < spawners; ++spawner) session.submit({spawn});
        if (!script.empty())
            std::make_shared<Script>(bench.console.game, 0, Script::Listener{})->run(session, script, "bench");
        run_ticks(session, ticks);
    });
    return seconds / ticks;
}

/// The commands and the ticks, and nothing else: no hashes and no history.
void simulate_plainly(const Replay& replay) {
    Match match(replay.stage, replay.options);
    Events events;
    for (auto next = replay.commands.begin(); match.tick < replay.result.ticks; events.clear()) {
        for (; next != replay.commands.end() && next->tick == match.tick; ++next)
            ww::apply(match, next->command, events);
        step(match, events);
    }
}

RowId creep_called(const Bench& bench, std::string_view id) {
    return bench.console.game.tables[Mode::classic]->find_creep(id).value_or(0);
}

}  // namespace

double usual_tick_seconds(const Bench& bench) {
    return seconds_per_tick(bench, 5, 2, {creep_called(bench, "creeper"), spawn_count_limit, 10}, 1, 200'000);
}

void bench_sim(const Bench& bench) {
    bench.print("usual_speed", 1 / (usual_tick_seconds(bench) * ticks_per_second));
    const Spawn stream{creep_called(bench, "creeper"), spawn_count_limit, 10};
    double plain = std::numeric_limits<double>::max();
    double scripted = plain;
    for (int round = 0; round < 10; ++round) {
        plain = std::min(plain, seconds_per_tick(bench, 5, 2, stream, 1, 30'000));
        scripted = std::min(scripted, seconds_per_tick(bench, 5, 2, stream, 1, 30'000, "function on_tick() end"));
    }
    bench.print("script_ratio", scripted / plain);
    const Spawn giants{creep_called(bench, "colossus"), spawn_count_limit, 1};
    bench.print("horde_speed", 1 / (seconds_per_tick(bench, 1, 4, giants, 10, 2000) * ticks_per_second));
    const SharedStage stage = bench.stage_of("meadow");
    bench.print("bot_game_ms", 1000 * Bench::best_seconds(5, [&] {
                                   Session session(stage, {}, Category::casual, Playthrough::Keep::commands_only);
                                   session.start_bot({});
                                   CommandRun{}.play(session);
                               }));
}

void bench_runs(const Bench& bench) {
    // A cautious bot takes a little over half an hour on this map.
    Session session(bench.stage_of("warren"), {}, Category::casual);
    session.start_bot({Tempo::cautious, {}});
    run_ticks(session, half_an_hour);
    const Replay replay = Replay::of(session);
    const Ticks ticks = replay.result.ticks;
    bench.print("run_minutes", static_cast<double>(ticks) / ticks_per_second / 60);

    double plain = std::numeric_limits<double>::max();
    double verifying = plain;
    for (int round = 0; round < 25; ++round) {
        plain = std::min(plain, Bench::best_seconds(1, [&] { simulate_plainly(replay); }));
        verifying =
            std::min(verifying, Bench::best_seconds(1, [&] { verify(replay, Playthrough::Keep::commands_only); }));
    }
    bench.print("verify_ratio", verifying / plain);

    double snapshots = 0;
    double slowest_seek = 0;
    constexpr int samples = 200;
    Random random{1};
    for (int sample = 0; sample < samples; ++sample) {
        const Ticks tick = random.below(ticks);
        const Stopwatch stopwatch;
        session.seek(tick);
        slowest_seek = std::max(slowest_seek, stopwatch.seconds());
        std::vector<Match> kept;
        snapshots += Bench::best_seconds(3, [&] { kept.push_back(session.match()); });
    }
    bench.print("snapshot_ticks", snapshots / samples / (plain / ticks));
    bench.print("slowest_seek_frames", slowest_seek * 60);
    bench.print("rewind_megabytes",
                static_cast<double>(session.playthrough().history().snapshot_bytes()) / bytes_per_megabyte);

    Session endless = Bench::crowded_sandbox(bench.stage_of("meadow"), 2, 2, Playthrough::Keep::history);
    endless.submit({Spawn{creep_called(bench, "colossus"), spawn_count_limit, 4}});
    std::size_t most_bytes = 0;
    for (int part = 0; part < 1000; ++part) {
        run_ticks(endless, 20 * half_an_hour / 1000);
        most_bytes = std::max(most_bytes, endless.playthrough().history().snapshot_bytes());
    }
    bench.print("long_rewind_megabytes", static_cast<double>(most_bytes) / bytes_per_megabyte);
}

void bench_report(const Bench& bench) {
    const SharedStage stage = bench.stage_of("meadow");
    const auto seconds_on = [&](unsigned threads) {
        return Bench::best_seconds(2, [&] {
            const ReportJob job(stage, Difficulty::normal, 100, threads);
            while (!job.progress().wait_briefly()) {
            }
        });
    };
    const double two_threads = seconds_on(2);
    bench.print("report_seconds", two_threads);
    bench.print("report_two_cores", seconds_on(1) / two_threads);
}

}  // namespace ww
