#pragma once

#include "game/view/terrain_painter.hpp"

namespace ww {

struct MapPicture {
    const Image& image;
    /// A few pixels of it, which are stretched to fill the screen around the board.
    const Image& backdrop;
    float dimming;
};

/// A map's own picture, with its routes, their direction and its blocked cells marked on it. Pictures range from
/// black line art to bright photographs, so every mark is light with a dark edge.
Image paint_picture(const Map& map, const Landscape& landscape, const MapPicture& picture, const Patch& patch,
                    SpriteImages& sprites);

}  // namespace ww
