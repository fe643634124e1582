#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <string>
#include "game/content/units.hpp"

namespace ww {

class Json;
class JsonNode;

constexpr std::size_t wave_row_limit = 500;
constexpr std::size_t wave_group_limit = 16;
constexpr std::int32_t group_size_limit = 1000;
constexpr Ticks wave_delay_limit = 12'000;
constexpr std::int32_t percent_limit = 10'000;
/// The most roads or spawns that a map of ours may have.
constexpr std::int32_t entrance_limit = 64;

struct WaveGroup {
    RowId creep = 0;
    std::int32_t count = 1;
    Ticks spacing = 20;
    /// From the wave's start to the group's first creep.
    Ticks delay = 0;
    /// Which road or spawn it comes by, from 1. With 0 its creeps take them in turn.
    std::int32_t road = 0;

    bool operator==(const WaveGroup&) const = default;
    bool is_swarm() const { return count >= 15 && spacing <= 10; }
};

struct WaveRow {
    std::vector<WaveGroup> groups;
    std::int32_t health_percent = 100;
    /// Paid when the wave is cleared.
    Gold bonus = 0;
    /// Paid for calling the wave with its whole clock left; less in proportion later.
    Gold call_gold = 0;
    bool boss = false;
    /// Shown when it is next: a `hint.` line of the catalogue, or the author's own words.
    std::string text;

    bool operator==(const WaveRow&) const = default;

    std::int32_t creep_count() const;
    /// From the wave's start to its last creep.
    Ticks spawn_time() const;
};

/// The wave table and a map's own waves have the same form.
std::vector<WaveRow> read_waves(const JsonNode& list, std::span<const std::string_view> creep_ids);
Json write_wave(const WaveRow& wave, std::span<const std::string_view> creep_ids);

}  // namespace ww
