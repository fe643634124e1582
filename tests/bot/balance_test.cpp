#include "game/run/command_run.hpp"
#include "game/run/summary.hpp"
#include "game/sim/match_hash.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::ptrdiff_t maps_won(const MatchOptions& options, const BotStyle& style) {
    return std::ranges::count_if(
        built_in_stages(), [&](const SharedStage& stage) { return bot_game(stage, options, style).match().was_won(); });
}

}  // namespace

TEST_CASE("the bot wins every built-in map on normal, and loses at least half on hard", "[bot]") {
    CHECK(maps_won({}, {}) == 12);
    CHECK(maps_won({.difficulty = Difficulty::hard}, {}) <= 6);
}

TEST_CASE("with no towers every map is lost by wave 5", "[bot]") {
    for (const SharedStage& stage : built_in_stages()) {
        Session session(stage, {}, Category::casual);
        CommandRun{}.play(session);
        CHECK(session.match().outcome == Outcome::defeat);
        CHECK(session.board().waves.number() <= 5);
    }
}

TEST_CASE("no one tower type carries a map, even with basic towers to open with", "[bot]") {
    for (RowId kind = 0; kind < 6; ++kind) {
        INFO(classic_tables()->towers[kind].id);
        CHECK(maps_won({}, {.only_towers = {kind}}) < 6);
        CHECK(maps_won({}, {.only_towers = {0, kind}}) < 6);
    }
}

TEST_CASE("game time rewards daring, and calling on every allowed tick loses", "[bot]") {
    const SharedStage stage = built_in(GENERATE("Meadow", "Millpond", "Warren"));
    std::vector<Ticks> times;
    for (const Tempo tempo : {Tempo::greedy, Tempo::normal, Tempo::cautious}) {
        const Session session = bot_game(stage, {}, {tempo, {}});
        REQUIRE(session.match().was_won());
        times.push_back(game_time_of(session.match()));
    }
    CHECK(times[0] * 110 <= times[1] * 100);
    CHECK(times[1] * 110 <= times[2] * 100);

    Session reckless(stage, {}, Category::casual);
    reckless.start_bot({});
    while (!reckless.match().is_over()) {
        reckless.submit({CallWave{}});
        reckless.step();
    }
    CHECK(reckless.match().outcome == Outcome::defeat);
}

TEST_CASE("handed a late start with much gold, the bot spends most of it before it calls a wave", "[bot]") {
    for (std::int32_t skipped = 3; skipped < 30; ++skipped) {
        Session session(built_in("Meadow"),
                        {.seed = static_cast<std::uint32_t>(skipped), .test_play = true, .skipped_waves = skipped},
                        Category::casual);
        const Gold given = session.board().gold;
        session.start_bot({});
        session.step();
        // It waits only for what costs under 60% of its towers, so no more than that is left beside them.
        CHECK(session.board().gold * 10 < (given - session.board().gold) * 6);
    }
}

TEST_CASE("a fresh bot carries on as the old one would have", "[bot]") {
    Session session = bot_game(built_in("Oasis"));
    const Hash unbroken = hash_of(session.match());
    session.seek(GENERATE(1234, 15'000));
    session.start_bot({});
    CommandRun{}.play(session);
    CHECK(hash_of(session.match()) == unbroken);
}

TEST_CASE("the bot finishes any map, and is never refused", "[bot]") {
    for_many_seeds(25, [](Random& random) {
        Match match(stage_of(random_map_text(random)), {});
        Bot bot(match, {static_cast<Tempo>(random.below(3)), {}});
        Events events;
        for (; !match.is_over(); run_for(match, 1)) {
            for (int moves = 0; const auto move = bot.next_move(match); ++moves) {
                if (moves > 2000 || check(match, *move)) FAIL("a refused or endless move at tick " << match.tick);
                ww::apply(match, *move, events);
            }
        }
        REQUIRE(match.tick < 100'000);
    });
}

}  // namespace ww::testing
