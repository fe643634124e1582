#include "game/view/painted_terrain.hpp"

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "game/view/brush.hpp"
#include "game/view/layout_paint.hpp"
#include "game/view/world.hpp"

namespace ww {
namespace {

struct ThemeColors {
    Color ground, ground_light, ground_dark, forest_floor, road, road_edge, shore, shallows, water;
    /// How often the forest has its second kind of tree.
    float second_tree_share;
};

constexpr std::array<ThemeColors, theme_names.size()> theme_colors{{
    {rgb(0x86b06c), rgb(0x8fb872), rgb(0x7aa666), rgb(0x2f5c47), rgb(0xdcc394), rgb(0xb4976a), rgb(0xcdbb90),
     rgb(0x8fd0d6), rgb(0x62aec2), 0.42F},
    {rgb(0xe0be82), rgb(0xe7c88f), rgb(0xd6b176), rgb(0x96683f), rgb(0xc08f62), rgb(0x9c6f49), rgb(0x9db66c),
     rgb(0x86d6cf), rgb(0x4db0bd), 0.72F},
    {rgb(0xdde8f0), rgb(0xe9f1f7), rgb(0xcddce9), rgb(0x627f9c), rgb(0xb3adb0), rgb(0x8c8a9b), rgb(0xf6fbff),
     rgb(0xa9dcee), rgb(0x74b6dc), 0.45F},
    {rgb(0x5a4f58), rgb(0x635761), rgb(0x50464f), rgb(0x2a222c), rgb(0xa08a7c), rgb(0x786458), rgb(0x372a33),
     rgb(0xe2542b), rgb(0xffa238), 0.74F},
}};

constexpr float road_edge = 0.45F;
constexpr float road_surface = 0.385F;
constexpr float pond_edge = 0.36F;

float darkness_at(float beyond) { return std::clamp((beyond - 0.6F) * 0.085F, 0.0F, 0.62F); }

Color with_pond(Color color, const ThemeColors& theme, float pond, float scale) {
    color = mix(color, theme.ground_dark, 0.7F * inside(pond, pond_edge + 0.26F, scale));
    color = mix(color, theme.shore, inside(pond, pond_edge + 0.14F, scale));
    color = mix(color, mix(theme.water, palette::ink, 0.25F), inside(pond, pond_edge + 0.035F, scale));
    return mix(color, mix(theme.shallows, theme.water, (pond_edge - 0.1F - pond) * 5), inside(pond, pond_edge, scale));
}

Color with_road(Color color, const ThemeColors& theme, float road, float scale) {
    color = mix(color, black, 0.07F * inside(road, road_edge + 0.09F, scale));
    color = mix(color, theme.road_edge, inside(road, road_edge, scale));
    return mix(color, mix(theme.road, white, 0.1F * saturate((0.3F - road) * 7)), inside(road, road_surface, scale));
}

void paint_ground(Image& image, const Map& map, const Landscape& landscape, const Patch& patch,
                  const ThemeColors& theme) {
    const float scale = patch.cell_pixels;
    std::vector<float> road(static_cast<std::size_t>(patch.width));
    std::vector<float> pond = road;
    std::vector<float> shade = road;
    for (int y = 0; y < patch.height; ++y) {
        const Vec2 first = patch.world().corner() + Vec2{0.5F, to_float(y) + 0.5F} / scale;
        landscape.roads.read_row(first, 1 / scale, road);
        landscape.ponds.read_row(first, 1 / scale, pond);
        landscape.patches.read_row(first, 1 / scale, shade);
        for (std::size_t x = 0; x < road.size(); ++x) {
            const Vec2 world{first.x + to_float(x) / scale, first.y};
            const float beyond = beyond_board(map, world);
            Color color =
                mix(theme.ground, shade[x] > 0 ? theme.ground_light : theme.ground_dark, std::abs(shade[x]) * 3);
            // A faint chequer shows where the cells are without drawing a grid.
            if (beyond < 0 && map.mode != Mode::road &&
                (static_cast<int>(world.x) + static_cast<int>(world.y)) % 2 == 0)
                color = mix(color, black, map.mode == Mode::maze ? 0.045F : 0.02F);
            color = mix(color, theme.forest_floor, beyond * 1.1F);
            if (pond[x] < pond_edge + 0.4F) color = with_pond(color, theme, pond[x], scale);
            if (road[x] < road_edge + 0.25F) color = with_road(color, theme, road[x], scale);
            image.row(y)[x] = mix(color, black, darkness_at(beyond));
        }
    }
}

/// `roll` is out of 100, and `road` how far off the road is.
void grow_in_the_open(const Brush& brush, const Map& map, const std::string& scenery, Vec2 at, int roll, float road) {
    const bool on_road = map.mode == Mode::road;
    if (roll >= (on_road ? 46 : 24)) return;
    const char* kind = roll < 4 ? "_flower" : "_tuft";
    // Only where towers keep to their spots can the ground have things on it that look solid.
    if (roll >= 41 && road > 0.9F) kind = roll < 44 ? "_bush" : "_rock";
    brush.sprite(scenery + kind, at, on_road ? 0.52F : 0.36F);
}

void scatter_details(const Brush& brush, const Map& map, const Landscape& landscape, const ThemeColors& theme,
                     const std::string& scenery) {
    for_each_cell_in(brush.patch.world().inset(-1), [&](Cell cell) {
        Random random = Random::at(cell.x, cell.y, 1);
        for (int tries = 0; tries < 2 && map.cells.contains(cell); ++tries) {
            const Vec2 at = middle_of(cell) + Vec2{random.between(-0.45F, 0.45F), random.between(-0.45F, 0.45F)};
            const float road = landscape.roads.at(at);
            const float pond = landscape.ponds.at(at);
            const int roll = random.below(100);
            if (road < 0.3F && roll < 60) {
                brush.ellipse(at + Vec2{0.01F, 0.02F}, {0.07F, 0.05F}, theme.road_edge.faded(0.8F));
                if (roll < 35) brush.ellipse(at, {0.06F, 0.04F}, mix(theme.road, white, 0.45F));
            } else if (road > 0.7F && pond < 0.08F && roll < 28) {
                brush.ellipse(at, {0.2F, 0.035F}, white.faded(0.45F));
                brush.ellipse(at + Vec2{0.14F, 0.1F}, {0.12F, 0.03F}, white.faded(0.3F));
            } else if (road > 0.62F && pond > 0.62F) {
                grow_in_the_open(brush, map, scenery, at, roll, road);
            }
        }
    });
}

void mark_roads(const Brush& brush, const Landscape& landscape, const ThemeColors& theme) {
    for (const Stretch& tunnel : landscape.tunnels) brush.dots(tunnel, palette::ink.faded(0.3F));
    for (const Vec2 plaza : landscape.plazas) {
        brush.ellipse(plaza, {0.6F, 0.6F}, theme.road_edge);
        brush.ellipse(plaza, {0.53F, 0.53F}, mix(theme.road, white, 0.3F));
        brush.sprite("icons/wait", plaza, 0.55F, theme.road_edge);
    }
    for (std::size_t way = 2; way < landscape.ways.size(); way += 5)
        brush.chevrons(landscape.ways[way], 1, 0.11F, theme.road_edge);
    for (const Stretch& dash : landscape.dashes) brush.chevrons(dash, 0.5F, 0.17F, rgb(0xffe28a));
}

void plant_forest(std::vector<Prop>& props, const Brush& brush, const Map& map, const Landscape& landscape,
                  const ThemeColors& theme, const std::string& scenery) {
    constexpr Vec2 spacing{1.15F, 0.85F};
    if (brush.patch.cell_pixels < 2) return;
    const Rect reach = brush.patch.world().inset(-2.5F);
    for_each_cell_in(
        {reach.x / spacing.x, reach.y / spacing.y, reach.width / spacing.x, reach.height / spacing.y}, [&](Cell plot) {
            Random random = Random::at(plot.x, plot.y, 2);
            const Vec2 foot{
                (to_float(plot.x) + (plot.y % 2 == 0 ? 0.5F : 0) + random.between(-0.25F, 0.25F)) * spacing.x,
                (to_float(plot.y) + random.between(-0.25F, 0.25F)) * spacing.y};
            const float size = 1.6F + 0.25F * to_float(random.below(3));
            const Vec2 crown = foot - Vec2{0, size * 0.6F};
            const bool clear_of_board = beyond_board(map, foot) > 0.25F && beyond_board(map, crown) > 0.5F;
            if (!clear_of_board || std::min(landscape.roads.at(foot), landscape.roads.at(crown)) < 0.9F) return;
            props.push_back(
                {scenery + (random.between(0, 1) < theme.second_tree_share ? "_tall_2" : "_tall_1"), foot, size});
        });
}

void stand_props(const Brush& brush, const Map& map, const Landscape& landscape, const ThemeColors& theme,
                 const std::string& scenery) {
    std::vector<Prop> props = landscape.landmarks;
    for (const Cell cell : landscape.thickets) {
        constexpr std::array<std::pair<const char*, float>, 5> kinds{
            {{"_tall_1", 1.35F}, {"_tall_2", 1.35F}, {"_rock", 0.95F}, {"_bush", 0.95F}, {"_tall_1", 1.35F}}};
        const auto [kind, size] = kinds[Random::at(cell.x, cell.y, 3).next() % kinds.size()];
        // A blocked cell that a dash passes over needs nothing on it.
        if (landscape.roads.at(middle_of(cell)) > road_edge)
            props.push_back({scenery + kind, middle_of(cell) + Vec2{0, 0.36F}, size});
    }
    add_boulders(props, brush, map);
    plant_forest(props, brush, map, landscape, theme, scenery);
    std::ranges::stable_sort(props, {}, [](const Prop& prop) { return prop.foot.y; });
    for (const Prop& prop : props)
        brush.prop(prop, mix(white, rgb(0x0a1420), darkness_at(beyond_board(map, prop.foot))));
}

}  // namespace

Image paint_landscape(const Map& map, const Landscape& landscape, const Patch& patch, SpriteImages& sprites) {
    ThemeColors theme = theme_colors[static_cast<std::size_t>(map.options.theme)];
    if (map.options.tint)
        for (Color* color : {&theme.ground, &theme.ground_light, &theme.ground_dark})
            *color = mix(*color, rgb(*map.options.tint), 0.25F);
    const std::string scenery = "scenery/" + std::string(name_in(theme_names, map.options.theme));
    Image image(patch.width, patch.height);
    const Brush brush{image, patch, sprites};
    paint_ground(image, map, landscape, patch, theme);
    scatter_details(brush, map, landscape, theme, scenery);
    mark_roads(brush, landscape, theme);
    paint_layout(brush, map);
    stand_props(brush, map, landscape, theme, scenery);
    return image;
}

}  // namespace ww
