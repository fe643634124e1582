#include "game/sim/maze_walk.hpp"
#include "game/sim/step.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

constexpr std::string_view yard = "..... S...G .....";

std::int32_t cost_from(const Match& match, Cell cell) { return match.boards.front().field->distance(cell); }

/// Bellman and Ford's search, straight from the rules' words, and from the towers and rubble instead of the field.
Grid<std::int32_t> costs_by_relaxing(const Match& match) {
    const Layout& layout = match.stage->map->layout;
    Grid<std::uint8_t> blocked = layout.obstacles();
    for (const Tower& tower : match.boards.front().towers) blocked[tower.cell] = 1;
    for (const Cell cell : match.boards.front().rubble) blocked[cell] = 1;
    std::map<Cell, Cell> exits;
    for (const FlowField::Portal& portal : layout.portals()) exits[portal.entry] = portal.exit;

    Grid<std::int32_t> costs(blocked.width(), blocked.height(), FlowField::unreachable);
    const auto best_from = [&](Cell cell) {
        if (layout.ground[cell] == Ground::goal) return 0;
        if (exits.contains(cell)) return costs[exits[cell]];
        std::int32_t best = FlowField::unreachable;
        for (const Cell way : directions) {
            const Cell next{cell.x + way.x, cell.y + way.y};
            if (blocked.value_or(next, 1) + blocked.value_or({next.x, cell.y}, 1) +
                    blocked.value_or({cell.x, next.y}, 1) ==
                0)
                best = std::min(best, costs[next] + (way.x * way.y == 0 ? 10 : 14));
        }
        return best;
    };
    for (Grid<std::int32_t> before; before != costs;) {
        before = costs;
        costs.for_each_cell(
            [&](Cell cell) { costs[cell] = blocked[cell] == 0 ? best_from(cell) : FlowField::unreachable; });
    }
    return costs;
}

void meddle(Match& match, Random& random) {
    const Cell cell{random.below(match.stage->map->width()), random.below(match.stage->map->height())};
    const Command command =
        match.boards.front().tower_at(cell) != nullptr ? Command{Sell{cell}} : Command{Build{cell, 0}};
    Events events;
    if (!check(match, command)) ww::apply(match, command, events);
}

}  // namespace

TEST_CASE("the way goes round the towers, cuts no corner, and may never be sealed", "[sim]") {
    Match match = sandbox_on(maze_of(yard), "build 2 1 wall");
    CHECK(cost_from(match, {0, 1}) == 14 + 10 + 10 + 14);
    give(match, "build 2 0 wall");
    CHECK(refusal_of(match, "build 2 2 wall") == "refused.seals");
    // Two towers that touch at a corner leave no gap.
    CHECK(refusal_of(match, "build 3 2 wall") == "refused.seals");
    CHECK(refusal_of(match, "build 0 1 wall") == "refused.road");
    CHECK(refusal_of(match, "build 2 1 wall") == "refused.taken");
    give(match, "sell 2 1");
    CHECK(cost_from(match, {0, 1}) == 40);
}

TEST_CASE("every spawn must keep its way, and creeps come from each in turn", "[sim]") {
    Match match = sandbox_on(maze_of("S.... ####G S...."), "spawn walker 2 0");
    CHECK(refusal_of(match, "build 3 2 wall") == "refused.seals");
    run_for(match, 1);
    CHECK(cell_at(creeps_of(match)[0].position) == Cell{0, 0});
    CHECK(cell_at(creeps_of(match)[1].position) == Cell{0, 2});
}

TEST_CASE("creeps walk the way, and cost their own lives at the gate", "[sim]") {
    Match match(maze_of(yard), {.test_play = true});
    give(match, "build 2 1 wall; spawn tank");
    const Events events = run_until_quiet(match);
    CHECK(match.tick == 4800 / 50);
    CHECK(cell_at(first_of(events, EventKind::leak).at) == Cell{4, 1});
    CHECK(match.boards.front().lives == 5 - 3);
}

TEST_CASE("no tower is built on a creep or round one, and a creep turns at once", "[sim]") {
    Match match = sandbox_on(maze_of("S......G .#####.. ........"), "spawn walker");
    run_for(match, 25);
    CHECK(refusal_of(match, "build 3 0 wall") == "refused.creep");
    give(match, "build 5 0 wall");
    CHECK(refusal_of(match, "build 1 0 wall") == "refused.traps");
    run_for(match, 1);
    CHECK(creeps_of(match).front().position == Point{3000 - 100, 500});
}

