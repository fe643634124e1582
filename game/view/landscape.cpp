#include "game/view/landscape.hpp"

#include <set>

#include <fmt/core.h>
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "game/view/world.hpp"

namespace ww {
namespace {

constexpr float longest_step = 1.5F;
/// More markings than this would only hide each other.
constexpr std::size_t marking_limit = 3000;

bool is_near_board(const Map& map, Cell cell) {
    return cell.x >= -1 && cell.y >= -1 && cell.x <= map.width() && cell.y <= map.height();
}

/// Lays the roads out leg by leg. Each distinct leg is drawn once, however often routes repeat it.
class RoadBuilder {
public:
    RoadBuilder(const Map& map, Landscape& landscape) : map_(map), landscape_(landscape) {}

    void add_leg(const Segment& from, const Segment& to) {
        if (!is_near_board(map_, from.cell) || !is_near_board(map_, to.cell)) return;
        if (!seen_.emplace(from.cell, to.cell, from.underground, to.underground).second) return;
        const Stretch stretch{middle_of(from.cell), middle_of(to.cell)};
        if (from.underground && to.underground) return note(landscape_.tunnels, stretch);
        if (from.underground) return add_mouth(to.cell, from.cell, stretch);
        if (to.underground) return add_mouth(from.cell, to.cell, stretch);
        landscape_.roads.mark_line(stretch.from, stretch.to);
        if (from.cell == to.cell)
            landscape_.plazas.push_back(stretch.from);
        else
            note((stretch.to - stretch.from).length() > longest_step ? landscape_.dashes : landscape_.ways, stretch);
    }

    void add_landmark(const char* sprite, Cell cell, float size) {
        if (!placed_.emplace(cell, sprite).second) return;
        // A route may end where it starts, and then both must be seen.
        const bool shares_its_cell = !landmark_cells.insert(cell).second;
        landscape_.landmarks.push_back({sprite, middle_of(cell) + Vec2{shares_its_cell ? 0.45F : 0, 0.42F}, size});
    }

    std::set<Cell> landmark_cells;

private:
    static void note(std::vector<Stretch>& list, Stretch stretch) {
        if (list.size() < marking_limit) list.push_back(stretch);
    }

    void add_mouth(Cell open, Cell hidden, Stretch stretch) {
        const Vec2 inward = middle_of(hidden) - middle_of(open);
        note(landscape_.ways, stretch);
        if (!map_.cells.contains(hidden))
            return landscape_.roads.mark_line(middle_of(open), middle_of(open) + inward * (Field::margin_cells + 1));
        // Creeps vanish half way along the leg.
        const Vec2 mouth = middle_of(open) + inward * 0.5F;
        landscape_.roads.mark_line(middle_of(open), mouth - inward * (0.15F / std::max(1.0F, inward.length())));
        if (landscape_.landmarks.size() < marking_limit)
            landscape_.landmarks.push_back({"scenery/tunnel", mouth + Vec2{0, 0.45F}, 1.3F});
    }

