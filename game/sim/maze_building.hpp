#pragma once

#include "game/sim/commands.hpp"

namespace ww {

/// How building and selling change a maze.

/// Refuses a tower on a walking creep, or one that would cut a spawn or a walking creep off from the goal.
std::optional<Refusal> check_way(const Stage& stage, const Board& board, Cell cell);

void block_cell(const Turn& turn, Cell cell);
/// While creeps are about it leaves rubble instead, so that two walls cannot keep them pacing.
void open_cell(const Turn& turn, Cell cell);
/// Once no creep is left.
void clear_rubble(const Turn& turn);

/// The mean cost of the way from the spawns.
std::int32_t walk_cost(const MazeGround& maze, const FlowField& field);

}  // namespace ww
