#include "game/run/command_run.hpp"
#include "game/run/figures.hpp"
#include "game/run/ghost.hpp"
#include "game/sim/match_hash.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

constexpr double ample_budget = 100;

Session random_session(Random& random, int ticks) {
    MapOptions options;
    options.gold = 30'000;
    Session session(stage_of(random_map_text(random), options), {.test_play = random.below(2) == 0}, Category::casual);
    for (int tick = 0; tick < ticks; ++tick) {
        while (random.below(8) == 0) session.submit(random_command(random, session.match()));
        session.step();
    }
    return session;
}

}  // namespace

TEST_CASE("one match gives one hash at 0.25x, 1x, 1000x, flat out and with ragged frames", "[run]") {
    const SharedStage stage = built_in("Hourglass");
    const Hash headless = hash_of(bot_game(stage).match());
    Random random{5};
    const auto hash_at = [&](Speed speed, bool ragged) {
        Session session(stage, {}, Category::casual);
        session.start_bot({});
        session.set_speed(speed);
        while (!session.match().is_over()) {
            session.advance(ragged ? random.between(0, 0.4F) : 1.0 / 60,
                            ragged ? random.between(0, 0.0001F) : ample_budget);
            session.events().clear();
        }
        return hash_of(session.match());
    };
    for (const Speed speed : {25, 100, 100'000, unlimited_speed}) CHECK(hash_at(speed, false) == headless);
    for (const Speed speed : {100, 100'000}) CHECK(hash_at(speed, true) == headless);
}

TEST_CASE("speed sets the ticks a second, and a pause keeps the speed", "[run]") {
    Session session(built_in("Meadow"), {}, Category::casual);
    session.set_speed(400);
    session.advance(0.25, ample_budget);
    CHECK(session.match().tick == 0);
    give(session, "wave");
    session.advance(0.25, ample_budget);
    CHECK(session.match().tick == 20);
    CHECK(session.previous().tick == 19);
    session.single_step();
    session.advance(0.25, ample_budget);
    CHECK(session.match().tick == 21);
    session.set_paused(false);
    session.advance(0.125, ample_budget);
    CHECK(session.match().tick == 31);
    CHECK(session.log().real_ms == 625);
}

TEST_CASE("a frame's ticks stop at its time budget", "[run]") {
    Session session(built_in("Meadow"), {}, Category::casual);
    give(session, "wave");
    session.set_speed(unlimited_speed);
    session.advance(1.0 / 60, 0);
    CHECK(session.match().tick > 0);
    CHECK(session.match().tick < 20);
}

TEST_CASE("pause on leak stops at the leak, whatever the speed", "[run]") {
    Session session(stage_of(straight_road(), with_waves({{"racer", 3}, {"mite", 1}})), {}, Category::casual);
    session.set_pause_on_leak(true);
    session.set_speed(unlimited_speed);
    give(session, "wave");
    session.advance(1, ample_budget);
    CHECK(session.match().tick == 150);
    CHECK(session.paused());
}

TEST_CASE("what a category forbids is switched off", "[run]") {
    const auto [category, top_speed, pauses, rewinds] =
        GENERATE(table<Category, Speed, bool, bool>({{Category::casual, unlimited_speed, true, true},
                                                     {Category::game_time, unlimited_speed, true, false},
                                                     {Category::real_time, 3200, true, false},
                                                     {Category::standard, 100, false, false}}));
    Session session(built_in("Meadow"), {.seed = 77}, category);
    CHECK((session.match().options.seed == 77) == (category == Category::casual));
    give(session, "wave");
    session.set_speed(unlimited_speed);
    CHECK(session.speed() == top_speed);
    session.single_step();
    CHECK(session.paused() == pauses);
    CHECK(session.undo() == rewinds);
    session.start_bot({});
    CHECK((session.bot() != nullptr) == rewinds);
}

TEST_CASE("undo takes back a whole action, at the tick when it was made", "[run]") {
    Session session(stage_of(straight_road()), {}, Category::casual);
    give(session, "build 1 1 basic; wave");
    for (int tick = 0; tick < 250; ++tick) session.step();
    const Match before = session.match();
    give(session, "build 2 1 basic; build 3 1 basic");
    for (int tick = 0; tick < 250; ++tick) session.step();
    REQUIRE(session.undo());
    CHECK(differences(session.match(), before).empty());
    CHECK_FALSE(session.playthrough().in_the_past());
    REQUIRE(session.undo());
    CHECK(session.board().towers.empty());
    CHECK_FALSE(session.undo());
}

TEST_CASE("each wave's mark is just before it started", "[run]") {
    Session session = bot_game(built_in("Meadow"), {}, {GENERATE(Tempo::cautious, Tempo::greedy), {}});
    const std::vector<WaveMark> marks = session.playthrough().history().waves();
    REQUIRE(marks.size() == 30);
    for (const WaveMark& mark : marks) {
        session.seek(mark.before);
        CHECK(session.board().waves.number() == mark.number - 1);
        session.step();
        CHECK(session.board().waves.number() == mark.number);
    }
}

TEST_CASE("going back to any tick shows the match as it was, and playing on gives the same end", "[run]") {
    for_many_seeds(25, [](Random& random) {
        Session session = random_session(random, 900);
        const Match end = session.match();
        std::vector<Hash> hashes;
        for (session.seek(0); session.playthrough().in_the_past(); session.step())
            hashes.push_back(hash_of(session.match()));
        REQUIRE(differences(session.match(), end).empty());
        for (int jump = 0; jump < 20 && !hashes.empty(); ++jump) {
            const std::size_t tick = random.next() % hashes.size();
            session.seek(static_cast<Ticks>(tick));
            REQUIRE(hash_of(session.match()) == hashes[tick]);
        }
        while (session.playthrough().in_the_past()) session.step();
        REQUIRE(hash_of(session.match()) == hash_of(end));
    });
}

TEST_CASE("a refused command changes nothing, even in the past, and gold never goes below zero", "[run]") {
    for_many_seeds(25, [](Random& random) {
        Session session = random_session(random, 300);
        for (int round = 0; round < 200; ++round) {
            if (random.below(20) == 0) session.seek(random.below(session.match().tick + 1));
            const Hash before = hash_of(session.match());
            const Ticks present = session.playthrough().present().tick;
            if (session.submit(random_command(random, session.match()))) {
                REQUIRE(hash_of(session.match()) == before);
                REQUIRE(session.playthrough().present().tick == present);
            }
            REQUIRE(session.board().gold >= 0);
            session.step();
        }
    });
}

TEST_CASE("rewind memory stays within its budget, and old ticks can still be reached", "[run]") {
    Session session(stage_of(repeated("0,0\n", 3000)), {.sandbox = true}, Category::casual);
    give(session, "spawn mite 100000 100");
    for (int tick = 0; tick < 90'000; ++tick) session.step();
    CHECK(session.playthrough().history().snapshot_bytes() <= History::snapshot_budget_bytes);
    CHECK(session.playthrough().history().samples().size() <= 4096);
    session.seek(1001);
    CHECK(session.board().creeps.alive == 11);
}

TEST_CASE("a ghost is as far into its run as the player is into theirs", "[run]") {
    Session earlier(stage_of(straight_road()), {}, Category::casual);
    for (int tick = 0; tick < 500; ++tick) earlier.step();
    give(earlier, "build 1 1 basic; wave");
    for (int tick = 0; tick < 200; ++tick) {
        if (tick == 100) give(earlier, "build 2 1 basic");
        earlier.step();
    }
    Ghost ghost(Replay::of(earlier));
    Session session(earlier.match().stage, {}, Category::game_time);
    give(session, "wave");
    for (int tick = 0; tick < 300; ++tick, session.step()) {
        ghost.follow(session);
        REQUIRE(ghost.match().boards.front().towers.size() == (tick < 100 ? 1 : 2));
    }
    CHECK(ghost.match().tick == 700);
}

TEST_CASE("figures are written as people read them", "[run]") {
    CHECK(clock_time(347'629, 2) == "5:47.62");
    CHECK(clock_time(3'600'000, 0) == "1:00:00");
    CHECK(time_difference(-2450) == "−2.4");
    CHECK(short_number(9999) == "9,999");
    CHECK(short_number(26'599) == "26.5K");
    CHECK(short_number(999'999) == "999K");
    CHECK(short_number(1'250'000) == "1.2M");
    CHECK(std::array{stars_for(18, 20), stars_for(17, 20), stars_for(6, 20), stars_for(5, 20)} ==
          std::array{3, 2, 2, 1});
}

}  // namespace ww::testing
