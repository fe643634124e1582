#include "engine/core/text.hpp"
#include "game/sim/targeting.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// Creeps stand on 0,0 for a long time.
Match waiting_room(std::string_view commands) {
    Match match(stage_of(repeated("0,0\n", 200)), {.sandbox = true});
    give(match, commands);
    return match;
}

std::vector<Ticks> ticks_of(const Events& events, EventKind kind) {
    std::vector<Ticks> ticks;
    for (const Event& event : events)
        if (event.kind == kind) ticks.push_back(event.tick);
    return ticks;
}

/// The rules' own words, by a look at every creep.
CreepId target_by_plain_scan(const Match& match, Point from, std::int32_t range, Aim aim) {
    std::optional<std::pair<std::int64_t, CreepId>> best;
    match.boards.front().creeps.for_each([&](const Creep& creep, PlaceId place) {
        if (creep.is_hidden() || distance_squared(creep.position, from) > squared(range)) return;
        const std::int64_t way_left = match.stage->routes.legs[place].way_left - creep.step;
        const std::array<std::int64_t, 6> to_be_least{way_left,
                                                      -way_left,
                                                      -creep.health,
                                                      creep.health,
                                                      distance_squared(creep.position, from),
                                                      -creep.steps_per_tick};
        const std::pair candidate(to_be_least[static_cast<std::size_t>(aim)], creep.id);
        if (!best || candidate < *best) best = candidate;
    });
    return best ? best->second : 0;
}

}  // namespace

TEST_CASE("the index finds the same target as a scan of every creep", "[sim]") {
    for_many_seeds(60, [](Random& random) {
        Match match(stage_of(random_map_text(random)), {.sandbox = true});
        Events events;
        for (int round = 0; round < 40; ++round) {
            for (int move = 0; move < 4; ++move)
                if (const Command command = random_command(random, match); !check(match, command))
                    ww::apply(match, command, events);
            run_for(match, 5);
            const Point from{random.below(34'000) - 1000, random.below(34'000) - 1000};
            const std::int32_t range = 50 * random.below(400);
            for (std::size_t aim = 0; aim < aim_names.size(); ++aim) {
                const Sighting found =
                    pick_target(*match.stage, match.boards.front().creeps, {from, range}, static_cast<Aim>(aim));
                REQUIRE((found ? found.creep->id : 0) ==
                        target_by_plain_scan(match, from, range, static_cast<Aim>(aim)));
            }
        }
    });
}

TEST_CASE("first is the creep with the least way left, not the one that has come furthest", "[sim]") {
    Match match(stage_of("0,0 start goto LONG\n1,0 start\n1,0\n1,0 end\n0,0 LONG\n" + repeated("0,0\n", 20)),
                {.sandbox = true});
    give(match, "spawn titan 2 10");
    run_for(match, 12);
    CHECK(pick_target(*match.stage, match.boards.front().creeps, {centre_of({0, 1}), 2000}, Aim::first).creep->id == 2);
    CHECK(pick_target(*match.stage, match.boards.front().creeps, {centre_of({0, 1}), 2000}, Aim::last).creep->id == 1);
}

