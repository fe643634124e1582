#include "game/map/map.hpp"

#include <algorithm>

namespace ww {

namespace {

void add_layout(Hasher& hasher, const Layout& layout) {
    const auto add = [&](auto... values) { (hasher.add(values), ...); };
    // In Road all but the spots is scenery, and those are in the map's cells.
    if (layout.roads.empty())
        for (const Ground ground : layout.ground.values()) add(ground);
    add(layout.wormholes.size(), layout.maelstroms.size(), layout.towers.size(), layout.road_width_millicells);
    for (const Wormhole& hole : layout.wormholes)
        add(hole.entry.x, hole.entry.y, hole.exit.x, hole.exit.y, hole.horizon_millicells, hole.radius_millicells,
            hole.pull_percent, hole.push_percent);
    for (const Maelstrom& whirl : layout.maelstroms)
        add(whirl.centre.x, whirl.centre.y, whirl.radius_millicells, whirl.clockwise, whirl.spin_percent,
            whirl.push_percent);
    for (const StandingTower& tower : layout.towers) add(tower.cell.x, tower.cell.y, tower.kind);
    for (const Road& road : layout.roads) {
        add(road.size());
        for (const Point point : road) add(point.x, point.y);
    }
    if (layout.hero) add(layout.hero->x, layout.hero->y);
}

}  // namespace

std::size_t Map::entrance_count() const {
    if (mode == Mode::classic) return static_cast<std::size_t>(std::ranges::count_if(segments, &Segment::start));
    return layout.roads.size() + layout.cells_of(Ground::spawn).size();
}

void Map::follow_layout() {
    cells = {layout.ground.width(), layout.ground.height()};
    cells.for_each_cell([&](Cell cell) {
        const Ground ground = layout.ground[cell];
        if (ground == Ground::spawn || ground == Ground::goal) cells[cell] = CellUse::road;
        if (mode == Mode::road ? ground != Ground::spot : ground == Ground::rock) cells[cell] = CellUse::blocked;
    });
    for (const Maelstrom& maelstrom : layout.maelstroms) cells[maelstrom.centre] = CellUse::blocked;
    for (const FlowField::Portal& portal : layout.portals()) cells[portal.entry] = cells[portal.exit] = CellUse::road;
}

std::vector<Cell> Map::free_cells() const {
    std::vector<Cell> free;
    cells.for_each_cell([&](Cell cell) {
        if (can_build_on(cell)) free.push_back(cell);
    });
    return free;
}

Hash content_hash(const Map& map) {
    Hasher hasher;
    const auto add = [&](auto... values) { (hasher.add(values), ...); };
    const std::vector<Segment> segments = walked_segments(map);
    add(map.width(), map.height(), segments.size());
    for (const Segment& segment : segments) {
        add(segment.cell.x, segment.cell.y, segment.underground, segment.start, segment.next.size());
        for (const SegmentId next : segment.next) add(next);
    }
    for (const CellUse use : map.cells.values()) add(use == CellUse::free);
    const MapOptions& options = map.options;
    add(options.scale_percent.value_or(-1), options.gold.value_or(-1), options.lives.value_or(-1),
        options.first_wait.value_or(-1));
    if (options.gap || options.call_rate) add(options.gap.value_or(-1), options.call_rate.value_or(-1));
    if (map.mode != Mode::classic) add_layout(hasher, map.layout);
    for (const WaveRow& wave : options.waves) {
        add(wave.health_percent, wave.bonus, wave.call_gold, wave.groups.size());
        for (const WaveGroup& group : wave.groups) {
            add(group.creep, group.count, group.spacing, group.delay);
            if (group.road != 0) add(-group.road);
        }
    }
    return hasher.finish();
}

std::vector<bool> reached_segments(const std::vector<Segment>& segments) {
    std::vector<bool> reached(segments.size());
    std::vector<SegmentId> pending;
    for (SegmentId id = 0; id < segments.size(); ++id)
        if (segments[id].start) pending.push_back(id);
    while (!pending.empty()) {
        const SegmentId id = pending.back();
        pending.pop_back();
        if (!reached[id]) pending.insert(pending.end(), segments[id].next.begin(), segments[id].next.end());
        reached[id] = true;
    }
    return reached;
}

std::vector<Segment> walked_segments(const Map& map) {
    const std::vector<bool> reached = reached_segments(map.segments);
    std::vector<Segment> walked;
    std::vector<SegmentId> new_ids(map.segments.size());
    for (SegmentId id = 0; id < map.segments.size(); ++id) {
        new_ids[id] = static_cast<SegmentId>(walked.size());
        if (reached[id]) walked.push_back(map.segments[id]);
    }
    for (Segment& segment : walked)
        for (SegmentId& next : segment.next) next = new_ids[next];
    return walked;
}

std::vector<SegmentId> walking_order(const std::vector<Segment>& segments) {
    std::vector<std::uint32_t> ways_in(segments.size());
    for (const Segment& segment : segments)
        for (const SegmentId next : segment.next) ++ways_in[next];
    std::vector<SegmentId> order;
    for (SegmentId id = 0; id < segments.size(); ++id)
        if (ways_in[id] == 0) order.push_back(id);
    for (std::size_t done = 0; done < order.size(); ++done)
        for (const SegmentId next : segments[order[done]].next)
            if (--ways_in[next] == 0) order.push_back(next);
    return order;
}

}  // namespace ww
