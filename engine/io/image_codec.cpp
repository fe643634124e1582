#include "engine/io/image_codec.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>

#include "engine/core/handle.hpp"
#include "engine/io/picture_size.hpp"

namespace ww {
namespace {

constexpr int channel_count = 4;
constexpr int alpha_channel = 3;
/// The signature and the IHDR chunk.
constexpr std::size_t png_header_size = 33;

std::size_t count_bytes(int width, int height) { return static_cast<std::size_t>(width * height) * channel_count; }

void append_bytes(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

bool is_opaque(const PixelBuffer& pixels) {
    for (std::size_t index = alpha_channel; index < pixels.bytes.size(); index += channel_count)
        if (pixels.bytes[index] != UINT8_MAX) return false;
    return true;
}

/// `orientation` is EXIF's.
PixelBuffer copy_upright(PixelView stored, int orientation) {
    PixelBuffer upright{
        stored.width, stored.height, {stored.bytes, stored.bytes + count_bytes(stored.width, stored.height)}};
    if (orientation == 1) return upright;
    const bool is_transposed = orientation >= 5;
    const bool flips_columns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flips_rows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    if (is_transposed) std::swap(upright.width, upright.height);
    std::uint8_t* destination = upright.bytes.data();
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x) {
            int column = is_transposed ? y : x;
            int row = is_transposed ? x : y;
            if (flips_columns) column = stored.width - 1 - column;
            if (flips_rows) row = stored.height - 1 - row;
            destination =
                std::copy_n(stored.bytes + (row * stored.width + column) * channel_count, channel_count, destination);
        }
    }
    return upright;
}

std::string encode_big_endian(std::uint64_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

std::string make_software_chunk(std::string_view software) {
    constexpr std::string_view chunk_type = "tEXt";
    const std::string body = std::string(chunk_type) + "Software" + '\0' + std::string(software);
    const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
    return encode_big_endian(body.size() - chunk_type.size()) + body + encode_big_endian(checksum);
}

}  // namespace

std::optional<PixelBuffer> decode_image(std::string_view bytes) {
    if (const auto size = picture_size(bytes); !size || !size->within_limit()) return std::nullopt;
    const ImageStructure structure = scan_image_structure(bytes);
    // With an end marker the decoder returns the rows that a cut JPEG has.
    const std::string terminated =
        structure.is_truncated && looks_like_jpeg(bytes) ? std::string(bytes) + "\xFF\xD9" : "";
    if (!terminated.empty()) bytes = terminated;
    PixelView stored;
    const Handle<stbi_uc, stbi_image_free> decoded(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                                                         static_cast<int>(bytes.size()), &stored.width,
                                                                         &stored.height, nullptr, channel_count));
    if (!decoded) return std::nullopt;
    stored.bytes = decoded.get();
    return copy_upright(stored, structure.orientation);
}

void resize_pixels(PixelView source, int width, int height, std::uint8_t* destination) {
    stbir_resize_uint8_generic(source.bytes, source.width, source.height, 0, destination, width, height, 0,
                               channel_count, alpha_channel, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_DEFAULT,
                               STBIR_COLORSPACE_LINEAR, nullptr);
}

std::string encode_png(PixelView pixels) {
    std::string bytes;
    stbi_write_png_to_func(append_bytes, &bytes, pixels.width, pixels.height, channel_count, pixels.bytes, 0);
    return bytes;
}

std::string encode_jpeg(PixelView pixels, int quality) {
    std::string bytes;
    stbi_write_jpg_to_func(append_bytes, &bytes, pixels.width, pixels.height, channel_count, pixels.bytes, quality);
    return bytes;
}

std::optional<std::string> shrink_image(std::string_view bytes, std::size_t size_limit) {
    constexpr int jpeg_quality = 85;
    /// Four pixels to a byte is about the best that `jpeg_quality` achieves on a detailed image.
    constexpr double max_pixels_per_byte = 4;
    constexpr double scale_margin = 0.95;
    const std::optional<PixelBuffer> source = decode_image(bytes);
    if (!source) return std::nullopt;
    const bool uses_jpeg = is_opaque(*source);
    const auto limit = static_cast<double>(size_limit);
    double scale = std::min(1.0, std::sqrt(max_pixels_per_byte * limit / source->width / source->height));
    while (true) {
        PixelBuffer scaled{std::max(1, static_cast<int>(source->width * scale)),
                           std::max(1, static_cast<int>(source->height * scale))};
        scaled.bytes.resize(count_bytes(scaled.width, scaled.height));
        resize_pixels(source->view(), scaled.width, scaled.height, scaled.bytes.data());
        std::string encoded = uses_jpeg ? encode_jpeg(scaled.view(), jpeg_quality) : encode_png(scaled.view());
        if (encoded.size() <= size_limit || scaled.width * scaled.height == 1) return encoded;
        scale *= scale_margin * std::sqrt(limit / static_cast<double>(encoded.size()));
    }
}

std::string tag_png(std::string png, std::string_view software) {
    png.insert(png_header_size, make_software_chunk(software));
    return png;
}

bool has_png_tag(std::string_view bytes, std::string_view software) {
    return bytes.size() > png_header_size && bytes.substr(png_header_size).starts_with(make_software_chunk(software));
}

}  // namespace ww
