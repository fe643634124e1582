#pragma once

#include <memory>

#include "engine/gfx/sprite_images.hpp"
#include "game/view/landscape.hpp"

namespace ww {

/// A part of the endless picture of a map, in pixels from the board's top left corner.
struct Patch {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    float cell_pixels = 1;

    Vec2 to_pixels(Vec2 world) const { return world * cell_pixels - Vec2{to_float(left), to_float(top)}; }
    Rect world() const {
        return Rect{to_float(left), to_float(top), to_float(width), to_float(height)}.scaled(1 / cell_pixels);
    }
};

/// Paints all of a map that stands still: its own picture with the routes marked on it, or else a landscape. Patches
/// painted apart join without a seam, and it needs no display.
class TerrainPainter {
public:
    /// `dimming` is how much a map's own picture is darkened, from 0 to 1.
    TerrainPainter(std::shared_ptr<const Map> map, float dimming);

    const Map& map() const { return *map_; }
    Image paint(const Patch& patch, SpriteImages& sprites);
    /// The board with `margin` cells around it.
    Image paint_board(float cell_pixels, float margin, SpriteImages& sprites);

private:
    std::shared_ptr<const Map> map_;
    Image picture_;
    Landscape landscape_;
    float dimming_;
    /// The picture shrunk for the present scale, where it has more pixels than that.
    Image shrunk_;
    Image backdrop_;
};

}  // namespace ww
