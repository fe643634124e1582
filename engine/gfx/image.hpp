#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.hpp"
#include "engine/gfx/shapes.hpp"

namespace ww {

/// Pixels in main memory, so that they can be painted and exported with no display.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    Image() = default;
    Image(int new_width, int new_height, Color fill = {0, 0, 0, 0})
        : width(new_width),
          height(new_height),
          pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

    bool empty() const { return pixels.empty(); }
    Color* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
    const Color* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
    /// Between pixels it blends them; beyond the edge it repeats it.
    Color sample(Vec2 at) const;

    // These paint onto an opaque image, and clip themselves.
    void draw(const Image& source, int left, int top, Color tint = white);
    void draw_ellipse(Vec2 centre, Vec2 radii, Color color, float softness_pixels = 1);
    void draw_line(Vec2 from, Vec2 to, float thickness, Color color);
};

/// A JPEG or PNG within the size limit.
Result<Image> decode_picture(std::string_view bytes);
Result<Image> rasterise_svg(std::string_view svg, int side);
Image resized(const Image& image, int width, int height);

std::string encode_png(const Image& image);
std::string encode_jpeg(const Image& image, int quality);

}  // namespace ww
