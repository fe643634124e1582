#include "engine/gfx/image.hpp"

#include <SDL_image.h>

#include <cstring>

#include "engine/gfx/sdl.hpp"
#include "engine/io/image_codec.hpp"

namespace ww {
namespace {

constexpr int channels = 4;

Result<Image> from_surface(const Surface& loaded) {
    const Surface rgba(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr);
    if (!rgba) return failure("picture.unreadable");
    Image image(rgba->w, rgba->h);
    SDL_ConvertPixels(image.width, image.height, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch,
                      SDL_PIXELFORMAT_RGBA32, image.pixels.data(), image.width * channels);
    return image;
}

PixelView view_pixels(const Image& image) { return {image.width, image.height, &image.pixels.front().red}; }

void cover(Color& pixel, Color color, int opacity) {
    color.alpha = 255;
    pixel = mix_by_weight(pixel, color, opacity + opacity / 128);
}

/// Paints `color` over a box, as strongly as `coverage(pixel centre)` says.
template <class Coverage>
void paint_shape(Image& image, Rect box, Color color, Coverage coverage) {
    for (int y = std::max(0, floor_int(box.y)); y <= std::min(image.height - 1, floor_int(box.bottom())); ++y)
        for (int x = std::max(0, floor_int(box.x)); x <= std::min(image.width - 1, floor_int(box.right())); ++x)
            if (const float share = coverage(Vec2{to_float(x) + 0.5F, to_float(y) + 0.5F}); share > 0)
                cover(image.row(y)[x], color, color.faded(share).alpha);
}

}  // namespace

Color Image::sample(Vec2 at) const {
    const float x = std::clamp(at.x - 0.5F, 0.0F, to_float(width - 1));
    const float y = std::clamp(at.y - 0.5F, 0.0F, to_float(height - 1));
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto along = [&](const Color* line) {
        return mix(line[left], line[std::min(left + 1, width - 1)], x - to_float(left));
    };
    return mix(along(row(top)), along(row(std::min(top + 1, height - 1))), y - to_float(top));
}

void Image::draw(const Image& source, int left, int top, Color tint) {
    const auto tinted = [](int value, int by) { return static_cast<std::uint8_t>(value * by / 255); };
    for (int y = std::max(0, top); y < std::min(height, top + source.height); ++y) {
        for (int x = std::max(0, left); x < std::min(width, left + source.width); ++x) {
            const Color color = source.row(y - top)[x - left];
            if (color.alpha == 0) continue;
            cover(row(y)[x],
                  {tinted(color.red, tint.red), tinted(color.green, tint.green), tinted(color.blue, tint.blue)},
                  tinted(color.alpha, tint.alpha));
        }
    }
}

void Image::draw_ellipse(Vec2 centre, Vec2 radii, Color color, float softness_pixels) {
    const float sharpness = std::min(radii.x, radii.y) / softness_pixels;
    paint_shape(*this, Rect::around(centre, 2 * radii.x, 2 * radii.y), color, [&](Vec2 pixel) {
        return (1 - Vec2{(pixel.x - centre.x) / radii.x, (pixel.y - centre.y) / radii.y}.length()) * sharpness;
    });
}

void Image::draw_line(Vec2 from, Vec2 to, float thickness, Color color) {
    const Vec2 along = to - from;
    const float length_squared = std::max(1e-6F, along.x * along.x + along.y * along.y);
    paint_shape(*this, Rect::between(from, to).inset(-thickness), color, [&](Vec2 pixel) {
        const Vec2 offset = pixel - from;
        const float share = saturate((offset.x * along.x + offset.y * along.y) / length_squared);
        return thickness / 2 + 0.5F - (offset - along * share).length();
    });
}

Result<Image> decode_picture(std::string_view bytes) {
    const std::optional<PixelBuffer> decoded = decode_image(bytes);
    if (!decoded) return failure("picture.unreadable");
    Image image(decoded->width, decoded->height);
    std::memcpy(&image.pixels.front().red, decoded->bytes.data(), decoded->bytes.size());
    return image;
}

Result<Image> rasterise_svg(std::string_view svg, int side) {
    const Stream stream = stream_of(svg);
    return from_surface(Surface(IMG_LoadSizedSVG_RW(stream.get(), side, side)));
}

Image resized(const Image& image, int width, int height) {
    Image result(width, height);
    resize_pixels(view_pixels(image), width, height, &result.pixels.front().red);
    return result;
}

std::string encode_png(const Image& image) { return encode_png(view_pixels(image)); }

std::string encode_jpeg(const Image& image, int quality) { return encode_jpeg(view_pixels(image), quality); }

}  // namespace ww
