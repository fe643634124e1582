#pragma once

#include "game/sim/stage.hpp"

namespace ww {

/// The maze that a bot means to build: straight walls, in the order in which they lengthen the walk most for their
/// price. Each is found by laying every line across the present way, with a gap at one end, and flooding the result.
struct MazePlan {
    std::vector<std::vector<Cell>> walls;
    /// What the finished maze's way needs. While those cells stay open, nothing that is built can seal it.
    Grid<std::uint8_t> kept_open;

    explicit MazePlan(const Stage& stage);
};

/// Marks the cells that creeps need for their way from each spawn, those beside a diagonal step included.
void mark_ways(const MazeGround& maze, const FlowField& field, Grid<std::uint8_t>& marks);

}  // namespace ww
