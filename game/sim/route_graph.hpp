#pragma once

#include <span>
#include <vector>

#include "game/map/map.hpp"
#include "game/sim/place_index.hpp"

namespace ww {

/// Decides which way each creep leaves a fork. It counts instead of rolling dice, so that
/// `goto A,A,B` sends exactly two creeps in three to A, and a runner can plan for it.
struct ForkCounter {
    std::uint32_t passed = 0;

    std::uint32_t next(std::uint32_t ways) {
        const std::uint32_t way = passed;
        passed = (passed + 1) % ways;
        return way;
    }
};

/// The ways on from one segment. An end has none.
struct Junction {
    std::uint32_t first_way = 0;
    std::uint32_t ways = 0;
    /// Which of a board's counters decides, where there are several ways.
    std::uint32_t fork = 0;
};

/// The walk from one segment to a next one, or one cell's length of a road: a place that creeps are filed under.
struct Leg {
    Point from;
    Point to;
    /// Between segments: in cells, which makes it the millicells gained per step. A road leaves it at 0.
    Cell heading;
    /// From the leg's start to the nearest exit, in steps.
    std::int32_t way_left = 0;
    bool from_underground = false;
    bool to_underground = false;
    Junction onward;

    Point position(std::int32_t step) const { return from + (to - from).scaled(step, steps_per_segment); }
    /// The same without a division, between segments.
    Point position_by_heading(std::int32_t step) const {
        return {from.x + heading.x * step, from.y + heading.y * step};
    }
    bool hides(std::int32_t step) const { return step < steps_per_segment / 2 ? from_underground : to_underground; }
};

static_assert(steps_per_segment == millicells_per_cell, "Leg::position_by_heading relies on it");

/// A map's routes in the form that creeps walk. A leg's number is higher than that of every leg after it, so moving
/// creeps in the order of their legs never moves one twice.
struct RouteGraph {
    std::vector<Leg> legs;
    std::vector<PlaceId> ways;
    std::vector<Junction> starts;
    std::uint32_t fork_count = 0;
    /// From a start to an end, in legs.
    std::int32_t shortest_route = 0;
    std::int32_t longest_route = 0;

    /// How far beside the middle of a road creeps may walk. 0 between segments.
    std::int32_t spread_millicells = 0;

    /// A maze has no routes.
    explicit RouteGraph(const Map& map);

    /// Keeps a creep a little to one side, the same all the way.
    Point side_of(std::uint32_t creep_id) const {
        constexpr std::array<Point, 7> sides{{{0, 0}, {7, -7}, {-7, 7}, {4, 4}, {-7, -7}, {7, 7}, {-4, -4}}};
        return sides[creep_id % sides.size()].scaled(spread_millicells, 7);
    }
    /// The point of a route that is nearest to `wanted`, among those within `reach` of `centre`.
    std::optional<Point> nearest_point(Point wanted, Point centre, std::int32_t reach) const;

    /// As map makers count: a route has one segment more than it has legs.
    std::int32_t fewest_segments() const { return shortest_route + 1; }
    std::int32_t most_segments() const { return longest_route + 1; }

    std::span<const PlaceId> ways_from(const Junction& junction) const {
        return std::span(ways).subspan(junction.first_way, junction.ways);
    }
    PlaceId take_way(const Junction& junction, std::vector<ForkCounter>& forks) const {
        return ways[junction.first_way + (junction.ways > 1 ? forks[junction.fork].next(junction.ways) : 0)];
    }

    /// Where creeps on each leg can be hit.
    std::vector<std::optional<Box>> exposed_boxes() const;

private:
    void add_segments(const Map& map);
    void add_roads(const Layout& layout);
};

}  // namespace ww
