#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Creeps on a flow field. A walker is always on a move from the centre of one cell to that of a neighbour, and picks
/// its direction as it sets out.

struct Move {
    Cell from;
    /// The same as `from` if it has not set out.
    Cell to;
};
Move move_of(const Creep& walker);

void enter_maze(const Turn& turn, Creep creep, std::uint32_t spawn);
/// Moves every creep one tick on. Those that start again after getting through are added to `returning`.
void walk_maze(const Turn& turn, std::vector<Creep>& returning);
/// After a change to the maze: turns those walkers round for whom that is now shorter.
void turn_walkers(const Turn& turn);
/// Where a creep will be, if nothing changes its speed or its way.
Point position_in_maze_after(const Turn& turn, Creep creep, Ticks ticks);

}  // namespace ww
