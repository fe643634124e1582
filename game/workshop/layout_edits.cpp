#include "game/workshop/layout_edits.hpp"

#include <algorithm>

namespace ww {
namespace {

void clear_objects(Layout& layout, Cell cell) {
    std::erase_if(layout.wormholes,
                  [&](const Wormhole& wormhole) { return wormhole.entry == cell || wormhole.exit == cell; });
    std::erase_if(layout.maelstroms, [&](const Maelstrom& maelstrom) { return maelstrom.centre == cell; });
    std::erase_if(layout.towers, [&](const StandingTower& tower) { return tower.cell == cell; });
}

}  // namespace

void paint_ground(Layout& layout, Cell cell, Ground ground) {
    if (!layout.ground.contains(cell)) return;
    layout.ground[cell] = ground;
    if (ground <= Ground::goal) clear_objects(layout, cell);
}

void put_wormhole(Layout& layout, Cell entry, Cell exit) {
    if (entry == exit || !layout.ground.contains(entry) || !layout.ground.contains(exit) ||
        layout.wormholes.size() >= vortex_limit)
        return;
    paint_ground(layout, entry, Ground::open);
    paint_ground(layout, exit, Ground::open);
    layout.wormholes.push_back({entry, exit, 0, 2000, 30, 20});
}

void put_maelstrom(Layout& layout, Cell centre, std::int32_t radius_millicells) {
    const auto there = std::ranges::find(layout.maelstroms, centre, &Maelstrom::centre);
    if (there != layout.maelstroms.end() && radius_millicells == 0) {
        there->clockwise = !there->clockwise;
    } else if (layout.ground.contains(centre) && layout.maelstroms.size() < vortex_limit) {
        paint_ground(layout, centre, Ground::open);
        layout.maelstroms.push_back(
            {centre, radius_millicells == 0 ? 2500 : std::min(radius_millicells, vortex_radius_limit), true, 45, 0});
    }
}

void resize(Layout& layout, Cell size) {
    Grid<Ground> ground(size.x, size.y);
    ground.for_each_cell([&](Cell cell) { ground[cell] = layout.ground.value_or(cell, Ground::open); });
    std::erase_if(layout.wormholes,
                  [&](const Wormhole& hole) { return !ground.contains(hole.entry) || !ground.contains(hole.exit); });
    std::erase_if(layout.maelstroms, [&](const Maelstrom& maelstrom) { return !ground.contains(maelstrom.centre); });
    std::erase_if(layout.towers, [&](const StandingTower& tower) { return !ground.contains(tower.cell); });
    layout.ground = std::move(ground);

    const auto keep_within = [&](Point& point, std::int32_t margin) {
        point = {std::min(point.x, size.x * millicells_per_cell + margin),
                 std::min(point.y, size.y * millicells_per_cell + margin)};
    };
    for (Road& road : layout.roads)
        for (Point& point : road) keep_within(point, millicells_per_cell);
    if (layout.hero) keep_within(*layout.hero, -millicells_per_cell / 2);
}

std::optional<Point> road_point_near(const Layout& layout, Point at) {
    std::optional<Point> nearest;
    for (const Road& road : layout.roads)
        for (const Point point : road)
            if (distance(point, at) < (nearest ? distance(*nearest, at) : 550)) nearest = point;
    return nearest;
}

void add_road(Layout& layout, const Road& drawn) {
    if (drawn.size() < 2 || layout.roads.size() >= entrance_limit) return;
    Road before;
    Road after;
    for (const Road& other : layout.roads) {
        if (const auto fork = std::ranges::find(other, drawn.front()); fork != other.end() && before.empty())
            before.assign(other.begin(), fork);
        if (const auto merge = std::ranges::find(other, drawn.back()); merge != other.end() && after.empty())
            after.assign(merge + 1, other.end());
    }
    // One that is drawn on from a road's end only makes that road longer.
    bool extended = false;
    for (Road& other : layout.roads) {
        if (other.back() != drawn.front() || other.size() + drawn.size() + after.size() > road_point_limit) continue;
        other.insert(other.end(), drawn.begin() + 1, drawn.end());
        other.insert(other.end(), after.begin(), after.end());
        extended = true;
    }
    before.insert(before.end(), drawn.begin(), drawn.end());
    before.insert(before.end(), after.begin(), after.end());
    if (!extended && before.size() <= road_point_limit) layout.roads.push_back(std::move(before));
}

void move_road_point(Layout& layout, Point from, Point to) {
    for (Road& road : layout.roads) std::ranges::replace(road, from, to);
}

void remove_road_point(Map& map, Point point) {
    std::vector<Road>& roads = map.layout.roads;
    for (auto number = static_cast<std::int32_t>(roads.size()); number > 0; --number) {
        const auto road = roads.begin() + number - 1;
        std::erase(*road, point);
        if (road->size() >= 2) continue;
        roads.erase(road);
        for (WaveRow& wave : map.options.waves)
            for (WaveGroup& group : wave.groups)
                group.road = group.road == number ? 0 : group.road - (group.road > number ? 1 : 0);
    }
}

}  // namespace ww
