#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// Creeps on a route graph: Classic's segments, or roads.

void enter_route(const Turn& turn, Creep creep, std::uint32_t start);
/// Moves every creep one tick on. Those that start again after getting through are added to `returning`.
void walk_routes(const Turn& turn, std::vector<Creep>& returning);
/// Where a creep will be, if nothing changes its speed and it takes the first way at each fork.
Point position_on_route_after(const RouteGraph& routes, const Creep& creep, PlaceId place, Ticks ticks);

}  // namespace ww
