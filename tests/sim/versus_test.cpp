#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// A mite crosses its two segments in 15 ticks, and the tower cell beside it is 0,1.
Match versus_of(Variant variant, BoardId players = 4) {
    Match match(stage_of("0,0\n1,0\n"), {.players = players, .variant = variant});
    for (Board& board : match.boards) board.gold = 10'000;
    give(match, "wave");
    return match;
}

/// The boards on which creeps got through, in order.
std::vector<int> leaks_within(Match& match, Ticks ticks) {
    std::vector<int> boards;
    for (const Event& event : run_for(match, ticks))
        if (event.kind == EventKind::leak) boards.push_back(event.board);
    return boards;
}

}  // namespace

TEST_CASE("sending costs its price and raises the income, which is paid every 15 seconds", "[sim]") {
    Match match(stage_of(straight_road()), {.players = 2});
    CHECK(refusal_of(match, "send mite") == "refused.not_begun");
    give(match, "wave; send grub");
    CHECK(refusal_of(match, "send skitter") == "refused.gold");
    run_for(match, 299);
    CHECK(match.boards[0].gold == 100);
    run_for(match, 1);
    CHECK(match.boards[0].gold == 100 + 210);
    CHECK(match.boards[1].gold == 200 + 200);
    CHECK(refusal_of(Match(stage_of(straight_road()), {}), "send mite") == "refused.versus_only");
}

TEST_CASE("a wave is twenty sends, one every three ticks, as far as the gold goes", "[sim]") {
    Match match = versus_of(Variant::next, 2);
    give(match, "send mite 20");
    run_for(match, 14);
    CHECK(match.boards[0].income == 200 + 5 * 5);
    match.boards[0].gold = 120;
    run_for(match, 20);
    CHECK(match.boards[0].gold == 20);
    CHECK(match.boards[0].sending.empty());
}

TEST_CASE("each variant sends and passes on as it says", "[sim]") {
    Match next = versus_of(Variant::next);
    give(next, "player 3 send mite");
    CHECK(leaks_within(next, 5 * 15) == std::vector{3, 0, 1, 3, 0});

    Match all = versus_of(Variant::all);
    give(all, "player 2 send mite");
    CHECK(leaks_within(all, 2 * 15) == std::vector{0, 2, 3, 0, 2, 3});

    Match teams = versus_of(Variant::teams);
    give(teams, "player 2 send mite");
    CHECK(leaks_within(teams, 3 * 15) == std::vector{2, 3, 2});
    teams = versus_of(Variant::teams);
    give(teams, "player 3 send mite");
    CHECK(leaks_within(teams, 3 * 15) == std::vector{0, 1, 0});

    Match random = versus_of(Variant::random);
    give(random, "player 2 send mite");
    const std::vector<int> boards = leaks_within(random, 30 * 15);
    CHECK(boards.size() == 30);
    CHECK(std::set(boards.begin(), boards.end()) == std::set{0, 2, 3});
}

TEST_CASE("a creep that gets through takes one life, and walks on with the health it has left", "[sim]") {
    Match match = versus_of(Variant::next, 3);
    give(match, "player 2 build 0 1 basic; send wisp");
    run_for(match, 20);
    CHECK(match.boards[1].lives == 19);
    std::vector<Health> walking;
    match.boards[2].creeps.for_each([&](const Creep& creep, PlaceId /*place*/) { walking.push_back(creep.health); });
    CHECK(walking == std::vector{14'000 - 25});
}

TEST_CASE("when a player in the middle dies, its creeps walk on and sending skips it", "[sim]") {
    Match match = versus_of(Variant::next);
    match.boards[1].lives = 1;
    give(match, "send mite 2");
    const Events events = run_for(match, 16);
    CHECK(count_of(events, EventKind::eliminated) == 1);
    CHECK(match.boards[1].creeps.alive == 0);
    CHECK(match.boards[2].creeps.alive == 2);
    CHECK(refusal_of(match, "player 2 send mite") == "refused.out");
    give(match, "send grub");
    run_for(match, 1);
    CHECK(match.boards[2].creeps.alive == 3);
    CHECK(std::ranges::count(leaks_within(match, 100), 1) == 0);
    CHECK_FALSE(match.is_over());
}

TEST_CASE("the last player or team alive wins", "[sim]") {
    const auto [variant, sender, outcome] =
        GENERATE(table<Variant, std::string, Outcome>({{Variant::next, "1", Outcome::victory},
                                                       {Variant::next, "3", Outcome::defeat},
                                                       {Variant::all, "1", Outcome::victory},
                                                       {Variant::random, "2", Outcome::defeat},
                                                       {Variant::teams, "2", Outcome::victory},
                                                       {Variant::teams, "4", Outcome::defeat}}));
    Match match = versus_of(variant);
    give(match, "player " + sender + " send mite");
    run_for(match, 2000);
    CHECK(match.outcome == outcome);
    CHECK(std::ranges::count(match.boards, 0, &Board::lives) == (variant == Variant::teams ? 2 : 3));
}

}  // namespace ww::testing
