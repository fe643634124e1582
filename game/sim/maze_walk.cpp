#include "game/sim/maze_walk.hpp"

#include "game/sim/creep_life.hpp"

namespace ww {
namespace {

/// By direction, so that a crowd's walk has no branch on it.
struct Stride {
    Cell way;
    std::int32_t length;
    /// Millicells along each axis for 7 steps.
    std::uint32_t sevenths;

    std::int32_t along(std::int32_t step) const {
        return static_cast<std::int32_t>(static_cast<std::uint32_t>(step) * sevenths / 7);
    }
};
constexpr auto strides = [] {
    std::array<Stride, directions.size()> all{};
    for (std::size_t way = 0; way < all.size(); ++way)
        all[way] = is_diagonal(static_cast<Direction>(way))
                       ? Stride{directions[way], FlowField::diagonal_cost * steps_per_cost, 5}
                       : Stride{directions[way], FlowField::straight_cost * steps_per_cost, 7};
    return all;
}();

constexpr std::int32_t move_length(Direction heading) { return strides[heading].length; }

Point offset_of(const Creep& walker) {
    const Stride& stride = strides[walker.heading];
    return {stride.way.x * stride.along(walker.step), stride.way.y * stride.along(walker.step)};
}

void set_out(const FlowField& field, Creep& walker, Cell from, std::int32_t step) {
    walker.heading = field.direction_from(from);
    walker.step = static_cast<std::int16_t>(step);
    walker.position = centre_of(from) + offset_of(walker);
    walker.way_left = field.distance(from) * steps_per_cost - step;
}

enum class Arrival : std::uint8_t { none, by_wormhole, at_goal };

Arrival finish_move(const FlowField& field, Creep& walker, std::int32_t walked) {
    const Cell reached = neighbour_of(cell_at(walker.position - offset_of(walker)), walker.heading);
    const Cell landing = field.landing(reached);
    if (field.is_goal(landing)) {
        walker.position = centre_of(landing);
        return Arrival::at_goal;
    }
    set_out(field, walker, landing, walked - move_length(walker.heading));
    return landing == reached ? Arrival::none : Arrival::by_wormhole;
}

inline Arrival advance(const FlowField& field, Creep& walker, std::int32_t steps) {
    if (walker.step == 0) set_out(field, walker, cell_at(walker.position), 0);
    const Stride& stride = strides[walker.heading];
    const std::int32_t walked = walker.step + steps;
    if (walked >= stride.length) return finish_move(field, walker, walked);
    const std::int32_t gained = stride.along(walked) - stride.along(walker.step);
    walker.position = walker.position + Point{stride.way.x * gained, stride.way.y * gained};
    walker.step = static_cast<std::int16_t>(walked);
    walker.way_left -= steps;
    return Arrival::none;
}

Arrival fly_on(const MazeGround& maze, Creep& flier, std::int32_t steps) {
    const Point landing = centre_of(maze.landings[flier.heading]);
    const Point spawn = centre_of(maze.spawns[flier.heading]);
    // Measured from the line's end, so that rounding never adds up.
    flier.way_left = std::max(0, flier.way_left - steps);
    flier.position = towards(landing, spawn, flier.way_left);
    return flier.way_left == 0 ? Arrival::at_goal : Arrival::none;
}

inline Arrival move_on(const MazeGround& maze, const FlowField& field, Creep& creep) {
    if (creep.layer == Layers::air) return fly_on(maze, creep, creep.steps_per_tick);
    return advance(field, creep,
                   maze.is_uneven ? maze.footing[cell_at(creep.position)].speed_of(creep.steps_per_tick, creep.heading)
                                  : creep.steps_per_tick);
}

}  // namespace

Move move_of(const Creep& walker) {
    const Cell from = cell_at(walker.position - offset_of(walker));
    return {from, walker.step == 0 ? from : neighbour_of(from, walker.heading)};
}

void enter_maze(const Turn& turn, Creep creep, std::uint32_t spawn) {
    const MazeGround& maze = *turn.stage.maze;
    if (creep.layer == Layers::air) {
        creep.heading = static_cast<std::uint8_t>(spawn);
        creep.position = centre_of(maze.spawns[spawn]);
        creep.way_left = distance(creep.position, centre_of(maze.landings[spawn]));
    } else {
        set_out(*turn.board.field, creep, maze.spawns[spawn], 0);
    }
    turn.board.creeps.file_under(maze.place_of(creep.position), creep);
}

void walk_maze(const Turn& turn, std::vector<Creep>& returning) {
    const MazeGround& maze = *turn.stage.maze;
    const FlowField& field = *turn.board.field;
    Crowd& crowd = turn.board.creeps;
    crowd.occupied.for_each([&](PlaceId place) {
        crowd.sift(place, [&](Creep& creep) {
            if (!recover(turn.tables, creep)) return true;
            const Point before = creep.position;
            const Arrival arrival = move_on(maze, field, creep);
            if (arrival == Arrival::at_goal) {
                leak(turn, creep, creep.position, returning);
                return false;
            }
            if (arrival == Arrival::by_wormhole)
                turn.report({.kind = EventKind::warp, .subject = creep.kind, .at = before, .target = creep.position});
            const PlaceId now = maze.place_of(creep.position);
            if (now != place) crowd.arriving.emplace_back(now, creep);
            return now == place;
        });
    });
}

void turn_walkers(const Turn& turn) {
    const FlowField& field = *turn.board.field;
    Crowd& crowd = turn.board.creeps;
    crowd.occupied.for_each([&](PlaceId place) {
        crowd.sift(place, [&](Creep& creep) {
            if (creep.layer == Layers::air) return true;
            const auto [from, to] = move_of(creep);
            const auto way_by = [&](Cell end, std::int32_t steps) {
                return std::int64_t{field.distance(end)} * steps_per_cost + steps;
            };
            const std::int32_t rest = from == to ? 0 : move_length(creep.heading) - creep.step;
            const std::int64_t onward = way_by(to, rest);
            const std::int64_t back = way_by(from, creep.step);
            creep.way_left = static_cast<std::int32_t>(std::min(onward, back));
            if (back >= onward) return true;
            creep.heading = opposite_of(creep.heading);
            creep.step = static_cast<std::int16_t>(rest);
            creep.position = centre_of(to) + offset_of(creep);
            // Rounding may have moved it over the edge of its block.
            crowd.arriving.emplace_back(turn.stage.maze->place_of(creep.position), creep);
            return false;
        });
    });
    crowd.file_arrivals();
}

Point position_in_maze_after(const Turn& turn, Creep creep, Ticks ticks) {
    while (ticks-- > 0 && move_on(*turn.stage.maze, *turn.board.field, creep) != Arrival::at_goal) {
    }
    return creep.position;
}

}  // namespace ww
