#pragma once

#include <array>
#include "engine/gfx/shapes.hpp"
#include "game/sim/match.hpp"

namespace ww {

namespace palette {

constexpr Color ink = rgb(0x2b2038);
constexpr Color window = rgb(0x161b27);
constexpr Color panel = rgb(0x1f2636);
constexpr Color raised = rgb(0x2b3449);
constexpr Color line = rgb(0x3b4661);
constexpr Color text = rgb(0xf4efe4);
constexpr Color dim = rgb(0x98a3ba);
constexpr Color gold = rgb(0xf6c453);
constexpr Color gold_lip = rgb(0xb9822a);
constexpr Color frost = rgb(0xa5f3fa);

}  // namespace palette

/// The colours that mean something, and so must be told from each other and from gold.
struct Signals {
    Color good = rgb(0x7fe09a);
    Color bad = rgb(0xff7d78);
    Color health = rgb(0x6fe06a);
    std::array<Color, board_limit> players{palette::gold, bad, rgb(0x7fc4ff), good};
};

/// Blue against vermilion, which differ in lightness from gold too.
constexpr Signals colour_blind_signals{.good = rgb(0x5cb8ff),
                                       .bad = rgb(0xf5552b),
                                       .health = white,
                                       .players = {palette::gold, rgb(0xf5552b), rgb(0x4f9dff), white}};

}  // namespace ww
