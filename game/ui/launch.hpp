#pragma once

#include <string>

#include <vector>
#include "game/run/category.hpp"
#include "game/sim/match.hpp"

namespace ww {

/// What the window starts with.
struct Launch {
    /// A map or a replay. Without one, the title screen.
    std::string file;
    Speed speed = normal_speed;
    MatchOptions options;
    bool bot = false;
    bool edit = false;
    std::string script;
    /// Over those of the settings, for this run only.
    std::vector<std::string> packs;
    /// A file in which the window keeps a description of itself, for programs that drive it.
    std::string trace_file;
};

}  // namespace ww
