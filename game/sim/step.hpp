#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Exactly one tick: a twentieth of a second of game time. Does nothing once the match is over.
void step(Match& match, Events& events);

/// Whether nothing would happen, however many ticks passed, until the next command.
bool is_waiting_for_player(const Match& match);

}  // namespace ww
