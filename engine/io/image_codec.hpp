#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

/// Rows of 8-bit RGBA pixels with straight alpha, top to bottom.
struct PixelView {
    int width = 0;
    int height = 0;
    const std::uint8_t* bytes = nullptr;
};

struct PixelBuffer {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    PixelView view() const { return {width, height, bytes.data()}; }
};

/// Applies the EXIF orientation. Nothing unless `bytes` are a JPEG or PNG within `picture_side_limit`.
std::optional<PixelBuffer> decode_image(std::string_view bytes);
/// `destination` has `width` × `height` pixels.
void resize_pixels(PixelView source, int width, int height, std::uint8_t* destination);
std::string encode_png(PixelView pixels);
std::string encode_jpeg(PixelView pixels, int quality);

/// Encodes an image again at the largest size that takes at most `size_limit` bytes: as a JPEG, or as a PNG if it has
/// transparency. Nothing if `bytes` cannot be decoded.
std::optional<std::string> shrink_image(std::string_view bytes, std::size_t size_limit);

/// Inserts a `Software` text chunk behind the header of `png`.
std::string tag_png(std::string png, std::string_view software);
bool has_png_tag(std::string_view bytes, std::string_view software);

}  // namespace ww
