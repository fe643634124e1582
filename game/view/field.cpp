#include "game/view/field.hpp"

#include <stb_perlin.h>

namespace ww {

Field::Field(std::int32_t board_width, std::int32_t board_height, int samples_per_cell)
    : samples_per_cell_(to_float(samples_per_cell)),
      values_((board_width + 2 * margin_cells) * samples_per_cell + 1,
              (board_height + 2 * margin_cells) * samples_per_cell + 1, far) {}

void Field::mark(Vec2 sample) {
    if (const Cell nearest{round_int(sample.x), round_int(sample.y)}; values_.contains(nearest)) values_[nearest] = 0;
}

void Field::mark_line(Vec2 from, Vec2 to) {
    const Vec2 along = to_samples(to) - to_samples(from);
    const int steps = std::max(1, round_int(std::max(std::abs(along.x), std::abs(along.y))));
    for (int step = 0; step <= steps; ++step) mark(to_samples(from) + along * (to_float(step) / to_float(steps)));
}

void Field::mark_box(Rect box) {
    for (int line = 0; line <= round_int(box.height * samples_per_cell_); ++line) {
        const float y = box.y + to_float(line) / samples_per_cell_;
        mark_line({box.x, y}, {box.right(), y});
    }
}

void Field::measure() {
    const auto is_marked = [&](int x, int y) { return values_.value_or({x, y}, 0) == 0; };
    values_.for_each_cell([&](Cell mark) {
        const auto [x, y] = mark;
        const bool enclosed = is_marked(x - 1, y) && is_marked(x + 1, y) && is_marked(x, y - 1) && is_marked(x, y + 1);
        if (!is_marked(x, y) || enclosed) return;
        values_.for_each_cell_near(mark, round_int(far * samples_per_cell_ * millicells_per_cell), [&](Cell near) {
            values_[near] =
                std::min(values_[near], Vec2{to_float(near.x - x), to_float(near.y - y)}.length() / samples_per_cell_);
        });
    });
}

void Field::widen(float cells) {
    values_.for_each_cell([&](Cell at) { values_[at] -= values_[at] < far ? cells : 0; });
}
void Field::blur(int passes) {
    for (int pass = 0; pass < 2 * passes; ++pass) {
        const Grid<float> sharp = values_;
        const Cell step = pass % 2 == 0 ? Cell{1, 0} : Cell{0, 1};
        values_.for_each_cell([&](Cell at) {
            const float here = sharp[at];
            values_[at] = (sharp.value_or({at.x - step.x, at.y - step.y}, here) + here +
                           sharp.value_or({at.x + step.x, at.y + step.y}, here)) /
                          3;
        });
    }
}

void Field::add_noise(float waves_per_cell, float height, int seed) {
    const float frequency = waves_per_cell / samples_per_cell_;
    values_.for_each_cell([&](Cell at) {
        if (values_[at] < far * 0.95F)
            values_[at] += height * stb_perlin_noise3_seed(to_float(at.x) * frequency, to_float(at.y) * frequency,
                                                           0.37F, 0, 0, 0, seed);
    });
}

float Field::at(Vec2 world) const {
    std::vector<float> one(1);
    read_row(world, 0, one);
    return one.front();
}

void Field::read_row(Vec2 first, float step, std::vector<float>& values) const {
    constexpr float just_inside = 1.001F;
    const Vec2 start = to_samples(first);
    const float y = std::clamp(start.y, 0.0F, to_float(values_.height()) - just_inside);
    const float* above = &values_[{0, static_cast<int>(y)}];
    const float* below = above + values_.width();
    const float down = y - std::floor(y);
    for (std::size_t pixel = 0; pixel < values.size(); ++pixel) {
        const float x = std::clamp(start.x + to_float(pixel) * step * samples_per_cell_, 0.0F,
                                   to_float(values_.width()) - just_inside);
        const auto left = static_cast<int>(x);
        const float before = above[left] + (below[left] - above[left]) * down;
        const float after = above[left + 1] + (below[left + 1] - above[left + 1]) * down;
        values[pixel] = before + (after - before) * (x - to_float(left));
    }
}

}  // namespace ww
