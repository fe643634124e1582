#include "game/view/brush.hpp"

namespace ww {
namespace {

template <class Visit>
void for_each_along(Stretch stretch, float spacing, Visit visit) {
    const int count = std::max(1, round_int((stretch.to - stretch.from).length() / spacing));
    for (int index = 0; index < count; ++index)
        visit(mix(stretch.from, stretch.to, (to_float(index) + 0.5F) / to_float(count)));
}

}  // namespace

void Brush::ellipse(Vec2 centre, Vec2 radii, Color color, float softness) const {
    image.draw_ellipse(patch.to_pixels(centre), radii * patch.cell_pixels, color,
                       std::max(1.0F, softness * patch.cell_pixels));
}

void Brush::sprite(std::string_view name, Vec2 centre, float size, Color tint) const {
    const int side = round_int(size * patch.cell_pixels);
    if (side < 3 || !reaches(centre, size / 2)) return;
    // Rounded before the patch's corner is taken off, so that it lands on the same pixel in every patch.
    const Vec2 corner = (centre - Vec2{size, size} / 2) * patch.cell_pixels;
    image.draw(sprites.get(name, side), floor_int(corner.x + 0.5F) - patch.left, floor_int(corner.y + 0.5F) - patch.top,
               tint);
}

void Brush::prop(const Prop& prop, Color tint) const {
    if (!reaches(prop.foot, prop.size + 0.5F)) return;
    ellipse(prop.foot + Vec2{0.07F, -0.04F} * prop.size, Vec2{0.42F, 0.17F} * prop.size, black.faded(0.26F),
            0.12F * prop.size);
    sprite(prop.sprite, prop.foot - Vec2{0, 0.42F * prop.size}, prop.size, tint);
}

void Brush::chevrons(Stretch stretch, float spacing, float size, Color color) const {
    const Vec2 ahead = (stretch.to - stretch.from) * (size / std::max(0.01F, (stretch.to - stretch.from).length()));
    for_each_along(stretch, spacing, [&](Vec2 at) {
        if (!reaches(at, 1)) return;
        for (const float side : {-1.0F, 1.0F})
            image.draw_line(patch.to_pixels(at + ahead / 2),
                            patch.to_pixels(at - ahead / 2 + Vec2{-ahead.y, ahead.x} * side),
                            0.5F * size * patch.cell_pixels, color);
    });
}

void Brush::dots(Stretch stretch, Color color) const {
    for_each_along(stretch, 0.33F, [&](Vec2 at) { ellipse(at, {0.075F, 0.075F}, color); });
}

float beyond_board(const Map& map, Vec2 world) {
    const Vec2 out{std::max(-world.x, world.x - to_float(map.width())),
                   std::max(-world.y, world.y - to_float(map.height()))};
    return out.x > 0 && out.y > 0 ? out.length() : std::max(out.x, out.y);
}

}  // namespace ww
