#include "game/sim/match_hash.hpp"
#include "game/sim/wave_flow.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {

TEST_CASE("towers cost their price, and a sale returns three quarters of all that went in", "[sim]") {
    Match match(stage_of(straight_road()), {});
    give(match, "build 1 1 basic; upgrade 1 1");
    CHECK(match.boards.front().gold == 50);
    give(match, "sell 1 1");
    CHECK(match.boards.front().gold == 50 + 112);
}

TEST_CASE("a refusal says why", "[sim]") {
    Match match(stage_of(straight_road() + "5;5\n"), {});
    give(match, "build 1 1 basic");
    const auto [command, key] = GENERATE(table<std::string, std::string>({{"build 1 0 basic", "refused.road"},
                                                                          {"build 5 5 basic", "refused.blocked"},
                                                                          {"build 16 1 basic", "refused.off_map"},
                                                                          {"build 1 1 basic", "refused.taken"},
                                                                          {"build 2 1 splash", "refused.gold"},
                                                                          {"sell 2 1", "refused.no_tower"},
                                                                          {"spawn mite", "refused.sandbox_only"},
                                                                          {"endless", "refused.not_won"}}));
    CHECK(refusal_of(match, command) == key);
}

TEST_CASE("nothing comes until the first wave is called, unless the map sets a wait", "[sim]") {
    Match idle(stage_of(straight_road()), {});
    CHECK(run_for(idle, 5000).empty());
    Match impatient(stage_of(straight_road(), {.first_wait = 100}), {});
    CHECK(run_for(impatient, 99).empty());
    CHECK(count_of(run_for(impatient, 1), EventKind::wave_start) == 1);
}

TEST_CASE("a later wave comes by itself, or is called for the gold left on its clock", "[sim]") {
    Match match(stage_of(straight_road(), with_waves({{"mite", 1}, {"mite", 1}, {"mite", 1}})), {});
    give(match, "wave");
    CHECK(match.boards.front().gold == 200);
    const Ticks clock = match.boards.front().waves.clock;
    Match patient = match;
    CHECK(count_of(run_for(patient, clock - 1), EventKind::wave_start) == 0);
    CHECK(count_of(run_for(patient, 1), EventKind::wave_start) == 1);

    run_for(match, clock / 4);
    CHECK(gold_for_calling(match, match.boards.front()) == 750);
    give(match, "wave");
    run_for(match, 40);
    give(match, "wave");
    CHECK(refusal_of(match, "wave") == "refused.no_wave_left");
}

TEST_CASE("split n waits for all waves before it", "[sim]") {
    Match match(stage_of(straight_road(), with_waves({{"beetle", 1}, {"racer", 1}, {"mite", 1}})), {});
    give(match, "wave");
    run_for(match, 40);
    give(match, "wave");
    const Board& board = match.boards.front();
    CHECK(count_of(run_for(match, 150), EventKind::wave_end) == 1);
    CHECK(board.lives == 20 - 3);
    CHECK(board.waves.splits.empty());
    run_for(match, 110);
    CHECK(board.waves.splits == std::vector{300, 300});
}

TEST_CASE("a creep of the last wave starts again, so the finale cannot be sat out", "[sim]") {
    Match match(stage_of(straight_road(), with_waves({{"racer", 1}})), {});
    give(match, "wave");
    run_until_quiet(match);
    CHECK(match.outcome == Outcome::defeat);
    CHECK(match.boards.front().leaks == 7);
    CHECK(match.tick == 7 * 150);
    CHECK(refusal_of(match, "build 1 1 basic") == "refused.over");
}

TEST_CASE("after victory the waves go on, ever stronger, and nothing overflows", "[sim]") {
    MapOptions options = with_waves({{"mite", 1}});
    options.gold = 20'000;
    Match match(stage_of(straight_road(), options), {});
    give(match, "build 1 1 ultimate; wave");
    run_until_quiet(match);
    REQUIRE(match.outcome == Outcome::victory);
    give(match, "endless");
    run_for(match, 40);
    give(match, "wave");
    CHECK(match.was_won());
    CHECK(plan_wave(match, 2).health_of(match.tables().creeps.front()) == 360);
    CHECK(plan_wave(match, 9999).health_of(match.tables().creeps.back()) == health_limit);
    match.boards.front().gold = total_limit;
    run_for(match, 200);
    CHECK(match.boards.front().gold == total_limit);
}

TEST_CASE("difficulty and the map scale health, but not a creep on demand", "[sim]") {
    MapOptions options = with_waves({{"grub", 1}});
    options.scale_percent = 50;
    const auto difficulty = GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard);
    Match match(stage_of(straight_road(), options), {.difficulty = difficulty, .sandbox = true});
    give(match, "wave; spawn grub");
    run_for(match, 1);
    CHECK(creeps_of(match)[0].health ==
          350 * match.tables().rules.health_percent[static_cast<std::size_t>(difficulty)] / 100);
    CHECK(creeps_of(match)[1].health == 700);
}

TEST_CASE("waves are weaker where towers see less road, and later where cells run out", "[sim]") {
    const std::string hairpin = straight_road() + "15,1\n15,2\n14,2\n13,2\n12,2\n11,2\n10,2\n9,2\n8,2\n7,2\n6,2\n5,2\n";
    CHECK(stage_of(hairpin)->strength_percent.front() > stage_of(straight_road())->strength_percent.front());
    std::string cramped = straight_road();
    for (int cell = 32; cell < 256; ++cell)
        cramped += std::to_string(cell % 16) + ";" + std::to_string(cell / 16) + "\n";
    CHECK(stage_of(cramped)->strength_percent.back() * 2 < stage_of(straight_road())->strength_percent.back());
}

TEST_CASE("test play can start at a later wave, with the gold that the earlier ones bring", "[sim]") {
    Match match(stage_of(straight_road(), with_waves({{"mite", 4}, {"grub", 2}, {"titan", 1}})),
                {.test_play = true, .skipped_waves = 2});
    CHECK(match.boards.front().gold == 200 + (4 * 5 + 100) + (2 * 10 + 100));
    give(match, "wave");
    run_for(match, 1);
    CHECK(match.tables().creeps[creeps_of(match).front().kind].id == "titan");
}

TEST_CASE("a difference between matches changes the hash, and is named", "[sim]") {
    Match match(stage_of(straight_road()), {.sandbox = true});
    give(match, "spawn mite");
    run_for(match, 1);
    Match other = match;
    CHECK(hash_of(other) == hash_of(match));
    other.boards.front().creeps.at.back().front().health = 299;
    CHECK(hash_of(other) != hash_of(match));
    CHECK(differences(match, other) == std::vector<std::string>{"board 0 creep 1 health: 300, 299"});
}

}  // namespace ww::testing
