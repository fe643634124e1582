#pragma once

#include <vector>

#include "game/sim/match.hpp"

namespace ww {

class Json;
class JsonNode;

/// How a match stands or ended: what `sim` prints, a replay claims and a record keeps.
struct Summary {
    Outcome outcome = Outcome::undecided;
    /// Also true if the player went on after victory.
    bool won = false;
    Ticks ticks = 0;
    /// From the first wave's start to victory, or to the present.
    Ticks game_time = 0;
    std::int32_t wave = 0;
    std::int32_t lives = 0;
    Gold gold = 0;
    std::int64_t kills = 0;
    std::int64_t leaks = 0;
    std::int64_t damage = 0;
    std::int64_t score = 0;
    Hash hash = 0;
    /// Game time when waves 1 to n were all cleared, for the waves of the table.
    std::vector<Ticks> splits;

    bool operator==(const Summary&) const = default;
};

Ticks game_time_of(const Match& match);
std::vector<Ticks> splits_of(const Match& match);
Summary summarise(const Match& match);

Json write_summary(const Summary& summary);
Summary read_summary(const JsonNode& node);

/// One to three, by the share of lives that are left.
int stars_for(std::int32_t lives, std::int32_t starting_lives);

constexpr std::int64_t milliseconds_of(Ticks ticks) { return std::int64_t{ticks} * (1000 / ticks_per_second); }

std::vector<std::int64_t> milliseconds_of(const std::vector<Ticks>& times);

}  // namespace ww
