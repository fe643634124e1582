#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ww {

struct SvgColor {
    /// 0xRRGGBB
    std::uint32_t rgb = 0;
    double alpha = 1;
};

/// A CSS colour name, `#` with 3, 4, 6 or 8 digits, `rgb(…)` or `rgba(…)`.
std::optional<SvgColor> parse_svg_color(std::string_view text);

}  // namespace ww
