#pragma once

#include <cstdint>
#include <string>

namespace ww::testing {

/// Plays the match that a seed stands for: any mode, map and options, by the bot, by random commands or by both, with
/// rewinds. It must keep the rules' invariants and verify from its replay. Returns a line about it.
std::string play_random_match(std::uint64_t seed);

}  // namespace ww::testing
