#pragma once

#include <optional>
#include <string_view>

namespace ww {

constexpr int picture_side_limit = 4096;

struct PictureSize {
    int width = 0;
    int height = 0;

    bool operator==(const PictureSize&) const = default;
    bool within_limit() const { return width <= picture_side_limit && height <= picture_side_limit; }
};

/// The size that a JPEG or PNG claims once it is upright, without decoding it: a small file can claim gigabytes of
/// pixels.
std::optional<PictureSize> picture_size(std::string_view bytes);

bool looks_like_jpeg(std::string_view bytes);

/// What the segments of a JPEG or the chunks of a PNG say, without decoding it.
struct ImageStructure {
    /// EXIF's value, from 1 (upright) to 8. From 5 on, width and height are swapped.
    int orientation = 1;
    /// The file ends before its end marker.
    bool is_truncated = true;
};

ImageStructure scan_image_structure(std::string_view bytes);
/// A JPEG that is complete, upright and not CMYK, so that any program shows it as this one does.
bool is_portable_jpeg(std::string_view bytes);

}  // namespace ww
