#include "game/ui/kit/key_focus.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// A frame of a screen with a board and, beside it, two buttons one above the other.
void frame_with(KeyFocus& focus, const Steering& steering, std::size_t layer = 0) {
    focus.begin_frame(layer, steering);
    focus.add({"upper", {110, 0, 40, 20}});
    focus.add({.id = "board", .box = {0, 0, 100, 100}, .claim = KeyFocus::Claim::area});
    focus.add({.id = "lower", .box = {110, 30, 40, 20}, .claim = KeyFocus::Claim::primary});
    focus.end_frame();
}

}  // namespace

TEST_CASE("on any grid of controls an arrow leads to the neighbour, and at the edge nowhere", "[ui]") {
    for_many_seeds(50, [](Random& random) {
        const Cell size{1 + random.below(6), 1 + random.below(6)};
        const Vec2 pitch{random.between(30, 300), random.between(30, 300)};
        std::vector<Rect> boxes;
        boxes.reserve(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
        for (int index = 0; index < size.x * size.y; ++index)
            boxes.push_back(
                {to_float(index % size.x) * pitch.x, to_float(index / size.x) * pitch.y, pitch.x - 6, pitch.y - 6});
        const Cell from{random.below(size.x), random.below(size.y)};
        const auto index_of = [&](Cell cell) {
            return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size.x) +
                   static_cast<std::size_t>(cell.x);
        };
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const Cell to{from.x + step.x, from.y + step.y};
            const bool on_grid = to.x >= 0 && to.y >= 0 && to.x < size.x && to.y < size.y;
            REQUIRE(nearest_towards(boxes[index_of(from)], step, boxes) ==
                    (on_grid ? std::optional(index_of(to)) : std::nullopt));
        }
    });
}

TEST_CASE("the first key only shows the focus, and Tab then goes round the controls without the board", "[ui]") {
    KeyFocus focus;
    frame_with(focus, {.press = true});
    CHECK((focus.is_on("board") && !focus.is_pressed()));
    for (const char* next : {"lower", "upper", "lower"}) {
        frame_with(focus, {.turn = 1});
        CHECK(focus.is_on(next));
    }
    frame_with(focus, {}, 1);
    CHECK(focus.is_on("board"));
    frame_with(focus, {});
    CHECK(focus.is_on("lower"));
}

}  // namespace ww::testing
