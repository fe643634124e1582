#pragma once

#include <algorithm>
#include <cstdint>

namespace ww {

using Ticks = std::int32_t;
using Gold = std::int64_t;
using Health = std::int32_t;
/// A row of the tower or the creep table.
using RowId = std::uint16_t;

constexpr Ticks ticks_per_second = 20;
/// 58 days of game time. A match stops there.
constexpr Ticks tick_limit = 100'000'000;
/// Far beyond what any board can kill, and small enough that healing cannot overflow.
constexpr Health health_limit = 1'000'000'000;
constexpr Gold price_limit = 1'000'000'000;
/// Totals stop here, where JSON numbers are still exact.
constexpr std::int64_t total_limit = 9'000'000'000'000'000;
/// A creep gains its speed in steps each tick, and every segment is this long.
constexpr std::int32_t steps_per_segment = 1000;

constexpr std::int32_t ceil_seconds(Ticks ticks) { return (ticks + ticks_per_second - 1) / ticks_per_second; }

constexpr void add_to_total(std::int64_t& total, std::int64_t amount) { total = std::min(total + amount, total_limit); }

}  // namespace ww