TEST_CASE("a tower fires once per reload, and range includes its edge", "[sim]") {
    Match match = waiting_room("build 0 1 basic; spawn colossus");
    CHECK(ticks_of(run_for(match, 40), EventKind::fire) == std::vector{0, 13, 26, 39});
    Match edge = waiting_room("build 3 4 ultimate; build 4 4 ultimate; spawn colossus");
    run_for(edge, 1);
    CHECK(edge.boards.front().total_damage() == 25'000);
}

TEST_CASE("after the first wave a new tower waits a reload, and an upgrade keeps the running one", "[sim]") {
    Match match(stage_of(repeated("0,0\n", 200), with_waves({{"titan", 1}})), {});
    give(match, "wave");
    run_for(match, 5);
    give(match, "build 0 1 basic");
    run_for(match, 3);
    give(match, "upgrade 0 1");
    CHECK(ticks_of(run_for(match, 30), EventKind::fire) == std::vector{5 + 13, 5 + 26});
}

TEST_CASE("a lock keeps the target that the aim would drop", "[sim]") {
    const bool locked = GENERATE(false, true);
    Match match = waiting_room(std::string("build 0 1 basic; target 0 1 strongest; spawn brute; lock 0 1 ") +
                               (locked ? "on" : "off"));
    run_for(match, 1);
    give(match, "spawn titan");
    run_for(match, 13);
    CHECK(creeps_of(match).front().health == 80'000 - (locked ? 50 : 25));
}

TEST_CASE("splash falls off evenly to its radius, and spares tunnels", "[sim]") {
    // Four starts with a wait each: on the target, a cell away, two cells away, and underground a cell away.
    const auto lane = [](const std::string& cell) { return cell + " start\n" + cell + "\n" + cell + " end\n"; };
    Match match(stage_of(lane("5,5") + lane("6,5") + lane("7,5") + lane(" 5,6")), {.sandbox = true});
    give(match, "build 4 5 splash; upgrade 4 5; spawn brute 4 0");
    run_for(match, 1);
    std::vector<Health> damage;
    for (const Creep& creep : creeps_of(match)) damage.push_back(80'000 - creep.health);
    // 200 damage, losing 70% at 1.75 cells: 40% at one cell.
    CHECK(damage == std::vector{200, 120, 0, 0});
}

TEST_CASE("a slow rounds down, and wears off before the move of its last update", "[sim]") {
    Match match = waiting_room("build 0 1 slow; spawn grub");
    run_for(match, 1);
    give(match, "sell 0 1");
    CHECK(creeps_of(match).front().steps_per_tick == 45);
    run_for(match, 38);
    CHECK(creeps_of(match).front().step == 39 * 45 % 1000);
    run_for(match, 1);
    CHECK(creeps_of(match).front().step == (39 * 45 + 65) % 1000);
}

TEST_CASE("slows do not stack: the strongest holds, and a weaker hit renews it", "[sim]") {
    Match match = waiting_room("build 0 1 slow; upgrade 0 1; upgrade 0 1; build 1 0 slow; spawn racer");
    run_for(match, 1);
    give(match, "sell 0 1");
    run_for(match, 200);
    CHECK(creeps_of(match).front().steps_per_tick == 55);
    Match immune = waiting_room("build 0 1 slow; spawn wisp");
    run_for(immune, 5);
    CHECK(creeps_of(immune).front().steps_per_tick == 65);
}

TEST_CASE("a rocket starts at a twentieth of a cell a tick, and gains a fifth of that", "[sim]") {
    // 50 + 60 + … + 190 is 1,800 millicells in 15 ticks; the 16th covers the last 200.
    Match match = waiting_room("build 0 2 rocket; spawn colossus");
    CHECK(ticks_of(run_for(match, 30), EventKind::boom) == std::vector{15});
}

TEST_CASE("a rocket whose target dies takes the nearest creep, or vanishes", "[sim]") {
    const bool another = GENERATE(false, true);
    Match match = waiting_room("build 0 2 rocket; spawn mite");
    run_for(match, 2);
    give(match, "sell 0 2; build 0 1 ultimate");
    if (another) give(match, "target 0 1 weakest; spawn titan");
    CHECK(count_of(run_for(match, 30), EventKind::boom) == (another ? 1 : 0));
    CHECK(match.boards.front().shots.empty());
}

TEST_CASE("a kill pays once, and damage counts only the health that was there", "[sim]") {
    Match match = waiting_room("build 0 1 ultimate; build 1 0 ultimate; spawn grub");
    run_for(match, 3);
    const Board& board = match.boards.front();
    CHECK(board.kills == 1);
    CHECK(board.gold == 200 + 10);
    CHECK(board.total_damage() == 700);
    CHECK(board.towers.front().kills == 1);
}

}  // namespace ww::testing
