#include "game/sim/wave_flow.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

Gold sum_event_gold(const Events& events, EventKind kind, std::uint16_t wave_number) {
    Gold total = 0;
    for (const Event& event : events)
        if (event.kind == kind && event.subject == wave_number) total += event.amount;
    return total;
}

}  // namespace

TEST_CASE("a call is refused during a wave's first 40 ticks, however the wave started", "[sim]") {
    Match match(built_in_stages(GENERATE(Mode::classic, Mode::maze)).front(), {.test_play = GENERATE(false, true)});
    give(match, "wave");
    if (GENERATE(false, true)) {
        match.boards.front().lives = lives_limit;
        while (match.boards.front().waves.number() < 2) run_for(match, 1);
    }
    CHECK(refusal_of(match, "wave") == "refused.call_too_soon");
    run_for(match, 39);
    CHECK(refusal_of(match, "wave") == "refused.call_too_soon");
    run_for(match, 1);
    CHECK(refusal_of(match, "wave").empty());
}

TEST_CASE("the sandbox takes any number of calls in one tick", "[sim]") {
    Match match(built_in_stages(GENERATE(Mode::classic, Mode::maze, Mode::road)).front(), {.sandbox = true});
    give(match, "wave; wave; wave");
    CHECK(match.boards.front().waves.number() == 3);
}

TEST_CASE("in Road a call is refused until the wave has fully entered", "[sim]") {
    for (const SharedStage& stage : built_in_stages(Mode::road)) {
        Match match(stage, {});
        match.boards.front().lives = lives_limit;
        give(match, "wave");
        // The last creep appears during the tick of its spawn time.
        const Ticks entry_ticks = stage->waves().front().spawn_time() + 1;
        CHECK(get_call_cooldown(match, match.boards.front()) == entry_ticks);
        run_for(match, entry_ticks - 1);
        CHECK(refusal_of(match, "wave") == "refused.call_too_soon");
        run_for(match, 1);
        CHECK(refusal_of(match, "wave").empty());
    }
}

TEST_CASE("in Classic call gold and bonus are paid at the clear, for the share that was killed", "[sim]") {
    const int kill_count = GENERATE(0, 1, 3, 4);
    MapOptions options = with_waves({{"mite", 1}, {"mite", 4}, {"mite", 1}});
    options.waves[1].groups.front().spacing = 200;
    options.gold = 100'000;
    options.gap = 4000;
    Match match(stage_of(straight_road(), options), {});
    const Board& board = match.boards.front();
    give(match, "build 1 1 ultimate; wave");
    run_for(match, board.waves.clock / 4);
    const Gold gold_before_call = board.gold;
    give(match, "wave");
    CHECK(board.gold == gold_before_call);

    Events events;
    while (board.kills < 1 + kill_count) std::ranges::copy(run_for(match, 1), std::back_inserter(events));
    give(match, "sell 1 1");
    std::ranges::copy(run_until_quiet(match), std::back_inserter(events));
    // Three quarters of the 1,000 call gold, and the bonus of 100.
    const Gold expected_reward = (750 + 100) * kill_count / 4;
    CHECK(sum_event_gold(events, EventKind::wave_end, 2) == expected_reward);
    const Gold refund = match.tables().towers[*match.tables().find_tower("ultimate")].levels.front().price * 75 / 100;
    CHECK(board.gold ==
          gold_before_call + refund + kill_count * match.tables().creeps.front().bounty + expected_reward);
}

TEST_CASE("without kills no way of calling, building and selling gains gold in Classic", "[sim]") {
    for_many_seeds(20, [](Random& random) {
        Match match(built_in("Meadow"), {});
        const Board& board = match.boards.front();
        Events events;
        while (!match.is_over() && board.kills == 0) {
            REQUIRE(board.gold <= match.tables().rules.gold);
            const Command command = random.below(4) == 0 ? Command{CallWave{}} : random_command(random, match);
            if (!check(match, command)) ww::apply(match, command, events);
            run_for(match, 1);
        }
    });
}

}  // namespace ww::testing
