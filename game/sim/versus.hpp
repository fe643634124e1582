#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Boards that send creeps at each other. They are numbered clockwise, and in `teams` the first two are a pair.

bool are_opponents(const Match& match, BoardId a, BoardId b);
/// The boards that a creep sent now would go to; with `random`, those that it could.
std::vector<BoardId> receivers_of(const Match& match, BoardId sender);
Ticks ticks_until_income(const Match& match);

void start_versus(const Turn& turn);
void queue_sends(const Turn& turn, RowId kind, std::int32_t count);
/// Has a creep that got through walk on, on the board that the variant names.
void pass_on(const Turn& turn, const Creep& creep);
/// After every board's tick: puts out those without lives, pays, sends, and declares the first board's outcome.
void settle_versus(Match& match, Events& events);

}  // namespace ww
