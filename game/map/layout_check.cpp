#include "game/map/layout_check.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace ww {
namespace {

struct LayoutChecker {
    const Layout& layout;
    const std::string& file;
    Diagnostics& diagnostics;

    void error(std::string path, Message message) const {
        diagnostics.error({file, 0, std::move(path)}, std::move(message));
    }
    static std::string item(std::string_view list, std::size_t index) {
        return std::string(list) + "[" + std::to_string(index) + "]";
    }

    void check_objects() const {
        std::set<Cell> taken;
        const auto take = [&](Cell cell, const std::string& path) {
            const Ground ground = layout.ground[cell];
            if (ground == Ground::rock || ground == Ground::spawn || ground == Ground::goal ||
                !taken.insert(cell).second)
                error(path, Message("layout.cell_taken", cell.x, cell.y));
        };
        for (std::size_t index = 0; index < layout.towers.size(); ++index)
            take(layout.towers[index].cell, item("towers", index));
        for (std::size_t index = 0; index < layout.maelstroms.size(); ++index)
            take(layout.maelstroms[index].centre, item("maelstroms", index));
        for (std::size_t index = 0; index < layout.wormholes.size(); ++index)
            take(layout.wormholes[index].entry, item("wormholes", index) + ".entry");
        // Wormholes may share an exit, and it may be a spawn or a goal.
        for (std::size_t index = 0; index < layout.wormholes.size(); ++index)
            if (const Cell exit = layout.wormholes[index].exit;
                taken.contains(exit) || layout.ground[exit] == Ground::rock)
                error(item("wormholes", index) + ".exit", Message("layout.cell_taken", exit.x, exit.y));
    }

    void check_maze() const {
        check_objects();
        const std::vector<Cell> spawns = layout.cells_of(Ground::spawn);
        if (spawns.empty()) error("grid", Message("layout.no_spawn"));
        if (layout.cells_of(Ground::goal).empty()) return error("grid", Message("layout.no_goal"));
        if (spawns.size() > entrance_limit) return error("grid", Message("layout.too_many_spawns", entrance_limit));
        const FlowField field = layout.flow_field();
        for (const Cell spawn : spawns)
            if (!field.reaches_goal(spawn))
                error(item("grid", static_cast<std::size_t>(spawn.y)), Message("layout.sealed", spawn.x, spawn.y));
    }

    void check_roads() const {
        if (layout.roads.empty()) error("roads", Message("layout.no_road"));
        const std::vector<Cell> spots = layout.cells_of(Ground::spot);
        if (spots.empty()) error("grid", Message("layout.no_spot"));
        std::set<Cell> on_a_road;
        for (std::size_t index = 0; index < layout.roads.size(); ++index) {
            const std::vector<Point> course = course_of(layout.roads[index], 250);
            if (course.size() < 8) error(item("roads", index), Message("layout.short_road"));
            for (const Point point : course)
                if (distance(point, centre_of(cell_at(point))) < layout.road_width_millicells / 2)
                    on_a_road.insert(cell_at(point));
        }
        for (const Cell spot : spots)
            if (on_a_road.contains(spot))
                diagnostics.warning({file, 0, item("grid", static_cast<std::size_t>(spot.y))},
                                    Message("layout.spot_on_road", spot.x, spot.y));
    }
};

/// For each cell, the direction to take so as to pass the fewest rocks on the way to a goal.
Grid<Direction> ways_through_rock(const Layout& layout) {
    const Grid<std::uint8_t> blocked = layout.obstacles();
    Grid<std::int32_t> rocks(blocked.width(), blocked.height(), FlowField::unreachable);
    Grid<Direction> ways(blocked.width(), blocked.height(), directions.size());
    std::deque<Cell> pending;
    for (const Cell goal : layout.cells_of(Ground::goal)) rocks[pending.emplace_back(goal)] = 0;
    while (!pending.empty()) {
        const Cell cell = pending.front();
        pending.pop_front();
        for (Direction way = 0; !is_diagonal(way); ++way) {
            const Cell next = neighbour_of(cell, way);
            if (!blocked.contains(next)) continue;
            const bool is_rock = layout.ground[next] == Ground::rock;
            const std::int32_t passed = rocks[cell] + (is_rock ? 1 : 0);
            if ((blocked[next] != 0 && !is_rock) || passed >= rocks[next]) continue;
            rocks[next] = passed;
            ways[next] = opposite_of(way);
            is_rock ? pending.push_back(next) : pending.push_front(next);
        }
    }
    return ways;
}

}  // namespace

bool is_layout_size(Mode mode, std::int64_t width, std::int64_t height) {
    const std::int32_t side_limit = mode == Mode::road ? road_map_side_limit : layout_side_limit;
    return width >= 1 && height >= 1 && width <= side_limit && height <= side_limit &&
           width * height <= layout_cell_limit;
}

void check_layout(const Map& map, const std::string& file, Diagnostics& diagnostics) {
    const LayoutChecker checker{map.layout, file, diagnostics};
    map.mode == Mode::maze ? checker.check_maze() : checker.check_roads();

    const std::size_t entrances = map.entrance_count();
    for (std::size_t wave = 0; wave < map.options.waves.size(); ++wave)
        for (const WaveGroup& group : map.options.waves[wave].groups)
            if (static_cast<std::size_t>(group.road) > entrances)
                checker.error(LayoutChecker::item("waves", wave),
                              Message("layout.no_such_road", group.road, entrances));
}

std::size_t open_sealed_ways(Layout& layout) {
    std::size_t opened = 0;
    FlowField field = layout.flow_field();
    for (const Cell spawn : layout.cells_of(Ground::spawn)) {
        if (field.reaches_goal(spawn)) continue;
        const Grid<Direction> ways = ways_through_rock(layout);
        for (Cell cell = spawn; ways[cell] < directions.size(); cell = neighbour_of(cell, ways[cell])) {
            if (layout.ground[cell] != Ground::rock) continue;
            layout.ground[cell] = Ground::open;
            ++opened;
        }
        field = layout.flow_field();
    }
    return opened;
}

}  // namespace ww
