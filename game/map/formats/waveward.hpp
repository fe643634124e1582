#pragma once

#include "game/content/tables.hpp"
#include "game/map/map.hpp"

namespace ww {

/// Our own JSON format, for Maze and Road. docs/map-format.md describes it.

constexpr int waveward_version = 1;

struct WavewardText {
    /// With errors it is a best guess: fit to draw in an editor, not to play.
    Map map;
    /// Every field could be read, so writing `map` loses nothing of the text. It may still be unplayable.
    bool whole = false;
};

WavewardText read_waveward(std::string text, const std::string& file, const Rulebook& rulebook,
                           Diagnostics& diagnostics);
std::string write_waveward(const Map& map, const Tables& tables);
/// `before.text` with only the fields changed in which `after` differs. `before` must have been read whole.
std::string patch_waveward(const Map& before, const Map& after, const Tables& tables);

/// Open ground, and a text to match.
Map blank_map(Cell size, const std::string& name, const Tables& tables);

}  // namespace ww
