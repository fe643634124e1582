#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"

namespace ww {

enum class LineKind : std::uint8_t { blank, segment, blocked, author, size, strict, picture, tint, unreadable };

/// One line of a CreepTD `.map`, understood without regard to the others. It keeps its comment, so that an editor
/// can change it and write it back.
struct MapLine {
    LineKind kind = LineKind::blank;
    /// A segment's or blocked cell's position, or the width and height of `@size`.
    Cell cell;
    bool underground = false;
    bool start = false;
    bool end = false;
    bool jumps = false;
    /// A segment's label, an author, a picture's name, or all that is left of an unreadable line.
    std::string word;
    std::vector<std::string> targets;
    /// From its `#` on.
    std::string comment;

    // Liberties that only a map without `@strict` may take.
    bool loose_case = false;
    bool loose_spacing = false;
    bool loose_order = false;
};

MapLine parse_map_line(std::string_view text);

/// The line in strict syntax.
std::string write_map_line(const MapLine& line);

}  // namespace ww
