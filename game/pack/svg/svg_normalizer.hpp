#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "engine/core/message.hpp"

namespace ww {

struct NormalizedSvg {
    std::string text;
    /// One for each element or colour that is not drawn as written.
    std::vector<Message> warnings;
};

/// Rewrites a user's SVG as a flat list of shapes, each with one matrix, hexadecimal colours and bounded numbers.
///
/// SDL2_image is given only this form. It knows ten colour names, and it indexes a gradient with whatever its
/// arithmetic yields, so it crashes on the NaN that an overflow, a singular matrix or a degenerate arc produces.
Result<NormalizedSvg> normalize_svg(std::string_view svg);

}  // namespace ww
