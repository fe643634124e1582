#include "game/run/summary.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

std::int64_t road_damage(const std::string& commands, Ticks ticks = 30) {
    Match match = sandbox_on(road_of(), commands);
    run_for(match, ticks);
    return match.boards.front().total_damage();
}

std::string mage_of_level(int level) { return "build 4 1 mage;" + repeated("upgrade 4 1;", level - 1); }

}  // namespace

TEST_CASE("creeps walk the road by distance, and cost lives", "[sim]") {
    Match match(road_of(), {.test_play = true});
    give(match, "spawn runt");
    run_until_quiet(match);
    CHECK(match.tick == 20'000 / 100);
    CHECK(match.boards.front().lives == 18);
}

TEST_CASE("roads that fork share their first stretch, and a group takes them in turn or names one", "[sim]") {
    const std::string roads =
        R"("roads": [[[0, 2.5], [8, 2.5], [12, 2.5], [20, 2.5]], [[0, 2.5], [8, 2.5], [12, 7], [20, 7]]],)";
    const auto exits = [&](const std::string& road) {
        Match match(road_of(roads + R"("waves": [{"groups": [{"creep": "runt", "count": 4)" + road + "}]}],"), {});
        give(match, "wave");
        return std::ranges::count_if(run_until_quiet(match), [](const Event& event) {
            return event.kind == EventKind::leak && event.at.y == 7000;
        });
    };
    CHECK(exits("") == 2);
    CHECK(exits(R"(, "road": 2)") == 4);
    const SharedStage stage = road_of(roads);
    CHECK(stage->entrance(0) == stage->entrance(1));
}

TEST_CASE("the first wave comes by itself, and calling early pays and shortens the cooldowns", "[sim]") {
    Match match(road_of(R"("roads": [[[0, 2.5], [20, 2.5]]], "first_wait": 50, "gap": 300,)"), {});
    CHECK(refusal_of(match, "cast meteor 18 7") == "refused.not_begun");
    CHECK(first_of(run_for(match, 50), EventKind::wave_start).tick == 50);
    give(match, "cast meteor 19 7");
    // The wave takes 20 ticks to come in, so 200 of its 320 are left.
    run_for(match, 120);
    const Gold before = match.boards.front().gold;
    give(match, "wave");
    CHECK(match.boards.front().gold == before + 10 * 2);
    CHECK(match.boards.front().spell_ready_at[0] == 50 + 600 - 200 / 2);
}

TEST_CASE("armour turns arrows, magic goes through it, and nothing stops true damage", "[sim]") {
    CHECK(road_damage("build 4 1 archer; spawn plate") == 40);
    CHECK(road_damage("build 4 1 archer; spawn ward") == 100);
    CHECK(road_damage("build 4 1 mage; spawn plate") == 100);
    CHECK(road_damage("build 4 1 mage; spawn ward") == 25);
    CHECK(road_damage(mage_of_level(2) + "spawn ward") == 100);
    CHECK(road_damage(mage_of_level(2) + "spawn plate") == 100);
}

TEST_CASE("a shell is aimed where its target will be, bursts on a crowd, and passes under fliers", "[sim]") {
    // It loses all its damage over one cell, in which time a creep that it had not led would have gone twice as far.
    CHECK(road_damage("build 4 1 cannon; spawn walker", 60) >= 90);
    // More than the 100 that one creep can take from it.
    CHECK(road_damage("build 4 1 cannon; spawn walker 3 0", 60) > 100);
    CHECK(road_damage("build 4 1 cannon; spawn bird", 200) == 0);
}

TEST_CASE("an arrow whose target has died is a miss", "[sim]") {
    Match match = sandbox_on(road_of(), "build 4 1 archer; spawn runt");
    run_for(match, 1);
    give(match, "sell 4 1; build 4 1 mage");
    CHECK(count_of(run_until_quiet(match), EventKind::miss) == 1);

    Match at_once = sandbox_on(road_of(), "build 4 1 archer; spawn runt");
    at_once.boards.front().towers.push_back({.cell = {4, 1}, .kind = 1, .id = 9});
    CHECK(cell_at(first_of(run_until_quiet(at_once), EventKind::miss).at) == Cell{0, 2});
}

TEST_CASE("towers climb into two specialisations, and sell for 60%", "[sim]") {
    Match match(road_of(), {});
    CHECK(refusal_of(match, "build 5 1 archer") == "refused.blocked");
    give(match, "build 4 1 archer");
    CHECK(refusal_of(match, "upgrade 4 1 2") == "refused.one_upgrade");
    const auto [choice, id, price] =
        GENERATE(table<std::string, std::string, Gold>({{"1", "viper", 40}, {"2", "sniper", 50}}));
    give(match, "upgrade 4 1; upgrade 4 1; upgrade 4 1 " + choice);
    CHECK(match.level_of(match.boards.front().towers.front()).id == id);
    CHECK(refusal_of(match, "upgrade 4 1") == "refused.top_level");
    give(match, "sell 4 1");
    CHECK(match.boards.front().gold == 1000 - (60 + price) * 40 / 100);
}

TEST_CASE("crits, poison, volleys, shred, stuns and instant kills do what their figures say", "[sim]") {
    const std::string third_tier = "build 4 1 archer; upgrade 4 1; upgrade 4 1;";
    CHECK(road_damage(third_tier + "upgrade 4 1 2; spawn walker") == 300);
    CHECK(road_damage(third_tier + "upgrade 4 1 1; spawn walker 3 0", 100) == 2 * (100 + 20 * 2));
    CHECK(road_damage(mage_of_level(3) + "spawn plate", 31) == 40 + 70 + 100 + 100);
    CHECK(road_damage(mage_of_level(5) + "spawn brute") == 5000);
    CHECK(road_damage(mage_of_level(5) + "spawn boss", 1) == 100);

    Match stunned = sandbox_on(road_of(), mage_of_level(4) + "spawn walker");
    run_until_quiet(stunned);
    CHECK(stunned.tick == 200 + 30);

    Match dice = sandbox_on(road_of(), mage_of_level(6) + "spawn brute");
    std::set<std::int64_t> rolled;
    for (const Event& event : run_for(dice, 60))
        if (event.kind == EventKind::hit) rolled.insert(event.amount);
    CHECK(rolled == std::set<std::int64_t>{1, 2, 3});
}

TEST_CASE("a troll regenerates, and bosses call, heal and silence", "[sim]") {
    Match troll = sandbox_on(road_of(), "build 4 1 mage; spawn troll");
    run_for(troll, 20);
    CHECK(creeps_of(troll).front().health == 900 + 20 * 2);

    Match match = sandbox_on(road_of(), "build 4 1 mage; spawn plate; spawn boss");
    const Events events = run_for(match, 100);
    CHECK(first_of(events, EventKind::summon).tick == 99);
    CHECK(creeps_of(match).size() == 2 + 2);
    CHECK(creeps_of(match).front().health == 900 + 2 * 40);
    CHECK(cell_at(first_of(events, EventKind::stun).target) == Cell{4, 1});

    Match silenced = sandbox_on(road_of(), mage_of_level(6) + "spawn boss");
    CHECK(count_of(run_for(silenced, 90), EventKind::fire) == 30);
}

TEST_CASE("stars go by the lives left", "[sim]") {
    CHECK(stars_for(18, 20) == 3);
    CHECK(stars_for(17, 20) == 2);
    CHECK(stars_for(6, 20) == 2);
    CHECK(stars_for(5, 20) == 1);
}

}  // namespace ww::testing
