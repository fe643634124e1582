#include "game/view/layout_paint.hpp"

#include <fmt/core.h>
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "game/view/world.hpp"

namespace ww {
namespace {

/// Overlapping discs, so that neighbouring cells run together with a rounded edge.
void paint_patch(const Brush& brush, const Grid<Ground>& ground, Cell cell, float radius, Color color) {
    const auto alike = [&](int across, int down) {
        return ground.value_or({cell.x + across, cell.y + down}, Ground::open) == ground[cell];
    };
    const auto disc = [&](Vec2 offset) { brush.ellipse(middle_of(cell) + offset, {radius, radius}, color); };
    disc({});
    for (const float along : {0.25F, 0.5F, 0.75F}) {
        if (alike(1, 0)) disc({along, 0});
        if (alike(0, 1)) disc({0, along});
    }
    if (alike(1, 0) && alike(0, 1) && alike(1, 1)) disc({0.5F, 0.5F});
}

/// What lies under the turning parts. The two ends of a wormhole share a colour.
void paint_vortices(const Brush& brush, const Layout& layout) {
    const auto glow = [&](Cell cell, float radius, Color color) {
        if (brush.reaches(middle_of(cell), radius + 2))
            brush.ellipse(middle_of(cell), {radius, radius}, color, std::min(radius, 1.2F));
    };
    for (const Maelstrom& maelstrom : layout.maelstroms) {
        glow(maelstrom.centre, in_cells(maelstrom.radius_millicells) + 0.4F, rgb(0x2f7fc0).faded(0.55F));
        glow(maelstrom.centre, 0.75F, rgb(0x061428));
    }
    constexpr std::array<Color, 4> colors{rgb(0x9a4dff), rgb(0xff8a1e), rgb(0x2e8dff), rgb(0xff3d8b)};
    for (std::size_t index = 0; index < layout.wormholes.size(); ++index)
        for (const Cell end : {layout.wormholes[index].entry, layout.wormholes[index].exit}) {
            glow(end, in_cells(layout.wormholes[index].radius_millicells) + 0.4F,
                 colors[index % colors.size()].faded(0.22F));
            glow(end, 1, colors[index % colors.size()].faded(0.8F));
        }
}

bool is_patch(Ground ground) { return ground >= Ground::spawn && ground <= Ground::slows; }

}  // namespace

Color color_of(Ground ground) {
    constexpr std::array<std::uint32_t, ground_letters.size()> colors{0x86b06c, 0x6b6878, 0x9c7fb8, 0xd9c79c, 0x9a4a36,
                                                                      0xb9e6d4, 0x6f9aa8, 0xc99a5b, 0xb5654d};
    return rgb(colors[static_cast<std::size_t>(ground)]);
}

void paint_layout(const Brush& brush, const Map& map) {
    const Grid<Ground>& ground = map.layout.ground;
    const auto for_each_near = [&](auto paint) {
        for_each_cell_in(brush.patch.world().inset(-2), [&](Cell cell) {
            if (ground.contains(cell) && ground[cell] != Ground::open) paint(cell, ground[cell]);
        });
    };
    for_each_near([&](Cell cell, Ground kind) {
        if (is_patch(kind)) paint_patch(brush, ground, cell, 0.54F, mix(color_of(kind), palette::ink, 0.22F));
        // Under the boulders, which are too small to see on a map that is far zoomed out.
        if (kind == Ground::rock && map.mode == Mode::maze && !map.picture)
            paint_patch(brush, ground, cell, 0.46F, mix(color_of(kind), palette::ink, 0.3F));
    });
    for_each_near([&](Cell cell, Ground kind) {
        if (is_patch(kind)) paint_patch(brush, ground, cell, 0.48F, color_of(kind));
    });
    for_each_near([&](Cell cell, Ground kind) {
        if (kind == Ground::hurts) brush.sprite("scenery/ground_hurts", middle_of(cell), 0.9F);
        if (kind == Ground::hastens) brush.sprite("scenery/ground_hastens", middle_of(cell), 0.9F);
        if (kind == Ground::slows) brush.sprite("scenery/ground_slows", middle_of(cell), 0.9F);
        if (kind == Ground::spot) brush.sprite("scenery/spot", middle_of(cell) + Vec2{0, -0.02F}, 1.75F);
    });
    paint_vortices(brush, map.layout);
}

void add_boulders(std::vector<Prop>& props, const Brush& brush, const Map& map) {
    if (map.mode != Mode::maze) return;
    const std::string_view theme = name_in(theme_names, map.options.theme);
    for_each_cell_in(brush.patch.world().inset(-2), [&](Cell cell) {
        if (map.layout.ground.value_or(cell, Ground::open) != Ground::rock) return;
        Random random = Random::at(cell.x, cell.y, 5);
        const float size = 1.1F + 0.08F * to_float(random.below(3));
        props.push_back({fmt::format("scenery/{}_boulder_{}", theme, 1 + random.below(2)),
                         middle_of(cell) + Vec2{random.between(-0.05F, 0.05F), 0.42F + random.between(-0.04F, 0.04F)},
                         size});
    });
}

}  // namespace ww
