#pragma once

#include <string>
#include <vector>

#include "game/sim/match.hpp"

namespace ww {

/// Covers every named field that is not zero, so a new field that a match does not use leaves its hashes alone.
Hash hash_of(const Match& match);

/// A line for each field in which two matches differ, such as `board 0 creep 17 health: 250, 275`.
std::vector<std::string> differences(const Match& first, const Match& second);

}  // namespace ww
