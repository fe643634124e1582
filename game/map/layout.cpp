#include "game/map/layout.hpp"

#include <algorithm>

namespace ww {
namespace {

/// Replaces each corner by two. Roads that share points get the same curve there.
Road cut_corners(const Road& road, std::int32_t longest_cut) {
    Road cut{road.front()};
    for (std::size_t corner = 1; corner + 1 < road.size(); ++corner)
        for (const Point beside : {road[corner - 1], road[corner + 1]})
            cut.push_back(towards(road[corner], beside, std::min(longest_cut, distance(road[corner], beside) / 3)));
    cut.push_back(road.back());
    return cut;
}

}  // namespace

std::vector<Cell> Layout::cells_of(Ground kind) const {
    std::vector<Cell> cells;
    ground.for_each_cell([&](Cell cell) {
        if (ground[cell] == kind) cells.push_back(cell);
    });
    return cells;
}

std::vector<FlowField::Portal> Layout::portals() const {
    std::vector<FlowField::Portal> found;
    if (wormholes.empty()) return found;
    Grid<std::uint8_t> taken = obstacles();
    for (const Wormhole& wormhole : wormholes) taken[wormhole.exit] = 1;
    for (const Wormhole& wormhole : wormholes)
        ground.for_each_cell_near(wormhole.entry, wormhole.horizon_millicells, [&](Cell cell) {
            if (taken[cell] != 0 || ground[cell] == Ground::spawn || ground[cell] == Ground::goal) return;
            taken[cell] = 1;
            found.push_back({cell, wormhole.exit});
        });
    return found;
}

Grid<std::uint8_t> Layout::obstacles() const {
    Grid<std::uint8_t> blocked(ground.width(), ground.height());
    ground.for_each_cell([&](Cell cell) { blocked[cell] = ground[cell] == Ground::rock ? 1 : 0; });
    for (const Maelstrom& maelstrom : maelstroms) blocked[maelstrom.centre] = 1;
    for (const StandingTower& tower : towers) blocked[tower.cell] = 1;
    return blocked;
}

std::vector<Point> course_of(const Road& road, std::int32_t spacing) {
    if (road.size() < 2) return road;
    const Road curve = cut_corners(cut_corners(cut_corners(road, 1500), 700), 300);
    std::vector<Point> course{curve.front()};
    std::int32_t to_next = spacing;
    for (std::size_t piece = 1; piece < curve.size(); ++piece) {
        const std::int32_t length = distance(curve[piece - 1], curve[piece]);
        for (; to_next <= length; to_next += spacing)
            course.push_back(towards(curve[piece - 1], curve[piece], to_next));
        to_next -= length;
    }
    if (course.size() > 1 && to_next > spacing / 2) course.pop_back();
    course.push_back(curve.back());
    return course;
}

}  // namespace ww