    const Map& map_;
    Landscape& landscape_;
    std::set<std::tuple<Cell, Cell, bool, bool>> seen_;
    std::set<std::pair<Cell, std::string_view>> placed_;
};

/// Wild cells become a pond wherever four of them make a square.
Grid<std::uint8_t> dig_ponds(const Map& map, const Grid<std::uint8_t>& wild, Field& ponds) {
    Grid<std::uint8_t> wet(map.width(), map.height());
    map.cells.for_each_cell([&](Cell corner) {
        const std::array square{corner, Cell{corner.x + 1, corner.y}, Cell{corner.x, corner.y + 1},
                                Cell{corner.x + 1, corner.y + 1}};
        if (!std::ranges::all_of(square, [&](Cell cell) { return wild.value_or(cell, 0) != 0; })) return;
        for (const Cell cell : square) wet[cell] = 1;
        ponds.mark_box({middle_of(corner).x, middle_of(corner).y, 1, 1});
    });
    // A road that leaps a pond leaves one body of water, not two.
    map.cells.for_each_cell([&](Cell cell) {
        for (const Cell next : {Cell{cell.x + 1, cell.y}, Cell{cell.x, cell.y + 1}})
            if (wet[cell] != 0 && wet.value_or(next, 0) != 0) ponds.mark_line(middle_of(cell), middle_of(next));
    });
    return wet;
}

}  // namespace

// A maze has neither roads nor ponds, and may be far too large for fields as fine as theirs.
Landscape::Landscape(const Map& map)
    : roads(map.mode == Mode::maze ? Field(0, 0) : Field(map.width(), map.height())),
      ponds(roads),
      patches(map.width(), map.height(), map.mode == Mode::maze ? 2 : 8) {
    if (map.mode == Mode::classic) lay_segments(map);
    if (map.mode == Mode::road) lay_roads(map);
    if (map.mode == Mode::maze) lay_maze(map);
    if (map.picture) return;
    patches.mark_box({-Field::margin_cells, -Field::margin_cells, to_float(map.width() + 2 * Field::margin_cells),
                      to_float(map.height() + 2 * Field::margin_cells)});
    patches.add_noise(0.27F, 1, 3);
}

void Landscape::lay_segments(const Map& map) {
    RoadBuilder builder(map, *this);
    for (const Segment& segment : map.segments) {
        for (const SegmentId next : segment.next) builder.add_leg(segment, map.segments[next]);
        if (segment.underground || !map.cells.contains(segment.cell)) continue;
        roads.mark_line(middle_of(segment.cell), middle_of(segment.cell));
        if (segment.start) builder.add_landmark("scenery/entry", segment.cell, 1.75F);
        if (segment.end) builder.add_landmark("scenery/keep", segment.cell, 2.2F);
    }
    roads.measure();
    roads.blur(2);
    if (map.picture) return;

    Grid<std::uint8_t> wild(map.width(), map.height());
    map.cells.for_each_cell([&](Cell cell) { wild[cell] = map.cells[cell] == CellUse::blocked ? 1 : 0; });
    add_nature(map, wild);
    std::erase_if(thickets, [&](Cell cell) {
        bool under_landmark = false;
        for (int across = -1; across <= 1; ++across)
            for (int down = 0; down <= 1; ++down)
                under_landmark |= builder.landmark_cells.contains({cell.x + across, cell.y + down});
        return under_landmark;
    });
}

void Landscape::add_nature(const Map& map, const Grid<std::uint8_t>& wild) {
    roads.add_noise(2.3F, 0.035F, 1);
    const Grid<std::uint8_t> wet = dig_ponds(map, wild, ponds);
    ponds.measure();
    ponds.blur(9);
    ponds.add_noise(0.8F, 0.13F, 2);
    wild.for_each_cell([&](Cell cell) {
        if (wild[cell] != 0 && wet[cell] == 0) thickets.push_back(cell);
    });
}

void Landscape::lay_roads(const Map& map) {
    constexpr float segment_half_width = 0.45F;
    constexpr std::array<std::array<std::string_view, 2>, theme_names.size()> houses{
        {{"house", "mill"}, {"tent", "ruin"}, {"cabin", "crystal"}, {"ruin", "bones"}}};
    const Rect board{0, 0, to_float(map.width()), to_float(map.height())};
    const auto add_landmark = [&](const char* sprite, Vec2 foot, float size) {
        if (std::ranges::none_of(landmarks, [&](const Prop& other) { return (other.foot - foot).length() < 1.5F; }))
            landmarks.push_back({sprite, foot, size});
    };
    for (const Road& road : map.layout.roads) {
        const std::vector<Point> course = course_of(road, 250);
        for (std::size_t at = 1; at < course.size(); ++at)
            roads.mark_line(in_cells(course[at - 1]), in_cells(course[at]));
        // One that ends off the board runs on out of sight.
        for (const auto& [end, before] :
             {std::pair(road.front(), road[1]), std::pair(road.back(), road[road.size() - 2])})
            if (!board.contains(in_cells(end)))
                roads.mark_line(in_cells(end), in_cells(end + towards({}, (end - before).scaled(100, 1), 4000)));
        if (board.contains(in_cells(road.front())))
            add_landmark("scenery/entry", in_cells(road.front()) + Vec2{0, 0.5F}, 2.3F);
        const auto last_inside = std::find_if(course.rbegin(), course.rend(),
                                              [&](Point point) { return board.inset(0.6F).contains(in_cells(point)); });
        if (last_inside != course.rend()) add_landmark("scenery/keep", in_cells(*last_inside) + Vec2{0, 0.6F}, 2.9F);
    }
    roads.measure();
    roads.blur(3);
    roads.widen(in_cells(map.layout.road_width_millicells) / 2 - segment_half_width);
    if (map.picture) return;

    const Grid<Ground>& ground = map.layout.ground;
    Grid<std::uint8_t> wild(map.width(), map.height());
    ground.for_each_cell([&](Cell cell) { wild[cell] = ground[cell] == Ground::rock ? 1 : 0; });
    add_nature(map, wild);
    ground.for_each_cell([&](Cell cell) {
        Random random = Random::at(cell.x, cell.y, 4);
        if (ground[cell] == Ground::house)
            landmarks.push_back({fmt::format("scenery/{}_{}", name_in(theme_names, map.options.theme),
                                             houses[static_cast<std::size_t>(map.options.theme)]
                                                   [static_cast<std::size_t>(cell.x + cell.y) % 2]),
                                 middle_of(cell) + Vec2{0, 0.6F}, 2.2F});
        bool in_the_open = random.below(100) < 16;
        ground.for_each_cell_near(cell, 1500, [&](Cell near) {
            in_the_open &= ground[near] == Ground::open && roads.at(middle_of(near)) > 0.6F;
        });
        if (in_the_open) thickets.push_back(cell);
    });
}

void Landscape::lay_maze(const Map& map) {
    for (const Cell spawn : map.layout.cells_of(Ground::spawn))
        if (landmarks.size() < marking_limit)
            landmarks.push_back({"scenery/entry", middle_of(spawn) + Vec2{0, 0.45F}, 1.5F});

    // A goal of many cells gets a keep here and there, starting in its thickest parts.
    std::vector<std::pair<int, Cell>> goals;
    for (const Cell goal : map.layout.cells_of(Ground::goal)) {
        goals.emplace_back(0, goal);
        map.layout.ground.for_each_cell_near(
            goal, 1500, [&](Cell near) { goals.back().first -= map.layout.ground[near] == Ground::goal ? 1 : 0; });
    }
    std::ranges::sort(goals);
    Grid<std::uint8_t> near_a_keep(map.width(), map.height());
    for (const auto& [crowding, goal] : goals) {
        if (near_a_keep[goal] != 0 || landmarks.size() >= marking_limit) continue;
        landmarks.push_back({"scenery/keep", middle_of(goal) + Vec2{0, 0.5F}, crowding < -4 ? 2.6F : 1.8F});
        near_a_keep.for_each_cell_near(goal, 3500, [&](Cell near) { near_a_keep[near] = 1; });
    }
}

}  // namespace ww
