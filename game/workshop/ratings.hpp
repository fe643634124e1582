#pragma once

#include <string>
#include <vector>

#include "game/run/installation.hpp"
#include "game/workshop/report.hpp"

namespace ww {

struct RatedMap {
    std::string name;
    Rating rating;
};

/// The built-in maps' ratings, easiest first, from a mode's `ratings.json`. Working them out takes twelve times as long
/// as rating one map, so they are kept there, and a test holds them to what the bot really does.
std::vector<RatedMap> built_in_ratings(const Installation& game, Mode mode);

}  // namespace ww
