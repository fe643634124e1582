#pragma once

#include <string>
#include <string_view>

#include "engine/core/diagnostics.hpp"
#include "game/map/map.hpp"

namespace ww {

/// What a `.map` text says. With errors, `map` is a best guess: fit to draw in an editor, not to play.
struct CreepTdText {
    Map map;
    /// The picture that the text names, if it does.
    std::string picture_name;
    int image_line = 0;
};

CreepTdText read_creeptd(std::string text, const std::string& file, Diagnostics& diagnostics);

bool is_creeptd_size(Cell size);

/// CreepTD's pictures have 20 pixels a cell, and one more for the last grid line.
constexpr int creeptd_cell_pixels = 20;
constexpr int creeptd_picture_side(std::int32_t cells) { return cells * creeptd_cell_pixels + 1; }

/// The format has no signature. A text counts as one if it is a valid map, or at most half its lines are unreadable.
bool is_creeptd_text(std::string_view text);

}  // namespace ww
