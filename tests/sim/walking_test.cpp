#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::vector<Cell> exits_taken(const std::string& map, std::string_view commands) {
    Match match(stage_of(map), {.sandbox = true});
    give(match, commands);
    std::vector<Cell> exits;
    for (const Event& event : run_until_quiet(match))
        if (event.kind == EventKind::leak) exits.push_back(cell_at(event.at));
    return exits;
}

}  // namespace

TEST_CASE("every segment takes the same time, whatever its length", "[sim]") {
    for_many_seeds(30, [](Random& random) {
        const int segments = 2 + random.below(60);
        std::string text;
        for (int index = 0; index < segments; ++index) text += std::to_string(random.below(3) * 7) + ",4\n";
        const CreepRow& creep = classic_tables()->creeps[random.next() % 16];
        Match match(stage_of(text), {.sandbox = true});
        give(match, "spawn " + creep.id);
        run_until_quiet(match);
        REQUIRE(match.tick == ((segments - 1) * 1000 + creep.steps_per_tick - 1) / creep.steps_per_tick);
    });
}

TEST_CASE("forks and starts are taken in turn", "[sim]") {
    constexpr Cell a{1, 0};
    constexpr Cell b{0, 1};
    CHECK(exits_taken("0,0 goto A,A,B\n1,0 A end\n0,1 B end\n", "spawn mite 5 3") == std::vector{a, a, b, a, a});
    CHECK(exits_taken("0,0 start\n1,0 end\n0,0 start\n0,1 end\n", "spawn mite 3 3") == std::vector{a, b, a});
}

TEST_CASE("a creep is hidden while the nearer end of its step is underground", "[sim]") {
    Match match(stage_of("0,0\n 1,0\n2,0\n3,0\n"), {.sandbox = true});
    give(match, "spawn racer");
    // A racer gains 100 steps a tick.
    for (int tick = 1; tick < 30; ++tick) {
        run_for(match, 1);
        CHECK(creeps_of(match).front().is_hidden() == (tick >= 5 && tick < 15));
        CHECK(creeps_of(match).front().position == Point{500 + 100 * tick, 500});
    }
}

TEST_CASE("a creep heals each tick, up to its full health", "[sim]") {
    Match match(stage_of(repeated("0,0\n", 50)), {.sandbox = true});
    give(match, "build 0 1 basic; spawn sprout");
    run_for(match, 2);
    CHECK(creeps_of(match).front().health == 6000 - 25 + 2 * 3);
    run_for(match, 10);
    CHECK(creeps_of(match).front().health == 6000);
}

TEST_CASE("each leg's share of the traffic follows the weights", "[sim]") {
    const SharedStage stage = stage_of("0,0 goto A,B,A,A\n1,0 A goto C\n0,1 B\n1,1 C\n2,1\n");
    std::map<Cell, std::int64_t> arriving;
    const std::vector<std::int64_t> shares = leg_shares(stage->routes);
    for (std::size_t leg = 0; leg < shares.size(); ++leg) arriving[cell_at(stage->routes.legs[leg].to)] += shares[leg];
    CHECK(arriving[{1, 0}] == all_traffic * 3 / 4);
    CHECK(arriving[{0, 1}] == all_traffic / 4);
    CHECK(arriving[{2, 1}] == all_traffic);
}

}  // namespace ww::testing
