#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Soldiers, reinforcements and the hero: how they come, go and take orders. `melee.hpp` has what they do in a tick.

/// Past this no spell is cast, which only a sandbox can get to.
constexpr std::size_t defender_limit = 2000;

void post_hero(const Turn& turn, Point post);
void send_hero(const Turn& turn, Point to);

/// Gives a tower that was built or upgraded the soldiers of its level, fresh and whole.
void muster_soldiers(const Turn& turn, Tower& tower);
void dismiss_soldiers(const Turn& turn, const Tower& tower);
void move_rally(const Turn& turn, Tower& tower, Point near);

/// Adds one at full health.
Defender& enlist(const Turn& turn, const Attacker& attacker, Point position, Point post);
/// Where one of a group stands, around the group's own point.
Point place_in_formation(Point centre, std::size_t index);

}  // namespace ww
