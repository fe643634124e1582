#include "game/run/summary.hpp"
#include "game/sim/wave_flow.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

SharedStage lane() { return maze_of("............ S..........G ............"); }

std::int64_t damage_after(std::string_view commands, Ticks ticks) {
    Match match = sandbox_on(lane(), commands);
    run_for(match, ticks);
    return match.boards.front().total_damage();
}

}  // namespace

TEST_CASE("maze towers shoot and are paid, climb a line of any depth, and sell for three quarters", "[sim]") {
    Match match(lane(), {.test_play = true});
    give(match, "build 1 0 gun; spawn walker");
    const Events events = run_until_quiet(match);
    CHECK(first_of(events, EventKind::kill).tick == 20);
    CHECK(match.boards.front().gold == 100 - 20 + 3);
    give(match, "upgrade 1 0; upgrade 1 0; upgrade 1 0; upgrade 1 0");
    CHECK(refusal_of(match, "upgrade 1 0") == "refused.top_level");
    give(match, "sell 1 0");
    CHECK(match.boards.front().gold == 83 - 23 + 43 * 3 / 4);
}

TEST_CASE("another tower takes a bare wall's place, for the wall's refund", "[sim]") {
    Match match(lane(), {});
    give(match, "build 5 1 wall; build 5 1 gun");
    CHECK(match.boards.front().towers.size() == 1);
    CHECK(match.boards.front().gold == 100 - 4 + 3 - 20);
    CHECK(match.boards.front().field->is_blocked({5, 1}));
    CHECK(refusal_of(match, "build 5 1 bow") == "refused.taken");
}

TEST_CASE("a reload that is no whole number of ticks carries its remainder", "[sim]") {
    CHECK(damage_after("build 2 0 gun; upgrade 2 0; spawn medic", 50) == 50 * 10 * 10 / 25);
}

TEST_CASE("armour comes off every hit, down to 1", "[sim]") {
    CHECK(damage_after("build 1 0 gun; spawn tank", 1) == 10 - 4);
    CHECK(damage_after("build 1 0 gun; spawn fortress", 1) == 1);
}

TEST_CASE("a beam hits at once, and an arrow when it has caught up", "[sim]") {
    CHECK(damage_after("build 0 0 gun; spawn medic", 1) == 10);
    CHECK(damage_after("build 4 0 bow; spawn medic", 10) == 0);
    CHECK(damage_after("build 4 0 bow; spawn medic", 25) == 10);
}

TEST_CASE("splash catches a crowd, and a blob splits into creeps of its wave", "[sim]") {
    CHECK(damage_after("build 1 0 bomb; spawn medic 3 0", 1) == 3 * 30);

    Match match(lane(), {});
    give(match, "build 1 0 bomb; wave; wave");
    const Events events = run_for(match, 1);
    CHECK(count_of(events, EventKind::kill) == 2);
    CHECK(first_of(events, EventKind::split).amount == 3);
    CHECK(creeps_of(match).size() == 3);
    CHECK(match.boards.front().waves.cleared() == 1);
    run_until_quiet(match);
    CHECK(match.boards.front().leaks == 3);
    CHECK(match.boards.front().waves.cleared() == 2);
}

TEST_CASE("a chain jumps to other creeps, weaker each time, and a slow holds its time", "[sim]") {
    CHECK(damage_after("build 1 0 coil; spawn medic 4 0", 1) == 16 + 8 + 4);
    CHECK(damage_after("build 1 0 coil; spawn medic", 1) == 16);
    Match match = sandbox_on(lane(), "build 5 0 ice; spawn walker");
    run_until_quiet(match);
    CHECK(match.tick == 11'000 / 50);
}

TEST_CASE("a healer mends the others, and not itself", "[sim]") {
    Match match = sandbox_on(lane(), "build 1 0 bomb; spawn tank; spawn medic");
    run_for(match, 40);
    CHECK(creeps_of(match)[0].health == 1000 - 26 + 2 * 4);
    CHECK(creeps_of(match)[1].health == 500 - 30);
}

TEST_CASE("fliers ignore the maze, and only some towers reach them", "[sim]") {
    Match match = sandbox_on(lane(), "build 5 1 wall; build 5 0 bomb; spawn bird");
    run_until_quiet(match);
    CHECK(match.tick == 11'000 / 100);
    CHECK(match.boards.front().total_damage() == 0);
    CHECK(damage_after("build 1 0 flak; spawn bird", 1) == 30);
    CHECK(damage_after("build 1 0 flak; spawn walker", 50) == 0);
}

TEST_CASE("in a maze each targeting mode picks what it says", "[sim]") {
    const auto [aim, expected] = GENERATE(
        table<std::string, CreepId>({{"first", 1}, {"last", 4}, {"strongest", 2}, {"weakest", 4}, {"closest", 3}}));
    Match match = sandbox_on(lane(), "spawn medic");
    for (const char* next : {"spawn tank", "spawn medic", "spawn walker"}) {
        run_for(match, 20);
        give(match, next);
    }
    run_for(match, 1);
    give(match, "build 1 0 gun; target 1 0 " + aim);
    run_for(match, 1);
    CHECK(match.boards.front().towers.front().target == expected);
}

TEST_CASE("the build phase's clock runs once the board is clear, and calling early pays a gold a second", "[sim]") {
    Match match(lane(), {});
    give(match, "wave");
    run_for(match, 100);
    CHECK(gold_for_calling(match, match.boards.front()) == 10);
    run_until_quiet(match);
    run_for(match, 79);
    CHECK(match.boards.front().gold == 100 + 7);
    Match patient = match;
    give(match, "wave");
    CHECK(match.boards.front().gold == 107 + 6);
    CHECK(first_of(run_for(patient, 120), EventKind::wave_start).subject == 2);
    CHECK(patient.boards.front().gold == 107);
}

TEST_CASE("the last maze wave won is a victory, with score for the lives left, and no lives a defeat", "[sim]") {
    const auto play = [](std::string_view commands) {
        Match match(lane(), {});
        give(match, commands);
        run_for(match, 1000);
        return summarise(match);
    };
    const Summary clean = play("build 2 0 gun; upgrade 2 0; upgrade 2 0; wave");
    const Summary leaky = play("wave");
    CHECK((clean.outcome == Outcome::victory && clean.lives == 5));
    CHECK((leaky.outcome == Outcome::victory && leaky.lives == 3));
    CHECK(clean.score - leaky.score >= 20'000 * 2 / 5);

    Match lost(lane(), {.test_play = true});
    give(lost, "spawn tank 2 1");
    run_until_quiet(lost);
    CHECK(lost.outcome == Outcome::defeat);
}

}  // namespace ww::testing