TEST_CASE("a tower sold among creeps leaves rubble, which can be built on and goes with them", "[sim]") {
    Match match = sandbox_on(maze_of(yard), "build 2 1 wall; build 2 0 wall; spawn walker");
    run_for(match, 1);
    give(match, "sell 2 1; sell 2 0; build 2 0 wall");
    CHECK(match.boards.front().rubble == std::vector<Cell>{{2, 1}});
    CHECK(cost_from(match, {0, 1}) == 48);
    run_until_quiet(match);
    CHECK(cost_from(match, {0, 1}) == 40);
}

TEST_CASE("ground hurts, hastens and slows walkers, but not fliers", "[sim]") {
    const auto crossing = [](std::string_view rows, const std::string& creep) {
        Match match = sandbox_on(maze_of(rows), "spawn " + creep);
        run_until_quiet(match);
        return std::pair(match.tick, match.boards.front().total_damage());
    };
    CHECK(crossing("S....G", "tank") == std::pair<Ticks, std::int64_t>(100, 0));
    CHECK(crossing("S.>>.G", "tank").first == 60 + 20);
    CHECK(crossing("S.~~.G", "tank").first == 60 + 80);
    CHECK(crossing("S.!!.G", "tank").second == 2 * 1000 / 10);
    CHECK(crossing("S!~~!G", "bird") == std::pair<Ticks, std::int64_t>(50, 0));
}

TEST_CASE("a wormhole carries creeps, and the shortest way counts it", "[sim]") {
    Match match =
        sandbox_on(maze_of("..S.......G", R"("wormholes": [{"entry": [0, 0], "exit": [9, 0]}],)"), "spawn walker");
    CHECK(refusal_of(match, "build 9 0 wall") == "refused.road");
    const Events events = run_until_quiet(match);
    CHECK(match.tick == 30);
    CHECK(cell_at(first_of(events, EventKind::warp).target) == Cell{9, 0});
}

TEST_CASE("a maelstrom's centre is impassable, and it hastens what goes with its spin", "[sim]") {
    const auto ticks = [](std::string_view clockwise) {
        Match match = sandbox_on(
            maze_of("S.....G .......", R"("maelstroms": [{"centre": [3, 1], "radius": 1, "spin": 50, "clockwise": )" +
                                           std::string(clockwise) + "}],"),
            "spawn tank");
        CHECK(match.boards.front().field->is_blocked({3, 1}));
        run_until_quiet(match);
        return match.tick;
    };
    // One of the six cells is crossed at 150% or at 50% of the speed.
    CHECK(std::abs(ticks("true") - (100 + 13)) <= 1);
    CHECK(ticks("false") == 100 + 40);
}

TEST_CASE("the walk is always as short as an independent search finds", "[sim]") {
    for_many_seeds(80, [](Random& random) {
        Match match(random_maze(random), {.sandbox = true});
        for (int move = 0; move < 30; ++move) meddle(match, random);
        const FlowField& field = *match.boards.front().field;
        const Grid<std::int32_t> costs = costs_by_relaxing(match);
        costs.for_each_cell([&](Cell cell) { REQUIRE(field.distance(cell) == costs[cell]); });

        for (const Cell spawn : match.stage->maze->spawns) {
            const std::vector<Cell> way = field.way_from(spawn);
            std::int32_t walked = 0;
            for (std::size_t at = 1; at < way.size(); ++at)
                if (field.landing(way[at - 1]) == way[at - 1])
                    walked += way[at].x != way[at - 1].x && way[at].y != way[at - 1].y ? 14 : 10;
            REQUIRE(walked == costs[spawn]);
        }
    });
}

TEST_CASE("no sequence of commands traps a creep or keeps it pacing", "[sim]") {
    for_many_seeds(60, [](Random& random) {
        Match match = sandbox_on(random_maze(random), "spawn walker 4 7");
        const Board& board = match.boards.front();
        // Each cell can be blocked once, and each time costs a creep one walk over all cells at most, at a tenth of its
        // speed.
        const std::int64_t cells = std::ssize(match.stage->map->cells.values());
        const std::int64_t longest = cells * cells * 140;
        while (!board.is_quiet()) {
            run_for(match, 1);
            meddle(match, random);
            for (const Creep& creep : creeps_of(match)) {
                const auto [from, to] = move_of(creep);
                const bool in_the_open = !board.field->is_blocked(from) && !board.field->is_blocked(to) &&
                                         !board.field->is_blocked({from.x, to.y}) &&
                                         !board.field->is_blocked({to.x, from.y});
                if (!in_the_open || !board.field->reaches_goal(to) || match.tick > longest)
                    FAIL("creep " << creep.id << " at tick " << match.tick);
            }
        }
        REQUIRE(board.leaks == 4);
    });
}

}  // namespace ww::testing
