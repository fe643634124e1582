#include "game/cli/bench.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/run/command_run.hpp"
#include "game/run/verify.hpp"
#include "game/sim/maze_building.hpp"
#include "game/sim/step.hpp"

namespace ww {
namespace {

constexpr double frames_per_second = 60;

/// Scattered rock, with spawns down the left edge and the goal on the right.
SharedStage rocky_maze(const Bench& bench, Cell size) {
    Map map = blank_map(size, "", *bench.console.game.tables[Mode::maze]);
    Grid<Ground>& ground = map.layout.ground;
    ground.for_each_cell([&](Cell cell) {
        if (cell.x % 2 == 1 && cell.y % 2 == 1 && Random::at(cell.x, cell.y, 0).below(3) == 0)
            ground[cell] = Ground::rock;
    });
    for (std::int32_t spawn = 0; spawn < 4; ++spawn) ground[{0, (2 * spawn + 1) * size.y / 8}] = Ground::spawn;
    ground[{size.x - 1, size.y / 2}] = Ground::goal;
    map.follow_layout();
    return std::make_shared<const Stage>(std::make_shared<const Map>(std::move(map)), bench.console.game.tables);
}

using Work = std::function<void()>;

/// The two take turns, so that whatever else the machine is doing slows both.
double ratio_of(const Work& work, const Work& yardstick) {
    double best = std::numeric_limits<double>::max();
    double best_yardstick = best;
    for (int round = 0; round < 7; ++round) {
        best = std::min(best, Bench::best_seconds(1, work));
        best_yardstick = std::min(best_yardstick, Bench::best_seconds(1, yardstick));
    }
    return best / best_yardstick;
}

Work ticks_of(Match match, Ticks ticks) {
    return [start = std::move(match), ticks] {
        Match copy = start;
        Events events;
        for (Ticks tick = 0; tick < ticks; ++tick, events.clear()) step(copy, events);
    };
}

constexpr int hovered_cells = 20;

/// Pointing at cells: the check, the maze with the tower in it, and the new ways.
Work hovering(const Bench& bench, Cell size) {
    return [match = Match(rocky_maze(bench, size), {}), size] {
        Random random;
        // As in the window, each preview lasts until the next one is there.
        std::optional<FlowField> preview;
        for (int count = 0; count < hovered_cells; ++count) {
            const Cell cell{2 + 2 * random.below(size.x / 2 - 2), 2 * random.below(size.y / 2)};
            static_cast<void>(check(match, {Build{cell, 0}}));
            preview = match.boards.front().field->with(std::array{cell}, true);
            for (const Cell spawn : match.stage->maze->spawns) static_cast<void>(preview->way_from(spawn));
        }
    };
}

constexpr Ticks horde_ticks = 200;

Work classic_horde(const Bench& bench) {
    Session session = Bench::crowded_sandbox(bench.stage_of("meadow"), 1, 4, Playthrough::Keep::commands_only);
    for (int stream = 0; stream < 10; ++stream)
        session.submit({Spawn{session.match().tables().find_creep("colossus").value_or(0), spawn_count_limit, 1}});
    while (session.match().tick < 1000) session.step();
    return ticks_of(session.match(), horde_ticks);
}

/// 181 top towers beside the ways, and a steady stream of creeps too tough for them. A tenth are healers.
Work maze_horde(const Bench& bench, Cell size, std::int32_t creeps) {
    constexpr std::size_t towers = 181;
    Match match(rocky_maze(bench, size), {.sandbox = true});
    const Tables& tables = match.tables();
    Board& board = match.boards.front();
    Events events;
    for (std::size_t along = 4; board.towers.size() < towers && along < static_cast<std::size_t>(size.x); ++along) {
        for (const Cell spawn : match.stage->maze->spawns) {
            const std::vector<Cell> way = board.field->way_from(spawn);
            const Cell beside{way[along].x, way[along].y + (along % 2 == 0 ? 2 : -2)};
            const Command build{
                Build{beside, static_cast<RowId>(1 + board.towers.size() % (tables.towers.size() - 1))}};
            if (board.towers.size() == towers || check(match, build)) continue;
            ww::apply(match, build, events);
            while (!check(match, {Upgrade{beside}})) ww::apply(match, {Upgrade{beside}}, events);
        }
    }
    // They all come in while the first are still under the towers.
    constexpr Ticks coming_in = 500;
    for (std::int32_t stream = 0; stream < 20; ++stream)
        board.spawners.push_back({.spacing = coming_in * 20 / creeps,
                                  .left = creeps / 20,
                                  .health = health_limit / 2,
                                  .kind = tables.find_creep(stream % 10 == 0 ? "shaman" : "scuttler").value_or(0)});
    while (match.tick < coming_in) step(match, events);

    return ticks_of(match, horde_ticks);
}

/// The whole of a game of the bot's, played again from its commands.
double replayed_tick_seconds(const SharedStage& stage) {
    Session session(stage, {}, Category::casual, Playthrough::Keep::commands_only);
    session.start_bot({});
    CommandRun{}.play(session);
    const Replay replay = Replay::of(session);
    return Bench::best_seconds(10, [&] { verify(replay, Playthrough::Keep::commands_only); }) / replay.result.ticks;
}

/// Each board has the same towers, and gets the same stream of creeps.
Work boards(const SharedStage& stage, BoardId players) {
    const Match model = Bench::crowded_sandbox(stage, 5, 2, Playthrough::Keep::commands_only).match();
    Match match(stage, {.players = players});
    const RowId kind = stage->tables->find_creep("creeper").value_or(0);
    for (Board& board : match.boards) {
        board.towers = model.boards.front().towers;
        board.waves.begun = true;
        board.spawners.push_back(
            {.spacing = 10, .left = spawn_count_limit, .health = stage->tables->creeps[kind].health / 4, .kind = kind});
        board.lives = lives_limit;
    }
    return ticks_of(match, 30'000);
}

}  // namespace

void bench_modes(const Bench& bench) {
    constexpr Cell square{128, 128};
    constexpr Cell ten_squares{405, 405};
    const auto frames_of = [](const Work& hover) {
        return Bench::best_seconds(5, hover) / hovered_cells * frames_per_second;
    };
    bench.print("hover_long_frames", frames_of(hovering(bench, {375, 15})));
    bench.print("hover_square_frames", frames_of(hovering(bench, square)));
    bench.print("hover_cells_ratio", ratio_of(hovering(bench, ten_squares), hovering(bench, square)));

    const Work horde = maze_horde(bench, square, 10'000);
    bench.print("maze_horde_ratio", ratio_of(horde, classic_horde(bench)));
    bench.print("maze_creeps_ratio", ratio_of(horde, maze_horde(bench, square, 1000)));
    bench.print("maze_cells_ratio", ratio_of(maze_horde(bench, ten_squares, 10'000), horde));

    double slowest = 0;
    for (const Path& level : list_files(bench.console.game.built_in_maps / "road"))
        slowest = std::max(slowest, replayed_tick_seconds(bench.stage_of(to_utf8(level.stem()))));
    bench.print("road_ratio", usual_tick_seconds(bench) / slowest);

    const SharedStage meadow = bench.stage_of("meadow");
    bench.print("versus_ratio", ratio_of(boards(meadow, board_limit), boards(meadow, 1)));
}

}  // namespace ww
