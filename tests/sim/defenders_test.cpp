#include "game/sim/step.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

SharedStage road_with_hero() { return road_of(R"("roads": [[[0, 2.5], [20, 2.5]]], "hero": [18, 7],)"); }

}  // namespace

TEST_CASE("a soldier holds a creep until one falls, and comes back", "[sim]") {
    Match wins = sandbox_on(road_of(), "build 10 1 barracks; spawn runt");
    run_until_quiet(wins);
    CHECK(wins.boards.front().kills == 1);
    CHECK(wins.boards.front().towers.front().damage == 30);

    Match falls = sandbox_on(road_of(), "build 10 1 barracks; spawn brute");
    const Defender& soldier = falls.boards.front().defenders.front();
    while (soldier.foe == 0) run_for(falls, 1);
    const Point held_at = creeps_of(falls).front().position;
    while (soldier.health > 0) {
        REQUIRE(creeps_of(falls).front().position == held_at);
        run_for(falls, 1);
    }
    run_for(falls, 99);
    CHECK(soldier.health == 0);
    run_for(falls, 1);
    CHECK(soldier.health == 100);
    CHECK(soldier.position == centre_of({10, 1}));
    CHECK(creeps_of(falls).front().position.x == held_at.x + 100 * 100);
}

TEST_CASE("a creep passes once every soldier is busy, and fliers go over them", "[sim]") {
    Match match = sandbox_on(road_of(), "build 10 1 barracks; spawn bird; spawn walker 2 5");
    run_for(match, 206);
    CHECK(match.boards.front().leaks == 2);
    CHECK(creeps_of(match).front().id == 2);
}

TEST_CASE("soldiers take free creeps first, wear armour, and heal in the fight", "[sim]") {
    Match match = sandbox_on(road_of(), "build 10 1 barracks; upgrade 10 1; spawn brute 2 8");
    const Events events = run_for(match, 600);
    const std::vector<Defender>& soldiers = match.boards.front().defenders;
    CHECK(soldiers[0].foe + soldiers[1].foe == 1 + 2);
    // Half of 50 a second, against 25 from each healer.
    CHECK(count_of(events, EventKind::soldier_dead) == 0);
    give(match, "sell 10 1");
    CHECK(soldiers.empty());
}

TEST_CASE("a rally point snaps to the road within reach", "[sim]") {
    Match match = sandbox_on(road_of(), "build 10 1 barracks; build 4 1 archer; rally 10 1 9 6");
    const Tower& barracks = match.boards.front().towers.front();
    CHECK(barracks.rally == Point{9000, 2500});
    give(match, "rally 10 1 19 2");
    // Three cells from a tower that stands one cell off the road.
    CHECK(barracks.rally == Point{10'500 + 2800, 2500});
    CHECK(refusal_of(match, "rally 4 1 4 2") == "refused.no_soldiers");
    CHECK_FALSE(is_waiting_for_player(match));
    run_for(match, 30);
    CHECK(is_waiting_for_player(match));
    CHECK(distance(match.boards.front().defenders.front().position, barracks.rally) < 500);
}

TEST_CASE("the hero walks, fights, levels up, falls and comes back to his post", "[sim]") {
    Match match = sandbox_on(road_with_hero(), "hero 18 2.6");
    const Defender& hero = *match.boards.front().hero();
    run_for(match, 22);
    CHECK(hero.position == Point{18'000, 2600});

    give(match, "spawn brute");
    Events events;
    while (hero.health > 0) step(match, events);
    CHECK(count_of(events, EventKind::hero_level) == 1);
    CHECK(count_of(events, EventKind::hero_dead) == 1);
    CHECK(first_of(events, EventKind::hit).amount == 50);
    CHECK(hero.attacker.weapon(match.tables()).damage == 60);
    CHECK(refusal_of(match, "hero 1 1") == "refused.hero_dead");
    CHECK(count_of(run_for(match, 100), EventKind::hero_back) == 1);
    CHECK(hero.position == Point{18'000, 7000});
    CHECK(hero.health == 250);
    CHECK(refusal_of(sandbox_on(road_of(), ""), "hero 1 1") == "refused.no_hero");
}

TEST_CASE("a ranged hero shoots what passes, fliers too, and holds nothing from afar", "[sim]") {
    Match match(road_with_hero(), {.sandbox = true, .hero = 1});
    give(match, "hero 10 4.5; spawn bird; spawn walker");
    const Events events = run_for(match, 200);
    CHECK(match.boards.front().leaks == 2);
    CHECK(first_of(events, EventKind::hit).source == Source::hero);
}

TEST_CASE("spells wait on their cooldowns, meteors all land, and reinforcements leave", "[sim]") {
    Match match(road_of(), {.test_play = true});
    give(match, "spawn plate; cast meteor 1 2.5; cast militia 15 6");
    CHECK(refusal_of(match, "cast meteor 1 1") == "refused.cooldown");
    CHECK(std::abs(match.boards.front().defenders.front().position.y - 2500) < 500);
    CHECK(count_of(run_for(match, 100), EventKind::meteor) == 3);
    CHECK(match.boards.front().total_damage() == 3 * 100);
    CHECK(match.boards.front().defenders.size() == 2);
    run_for(match, 1);
    CHECK(match.boards.front().defenders.empty());
    run_for(match, 98);
    CHECK(refusal_of(match, "cast militia 15 6") == "refused.cooldown");
    run_for(match, 1);
    CHECK(refusal_of(match, "cast militia 15 6").empty());
}

}  // namespace ww::testing
