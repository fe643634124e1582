#include "engine/io/picture_size.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstdint>

namespace ww {
namespace {

/// Bytes beyond the end count as 0.
std::size_t read_unsigned(std::string_view bytes, std::size_t offset, std::size_t size, bool is_big_endian = true) {
    std::size_t value = 0;
    for (std::size_t index = 0; index < size && offset < bytes.size(); ++index) {
        const std::size_t position = offset + (is_big_endian ? index : size - 1 - index);
        value = (value << 8U) | (position < bytes.size() ? static_cast<unsigned char>(bytes[position]) : 0U);
    }
    return value;
}

/// `tiff` is an EXIF block from its byte-order mark on.
int read_exif_orientation(std::string_view tiff) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t entry_size = 12;
    constexpr std::size_t value_offset = 8;
    const auto read = [&](std::size_t offset, std::size_t size) {
        return read_unsigned(tiff, offset, size, tiff.starts_with("MM"));
    };
    const std::size_t directory_offset = read(4, 4);
    for (std::size_t index = 0; index < std::min(read(directory_offset, 2), tiff.size() / entry_size); ++index) {
        const std::size_t entry_offset = directory_offset + 2 + index * entry_size;
        const std::size_t value = read(entry_offset + value_offset, 2);
        if (read(entry_offset, 2) == orientation_tag && value >= 1 && value <= 8) return static_cast<int>(value);
    }
    return 1;
}

struct JpegStructure {
    ImageStructure image;
    std::size_t component_count = 0;
};

JpegStructure scan_jpeg(std::string_view bytes) {
    constexpr std::string_view exif_signature{"Exif\0\0", 6};
    constexpr std::size_t app1_marker = 0xE1;
    constexpr std::size_t start_of_scan_marker = 0xDA;
    JpegStructure jpeg;
    for (std::size_t offset = bytes.find('\xFF', 2); offset < bytes.size() - 4; offset = bytes.find('\xFF', offset)) {
        const std::size_t marker = read_unsigned(bytes, ++offset, 1);
        // A marker may be preceded by fill bytes.
        if (marker == 0xFF) continue;
        if (marker == start_of_scan_marker) {
            jpeg.image.is_truncated = bytes.find("\xFF\xD9", offset) == std::string_view::npos;
            break;
        }
        const std::size_t length = std::max<std::size_t>(2, read_unsigned(bytes, offset + 1, 2));
        const std::string_view payload = bytes.substr(offset + 3, length - 2);
        if (marker == app1_marker && payload.starts_with(exif_signature))
            jpeg.image.orientation = read_exif_orientation(payload.substr(exif_signature.size()));
        // The frame headers of baseline, extended and progressive JPEG.
        if (marker >= 0xC0 && marker <= 0xC2) jpeg.component_count = read_unsigned(payload, 5, 1);
        offset += 1 + length;
    }
    return jpeg;
}

ImageStructure scan_png(std::string_view bytes) {
    constexpr std::size_t signature_size = 8;
    constexpr std::size_t header_size = 8;
    constexpr std::size_t checksum_size = 4;
    ImageStructure png;
    for (std::size_t offset = signature_size; offset + header_size <= bytes.size() && png.is_truncated;) {
        const std::size_t length = std::min(read_unsigned(bytes, offset, 4), bytes.size());
        const std::string_view type = bytes.substr(offset + 4, 4);
        if (type == "eXIf") png.orientation = read_exif_orientation(bytes.substr(offset + header_size, length));
        png.is_truncated = type != "IEND";
        offset += header_size + length + checksum_size;
    }
    return png;
}

}  // namespace

bool looks_like_jpeg(std::string_view bytes) { return bytes.size() > 4 && bytes.starts_with("\xFF\xD8"); }

ImageStructure scan_image_structure(std::string_view bytes) {
    return looks_like_jpeg(bytes) ? scan_jpeg(bytes).image : scan_png(bytes);
}

bool is_portable_jpeg(std::string_view bytes) {
    if (!looks_like_jpeg(bytes)) return false;
    const auto [image, component_count] = scan_jpeg(bytes);
    return !image.is_truncated && image.orientation == 1 && component_count < 4;
}

std::optional<PictureSize> picture_size(std::string_view bytes) {
    if (!looks_like_jpeg(bytes) && !bytes.starts_with("\x89PNG")) return std::nullopt;
    PictureSize size;
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &size.width, &size.height, nullptr) == 0)
        return std::nullopt;
    return scan_image_structure(bytes).orientation >= 5 ? PictureSize{size.height, size.width} : size;
}

}  // namespace ww
