#include "game/view/seating.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {

TEST_CASE("boards are turned clockwise from the top left, and long ones face each other", "[view]") {
    const Seating square(*map_of("0,0\n1,0\n"), 4);
    CHECK(square.place(0, Cell{1, 0}) == Cell{1, 0});
    CHECK(square.place(1, Cell{1, 0}) == Cell{31, 1});
    CHECK(square.place(2, Cell{1, 0}) == Cell{30, 31});
    CHECK(square.place(3, Cell{1, 0}) == Cell{0, 30});
    CHECK(Seating(*map_of("@size 32x16\n0,0\n1,0\n"), 2).place(1, Cell{1, 0}) == Cell{30, 31});
    CHECK(Seating(*map_of("@size 16x32\n0,0\n1,0\n"), 2).place(1, Cell{1, 0}) == Cell{30, 31});
    CHECK(Seating(*map_of("@size 32x32\n0,0\n1,0\n"), 4).place(2, Cell{1, 0}) == Cell{33, 32});
}

TEST_CASE("picking finds every cell of every turned board, which join into one map", "[view]") {
    const auto map =
        map_of("@size " + GENERATE(as<std::string>(), "16x16", "32x16", "16x32", "32x32") + "\n0,0\n1,0\n5;3\n");
    const auto players = static_cast<BoardId>(GENERATE(2, 3, 4));
    const Seating seating(*map, players);
    const std::shared_ptr<const Map> joined = seating.join(map);
    int wrong = 0;
    for (BoardId board = 0; board < players; ++board)
        map->cells.for_each_cell([&](Cell cell) {
            const Cell shown = seating.place(board, cell);
            for (const Vec2 corner : {Vec2{-0.49F, -0.49F}, Vec2{0.49F, 0.49F}})
                if (seating.pick(middle_of(shown) + corner) != Seating::Pick{board, cell} ||
                    joined->cells[shown] != map->cells[cell])
                    ++wrong;
        });
    CHECK(wrong == 0);
    CHECK_FALSE(seating.pick({-0.1F, 3}));
}

}  // namespace ww::testing
