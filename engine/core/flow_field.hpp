#pragma once

#include <array>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>
#include "engine/core/grid.hpp"

namespace ww {

/// One of the eight ways out of a cell, in the order in which they win a tie.
using Direction = std::uint8_t;
constexpr std::array<Cell, 8> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(Direction direction) { return direction >= 4; }
constexpr Direction opposite_of(Direction direction) { return direction ^ 2U; }
constexpr Cell neighbour_of(Cell cell, Direction direction) {
    return {cell.x + directions[direction].x, cell.y + directions[direction].y};
}

/// Every cell's distance to the nearest goal, so that any number of walkers find a shortest way by looking at their
/// neighbours. A diagonal step needs both cells beside it open. It is immutable: a change floods a new field.
class FlowField {
public:
    static constexpr std::int32_t straight_cost = 10;
    static constexpr std::int32_t diagonal_cost = 14;
    static constexpr std::int32_t unreachable = std::numeric_limits<std::int32_t>::max() / 2;

    /// Whoever steps on `entry` is at `exit` at no cost. No exit may be an entry.
    struct Portal {
        Cell entry;
        Cell exit;
    };

    FlowField(const Grid<std::uint8_t>& blocked, std::vector<Cell> goals, std::vector<Portal> portals);

    FlowField with(std::span<const Cell> cells, bool blocked) const;

    // These take cells up to one off the board, which count as blocked.
    std::int32_t distance(Cell cell) const { return distances_[index_of(cell)]; }
    bool reaches_goal(Cell cell) const { return distance(cell) != unreachable; }
    bool is_blocked(Cell cell) const { return (marks_[index_of(cell)] & blocked_mark) != 0; }
    bool is_goal(Cell cell) const { return (marks_[index_of(cell)] & goal_mark) != 0; }
    /// Where stepping on a cell leaves the walker: on it, unless it is a portal.
    Cell landing(Cell cell) const { return (marks_[index_of(cell)] & entry_mark) != 0 ? exit_of(cell) : cell; }

    /// For a cell that reaches a goal and is none.
    Direction direction_from(Cell cell) const;
    /// The cells of the shortest way, both ends included. Empty if there is none.
    std::vector<Cell> way_from(Cell cell) const;

    std::size_t bytes() const { return marks_.size() * (1 + sizeof(std::int32_t)); }

private:
    static constexpr std::uint8_t blocked_mark = 1;
    static constexpr std::uint8_t goal_mark = 2;
    static constexpr std::uint8_t entry_mark = 4;
    static constexpr std::uint8_t exit_mark = 8;

    struct Landmarks {
        std::vector<Cell> goals;
        std::vector<Portal> by_entry;
        std::vector<Portal> by_exit;
    };

    FlowField() = default;
    std::size_t index_of(Cell cell) const { return static_cast<std::uint32_t>((cell.y + 1) * stride_ + cell.x + 1); }
    Cell exit_of(Cell entry) const;
    void flood();

    /// The board has a blocked border, which spares the flood every test for the edge.
    std::int32_t stride_ = 0;
    std::vector<std::uint8_t> marks_;
    std::vector<std::int32_t> distances_;
    std::shared_ptr<const Landmarks> landmarks_;
};

}  // namespace ww
