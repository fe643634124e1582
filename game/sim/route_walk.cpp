#include "game/sim/route_walk.hpp"

#include "game/sim/creep_life.hpp"

namespace ww {
namespace {

template <bool on_road>
void stand_on(const RouteGraph& routes, const Leg& leg, Creep& creep) {
    creep.way_left = leg.way_left - creep.step;
    if constexpr (on_road) {
        creep.position = leg.position(creep.step) + routes.side_of(creep.id);
    } else {
        creep.position = leg.position_by_heading(creep.step);
        if (creep.layer != Layers::air) creep.layer = leg.hides(creep.step) ? Layers::hidden : Layers::ground;
    }
}

void leave_junction(const Turn& turn, const Junction& junction, Creep creep) {
    const RouteGraph& routes = turn.stage.routes;
    const PlaceId leg = routes.take_way(junction, turn.board.forks);
    (routes.spread_millicells > 0 ? stand_on<true> : stand_on<false>)(routes, routes.legs[leg], creep);
    turn.board.creeps.file_under(leg, creep);
}

template <bool on_road>
void walk_legs(const Turn& turn, std::vector<Creep>& returning) {
    const RouteGraph& routes = turn.stage.routes;
    turn.board.creeps.occupied.for_each([&](PlaceId place) {
        const Leg leg = routes.legs[place];
        turn.board.creeps.sift(place, [&](Creep& creep) {
            if (!recover(turn.tables, creep)) return true;
            creep.step = static_cast<std::int16_t>(creep.step + creep.steps_per_tick);
            if (creep.step < steps_per_segment) {
                stand_on<on_road>(routes, leg, creep);
                return true;
            }
            creep.step = static_cast<std::int16_t>(creep.step - steps_per_segment);
            leg.onward.ways > 0 ? leave_junction(turn, leg.onward, creep) : leak(turn, creep, leg.to, returning);
            return false;
        });
    });
}

}  // namespace

void enter_route(const Turn& turn, Creep creep, std::uint32_t start) {
    creep.step = 0;
    leave_junction(turn, turn.stage.routes.starts[start], creep);
}

void walk_routes(const Turn& turn, std::vector<Creep>& returning) {
    turn.stage.routes.spread_millicells > 0 ? walk_legs<true>(turn, returning) : walk_legs<false>(turn, returning);
}

Point position_on_route_after(const RouteGraph& routes, const Creep& creep, PlaceId place, Ticks ticks) {
    std::int32_t step = creep.step + ticks * creep.steps_per_tick;
    for (; step >= steps_per_segment && routes.legs[place].onward.ways > 0; step -= steps_per_segment)
        place = routes.ways[routes.legs[place].onward.first_way];
    return routes.legs[place].position(std::min(step, steps_per_segment)) + routes.side_of(creep.id);
}

}  // namespace ww
