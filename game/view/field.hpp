#pragma once

#include <vector>

#include "engine/core/grid.hpp"
#include "engine/gfx/shapes.hpp"

namespace ww {

/// A smooth value over a board and its surroundings, sampled a few times a cell. Roads and ponds are the places where
/// a distance is small, so one field gives them rounded, even edges at any zoom.
class Field {
public:
    static constexpr int margin_cells = 2;
    /// Distances are known up to here.
    static constexpr float far = 1.1F;

    Field(std::int32_t board_width, std::int32_t board_height, int samples_per_cell = 8);

    /// Sets the distance to 0 along a line or all over a box. `measure` then works out the distances around them.
    void mark_line(Vec2 from, Vec2 to);
    void mark_box(Rect box);
    void measure();
    /// Moves the edge of what is marked outward.
    void widen(float cells);
    /// Rounds the corners.
    void blur(int passes);
    void add_noise(float waves_per_cell, float height, int seed);

    /// Beyond the margin it stays as it is at the edge, so a road that leaves the map runs on.
    float at(Vec2 world) const;
    /// The values of a row of pixels.
    void read_row(Vec2 first, float step, std::vector<float>& values) const;

private:
    Vec2 to_samples(Vec2 world) const { return (world + Vec2{margin_cells, margin_cells}) * samples_per_cell_; }
    void mark(Vec2 sample);

    float samples_per_cell_;
    Grid<float> values_;
};

}  // namespace ww
