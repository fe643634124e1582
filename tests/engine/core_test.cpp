#include <rapidcheck.h>

#include <set>

#include "engine/core/job.hpp"
#include "engine/core/step_clock.hpp"
#include "engine/core/text.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {

TEST_CASE("isqrt is the root rounded down, also beside perfect squares", "[engine]") {
    CHECK(rc::check([] {
        const auto root = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(1, std::int64_t{1} << 26));
        RC_ASSERT(isqrt(root * root) == root);
        RC_ASSERT(isqrt(root * root - 1) == root - 1);
        RC_ASSERT(isqrt(root * root + 2 * root) == root);
    }));
}

TEST_CASE("a point left of or above the board is in cell -1", "[engine]") {
    CHECK(cell_at({-1, -1000}) == Cell{-1, -1});
    CHECK(cell_at({0, 999}) == Cell{0, 0});
    CHECK(cell_at(centre_of({-1, 7})) == Cell{-1, 7});
}

TEST_CASE("the cells near a cell are those whose centres are in range", "[engine]") {
    for_many_seeds(50, [](Random& random) {
        const Grid<int> grid(12, 9);
        const Cell middle{random.below(12), random.below(9)};
        const std::int32_t range = 50 * random.below(160);
        std::set<Cell> visited;
        std::set<Cell> in_range;
        grid.for_each_cell_near(middle, range, [&](Cell cell) { visited.insert(cell); });
        grid.for_each_cell([&](Cell cell) {
            if (distance_squared(centre_of(cell), centre_of(middle)) <= squared(range)) in_range.insert(cell);
        });
        REQUIRE(visited == in_range);
    });
}

TEST_CASE("a bit set holds what a plain set holds", "[engine]") {
    for_many_seeds(20, [](Random& random) {
        BitSet bits(10'000);
        std::set<std::uint32_t> plain;
        for (int change = 0; change < 300; ++change) {
            const auto member = static_cast<std::uint32_t>(random.below(250) * 37);
            if (plain.insert(member).second) {
                bits.insert(member);
            } else {
                bits.erase(member);
                plain.erase(member);
            }
        }
        std::vector<std::uint32_t> members;
        bits.for_each([&](std::uint32_t member) { members.push_back(member); });
        REQUIRE(members == std::vector(plain.begin(), plain.end()));
    });
}

TEST_CASE("lines end in any of three ways, and a byte-order mark is dropped", "[engine]") {
    CHECK(split_lines("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive") ==
          std::vector<std::string_view>{"one", "two", "three", "", "five"});
    CHECK(split_lines("one\n").size() == 1);
    CHECK(split_lines("").empty());
}

TEST_CASE("a number too large stays too large, and junk is no number", "[engine]") {
    CHECK(parse_integer("-12") == -12);
    CHECK(parse_integer("99999999999999999999") == INT64_MAX);
    for (const char* junk : {"", "-", "1.5", "1x", " 1"}) CHECK_FALSE(parse_integer(junk));
}

TEST_CASE("an excerpt never ends inside a letter", "[engine]") {
    CHECK(excerpt("x" + repeated("ö", 30)) == "x" + repeated("ö", 19) + "…");
}

TEST_CASE("the step clock loses no time between frames", "[engine]") {
    StepClock clock;
    std::int64_t steps = 0;
    for (int frame = 0; frame < 101; ++frame) steps += clock.advance(0.375);
    CHECK(steps == 37);
    CHECK(clock.fraction() == 0.875);
}

TEST_CASE("a job does each piece once", "[engine]") {
    std::vector<int> times_done(500);
    const Job job(times_done.size(), 3, [&](std::size_t piece) { ++times_done[piece]; });
    while (!job.wait_briefly()) {
    }
    CHECK(std::ranges::count(times_done, 1) == 500);
}

}  // namespace ww::testing
