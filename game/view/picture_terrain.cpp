#include "game/view/picture_terrain.hpp"

#include "game/view/brush.hpp"
#include "game/view/layout_paint.hpp"
#include "game/view/world.hpp"

namespace ww {
namespace {

constexpr float road_half_width = 0.36F;

void paint_picture_row(Color* pixels, Vec2 first, const std::vector<float>& road, const Map& map,
                       const MapPicture& picture, float scale) {
    const Vec2 board{to_float(map.width()), to_float(map.height())};
    const auto sample = [&](const Image& image, Vec2 world) {
        const Color color =
            image.sample({world.x / board.x * to_float(image.width), world.y / board.y * to_float(image.height)});
        return mix(palette::window, Color{color.red, color.green, color.blue}, to_float(color.alpha) / 255);
    };
    for (std::size_t x = 0; x < road.size(); ++x) {
        const Vec2 world{first.x + to_float(x) / scale, first.y};
        const float beyond = beyond_board(map, world);
        if (beyond > 0) {
            const Color glow =
                mix(sample(picture.backdrop, mix(board / 2, world, 0.6F)), rgb(0x0d1018), 0.74F + beyond * 0.018F);
            pixels[x] = mix(mix(glow, black, 0.5F - beyond * 0.6F), palette::line, inside(beyond, 0.07F, scale));
            continue;
        }
        Color color = mix(sample(picture.image, world), palette::window, picture.dimming);
        if (road[x] < 0.6F) {
            color = mix(color, palette::ink, 0.42F * inside(road[x], road_half_width + 0.08F, scale));
            color = mix(color, white,
                        0.42F * inside(road[x], road_half_width + 0.04F, scale) -
                            0.3F * inside(road[x], road_half_width, scale));
        }
        pixels[x] = color;
    }
}

void mark_routes(const Brush& brush, const Map& map, const Landscape& landscape) {
    paint_layout(brush, map);
    for_each_cell_in(brush.patch.world().inset(-1), [&](Cell cell) {
        if (map.mode == Mode::road || map.cells.value_or(cell, CellUse::free) != CellUse::blocked) return;
        brush.sprite("effects/blocked", middle_of(cell), 0.62F, black.faded(0.6F));
        brush.sprite("effects/blocked", middle_of(cell), 0.46F, white.faded(0.75F));
    });
    for (const Stretch& tunnel : landscape.tunnels) brush.dots(tunnel, white.faded(0.6F));
    for (std::size_t way = 0; way < landscape.ways.size(); way += 2)
        brush.chevrons(landscape.ways[way], 1, 0.12F, white.faded(0.6F));
    for (const Stretch& dash : landscape.dashes) brush.chevrons(dash, 0.6F, 0.14F, palette::gold.faded(0.8F));
    for (const Vec2 plaza : landscape.plazas) brush.sprite("icons/wait", plaza, 0.5F, white.faded(0.8F));
    for (Prop landmark : landscape.landmarks) {
        // These maps leave no room for them, so they keep to their own cell.
        landmark.size = 1.15F;
        brush.prop(landmark);
    }
}

}  // namespace

Image paint_picture(const Map& map, const Landscape& landscape, const MapPicture& picture, const Patch& patch,
                    SpriteImages& sprites) {
    Image image(patch.width, patch.height);
    std::vector<float> road(static_cast<std::size_t>(patch.width));
    for (int y = 0; y < patch.height; ++y) {
        const Vec2 first = patch.world().corner() + Vec2{0.5F, to_float(y) + 0.5F} / patch.cell_pixels;
        landscape.roads.read_row(first, 1 / patch.cell_pixels, road);
        paint_picture_row(image.row(y), first, road, map, picture, patch.cell_pixels);
    }
    mark_routes({image, patch, sprites}, map, landscape);
    return image;
}

}  // namespace ww
