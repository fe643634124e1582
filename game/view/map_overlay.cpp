#include "game/view/map_overlay.hpp"

#include <map>
#include <set>
#include "game/view/layout_paint.hpp"

namespace ww {
namespace {

constexpr Color route_color = rgb(0x5a3d1e);
constexpr Color tunnel_color = rgb(0x7a4bff);

void draw_arrow(SpriteBatch& batch, Vec2 from, Vec2 to, float cell, Color color) {
    const float thickness = std::max(1.6F, cell / 17);
    const Vec2 ahead = (to - from) * (0.12F * cell / (to - from).length());
    const Vec2 tip = mix(from, to, 0.5F) + ahead / 2;
    batch.line(from, to, thickness, color);
    for (const float side : {-1.0F, 1.0F})
        batch.line(tip, tip - ahead + Vec2{-ahead.y, ahead.x} * side, thickness, color);
}

void draw_marker(SpriteBatch& batch, const Camera& camera, Cell cell, Color color) {
    const Vec2 centre = camera.to_screen(middle_of(cell));
    batch.disc(centre, 0.22F * camera.cell_pixels(), color);
    batch.ring(centre, 0.22F * camera.cell_pixels(), 2.5F, palette::ink);
}

}  // namespace

void draw_grid(SpriteBatch& batch, const Camera& camera, const Map& map) {
    const Rect board =
        Rect::between(camera.to_screen({0, 0}), camera.to_screen({to_float(map.width()), to_float(map.height())}));
    const Color color = (map.picture ? white : palette::ink).faded(0.14F);
    for (std::int32_t x = 0; x <= map.width(); ++x)
        batch.fill({board.x + to_float(x) * camera.cell_pixels(), board.y, 1, board.height}, color);
    for (std::int32_t y = 0; y <= map.height(); ++y)
        batch.fill({board.x, board.y + to_float(y) * camera.cell_pixels(), board.width, 1}, color);
    batch.outline(board.inset(-1), 1, white.faded(0.55F));
    if (map.mode != Mode::classic) return;
    map.cells.for_each_cell([&](Cell cell) {
        if (map.cells[cell] == CellUse::blocked)
            batch.outline(box_on_screen(camera, cell).inset(2), 1, rgb(0xe0305c).faded(0.6F));
    });
}

void draw_routes(SpriteBatch& batch, const Signals& signals, const Camera& camera, const Map& map) {
    // A long route repeats its legs, and each needs drawing only once.
    std::vector<std::tuple<Cell, Cell, bool>> legs;
    for (const Segment& from : map.segments)
        for (const SegmentId next : from.next)
            legs.emplace_back(from.cell, map.segments[next].cell, from.underground || map.segments[next].underground);
    std::ranges::sort(legs);
    legs.erase(std::unique(legs.begin(), legs.end()), legs.end());
    for (const auto& [from, to, underground] : legs) {
        const Color color = underground ? tunnel_color : (map.picture ? palette::gold : route_color.faded(0.75F));
        if (from == to)
            batch.ring(camera.to_screen(middle_of(from)), 0.34F * camera.cell_pixels(), 2.5F, color);
        else
            draw_arrow(batch, camera.to_screen(middle_of(from)), camera.to_screen(middle_of(to)), camera.cell_pixels(),
                       color);
    }
    for (const Segment& segment : map.segments)
        if (segment.start || segment.end)
            draw_marker(batch, camera, segment.cell, segment.start ? signals.good : signals.bad);
}

void draw_layout(SpriteBatch& batch, const Signals& signals, const Camera& camera, const Layout& layout,
                 const Grid<Ground>& painted) {
    for_each_cell_in(camera.visible(), [&](Cell cell) {
        if (layout.ground.contains(cell) && layout.ground[cell] != painted.value_or(cell, Ground::open))
            batch.fill(box_on_screen(camera, cell).inset(1), color_of(layout.ground[cell]).faded(0.85F));
    });
    for (const Road& road : layout.roads) {
        const std::vector<Point> course = course_of(road, millicells_per_cell);
        for (std::size_t at = 1; at < course.size(); ++at)
            if (course[at - 1] != course[at])
                draw_arrow(batch, camera.to_screen(in_cells(course[at - 1])), camera.to_screen(in_cells(course[at])),
                           camera.cell_pixels(), route_color.faded(0.75F));
        for (const Point point : road) {
            const Color end_color = point == road.front() ? signals.good : signals.bad;
            batch.disc(camera.to_screen(in_cells(point)), 0.18F * camera.cell_pixels(),
                       point == road.front() || point == road.back() ? end_color : white);
            batch.ring(camera.to_screen(in_cells(point)), 0.18F * camera.cell_pixels(), 2.5F, palette::ink);
        }
    }
    for (const Wormhole& wormhole : layout.wormholes)
        if (wormhole.entry != wormhole.exit)
            draw_arrow(batch, camera.to_screen(middle_of(wormhole.entry)), camera.to_screen(middle_of(wormhole.exit)),
                       camera.cell_pixels(), tunnel_color);
}

void draw_faults(SpriteBatch& batch, const Camera& camera, const Map& map, const Diagnostics& diagnostics) {
    for (const Diagnostic& note : diagnostics.all())
        if (const auto segment = std::ranges::lower_bound(map.segments, note.where.line, {}, &Segment::line);
            segment != map.segments.end() && segment->line == note.where.line)
            batch.outline(box_on_screen(camera, segment->cell), 3,
                          note.severity == Severity::error ? rgb(0xff2b3d) : rgb(0xffa31a));
}

void draw_stroke(SpriteBatch& batch, const Camera& camera, const std::vector<Cell>& cells) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        batch.fill(box_on_screen(camera, cells[index]).inset(2), palette::gold.faded(0.6F));
        if (index > 0)
            draw_arrow(batch, camera.to_screen(middle_of(cells[index - 1])), camera.to_screen(middle_of(cells[index])),
                       camera.cell_pixels(), palette::ink);
    }
}

Color heat_color(float share) {
    return share < 0.5F ? mix(rgb(0x1b1140), rgb(0xd6406a), share * 2)
                        : mix(rgb(0xd6406a), rgb(0xffef8a), share * 2 - 1);
}

void draw_heat(SpriteBatch& batch, const Camera& camera, const Grid<std::int64_t>& heat) {
    const float top = to_float(std::max<std::int64_t>(1, std::ranges::max(heat.values())));

    heat.for_each_cell([&](Cell cell) {
        batch.fill(box_on_screen(camera, cell),
                   heat_color(to_float(heat[cell]) / top).faded(heat[cell] > 0 ? 0.84F : 0.66F));
    });
}

}  // namespace ww
