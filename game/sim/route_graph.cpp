#include "game/sim/route_graph.hpp"

#include <limits>
#include <map>
#include <ranges>

namespace ww {

RouteGraph::RouteGraph(const Map& map) { map.segments.empty() ? add_roads(map.layout) : add_segments(map); }

void RouteGraph::add_roads(const Layout& layout) {
    spread_millicells = layout.roads.empty() ? 0 : layout.road_width_millicells / 4;
    for (const Road& road : layout.roads) {
        const std::vector<Point> course = course_of(road, steps_per_segment);
        const auto length = static_cast<std::int32_t>(course.size() - 1);
        Junction onward;
        for (std::size_t end = course.size() - 1; end > 0; --end) {
            legs.push_back({.from = course[end - 1],
                            .to = course[end],
                            .way_left = static_cast<std::int32_t>(course.size() - end) * steps_per_segment,
                            .onward = onward});
            onward = {static_cast<std::uint32_t>(ways.size()), 1, 0};
            ways.push_back(static_cast<PlaceId>(legs.size() - 1));
        }
        shortest_route = starts.empty() ? length : std::min(shortest_route, length);
        longest_route = std::max(longest_route, length);
        starts.push_back(onward);
    }
}

void RouteGraph::add_segments(const Map& map) {
    const std::vector<Segment> segments = walked_segments(map);
    struct Rest {
        std::int32_t shortest = 0;
        std::int32_t longest = 0;
    };
    constexpr Rest unknown{std::numeric_limits<std::int32_t>::max(), 0};
    std::vector<Junction> junctions(segments.size());
    std::vector<Rest> rests(segments.size());

    const std::vector<SegmentId> order = walking_order(segments);
    for (const SegmentId id : std::views::reverse(order)) {
        const Segment& from = segments[id];
        junctions[id] = {static_cast<std::uint32_t>(ways.size()), static_cast<std::uint32_t>(from.next.size()),
                         from.next.size() > 1 ? fork_count++ : 0};
        if (!from.next.empty()) rests[id] = unknown;
        std::map<SegmentId, PlaceId> leg_to;
        for (const SegmentId next : from.next) {
            const auto [leg, is_new] = leg_to.emplace(next, static_cast<PlaceId>(legs.size()));
            ways.push_back(leg->second);
            if (!is_new) continue;
            const Segment& to = segments[next];
            legs.push_back({.from = centre_of(from.cell),
                            .to = centre_of(to.cell),
                            .heading = {to.cell.x - from.cell.x, to.cell.y - from.cell.y},
                            .way_left = (rests[next].shortest + 1) * steps_per_segment,
                            .from_underground = from.underground,
                            .to_underground = to.underground,
                            .onward = junctions[next]});
            rests[id] = {std::min(rests[id].shortest, rests[next].shortest + 1),
                         std::max(rests[id].longest, rests[next].longest + 1)};
        }
    }

    shortest_route = unknown.shortest;
    for (SegmentId id = 0; id < segments.size(); ++id) {
        if (!segments[id].start) continue;
        starts.push_back(junctions[id]);
        shortest_route = std::min(shortest_route, rests[id].shortest);
        longest_route = std::max(longest_route, rests[id].longest);
    }
}

std::optional<Point> RouteGraph::nearest_point(Point wanted, Point centre, std::int32_t reach) const {
    std::optional<Point> nearest;
    for (const Leg& leg : legs) {
        for (std::int32_t step = 0; step <= steps_per_segment; step += steps_per_segment / 10) {
            const Point point = leg.position(step);
            if (distance_squared(point, centre) <= squared(reach) &&
                (!nearest || distance_squared(point, wanted) < distance_squared(*nearest, wanted)))
                nearest = point;
        }
    }
    return nearest;
}

std::vector<std::optional<Box>> RouteGraph::exposed_boxes() const {
    const Point spread{spread_millicells, spread_millicells};
    std::vector<std::optional<Box>> boxes(legs.size());
    for (std::size_t id = 0; id < legs.size(); ++id) {
        const Leg& leg = legs[id];
        const Box box = box_around(leg.from, leg.to);
        if (!leg.from_underground || !leg.to_underground) boxes[id] = Box{box.low - spread, box.high + spread};
    }
    return boxes;
}

}  // namespace ww
