#pragma once

#include "game/content/rules.hpp"
#include "game/map/layout.hpp"
#include "game/sim/place_index.hpp"

namespace ww {

/// A cost of the flow field as steps, of which a cell has a thousand, and as whole cells.
constexpr std::int32_t steps_per_cost = millicells_per_cell / FlowField::straight_cost;
constexpr std::int32_t cells_walked(std::int32_t cost) {
    return (cost + FlowField::straight_cost / 2) / FlowField::straight_cost;
}

/// What a cell does to those who walk over it.
struct Footing {
    std::uint8_t speed_percent = 100;
    /// The share of its speed that a creep gains by walking right, and by walking down.
    std::int8_t current_x_percent = 0;
    std::int8_t current_y_percent = 0;
    bool hurts = false;

    bool is_even() const { return speed_percent == 100 && current_x_percent == 0 && current_y_percent == 0; }
    std::int32_t speed_of(std::int32_t steps_per_tick, Direction heading) const {
        const std::int32_t along =
            current_x_percent * directions[heading].x + current_y_percent * directions[heading].y;
        const std::int32_t percent = speed_percent + (is_diagonal(heading) ? along * 7 / 10 : along);
        return std::clamp(steps_per_tick * std::max(percent, 10) / 100, 1, steps_per_segment);
    }
};

/// All of a maze that stays as it is while the player builds. Creeps are filed under square blocks of cells, so that
/// a crowd is small to copy however large the map.
struct MazeGround {
    std::vector<Cell> spawns;
    /// For each spawn, the nearest goal in a straight line: where its fliers go.
    std::vector<Cell> landings;
    Grid<Footing> footing;
    std::shared_ptr<const FlowField> first_field;
    /// Whether any cell changes a creep's speed, and whether any hurts.
    bool is_uneven = false;
    bool hurts = false;
    /// A block's side is 2 to this power, in cells.
    std::uint32_t block_bits;
    Cell blocks;

    MazeGround(const Layout& layout, const GroundRules& rules);

    std::size_t place_count() const { return static_cast<std::uint32_t>(blocks.x * blocks.y); }
    PlaceId place_of(Point point) const {
        const auto block_of = [&](std::int32_t millicells) {
            return (static_cast<std::uint32_t>(millicells) / millicells_per_cell) >> block_bits;
        };
        return block_of(point.y) * static_cast<std::uint32_t>(blocks.x) + block_of(point.x);
    }
    std::vector<std::optional<Box>> place_boxes() const;
};

}  // namespace ww
