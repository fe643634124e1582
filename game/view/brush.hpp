#pragma once

#include "game/view/terrain_painter.hpp"

namespace ww {

/// Paints on one patch, in cells.
struct Brush {
    Image& image;
    const Patch& patch;
    SpriteImages& sprites;

    bool reaches(Vec2 centre, float size) const { return patch.world().inset(-size).contains(centre); }

    void ellipse(Vec2 centre, Vec2 radii, Color color, float softness = 0) const;
    void sprite(std::string_view name, Vec2 centre, float size, Color tint = white) const;
    /// With its shadow.
    void prop(const Prop& prop, Color tint = white) const;
    /// Arrowheads along a stretch, `spacing` apart.
    void chevrons(Stretch stretch, float spacing, float size, Color color) const;
    void dots(Stretch stretch, Color color) const;
};

template <class Visit>
void for_each_cell_in(Rect area, Visit visit) {
    for (int y = floor_int(area.y); y <= floor_int(area.bottom()); ++y)
        for (int x = floor_int(area.x); x <= floor_int(area.right()); ++x) visit(Cell{x, y});
}
/// How much of a pixel lies where `distance` is below `edge`. Both are in cells.
inline float inside(float distance, float edge, float cell_pixels) {
    return saturate((edge - distance) * cell_pixels + 0.5F);
}

/// How far a point is outside the board, in cells; negative inside.
float beyond_board(const Map& map, Vec2 world);

}  // namespace ww
