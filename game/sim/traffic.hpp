#pragma once

#include <vector>

#include "engine/core/grid.hpp"
#include "game/sim/route_graph.hpp"

namespace ww {

/// The share that stands for every creep.
constexpr std::int64_t all_traffic = std::int64_t{1} << 30U;

/// The share of all creeps that takes each leg, in the long run.
std::vector<std::int64_t> leg_shares(const RouteGraph& routes);

/// How long an average creep can be hit on each cell: `all_traffic` for each segment's worth of time.
using Exposure = Grid<std::int64_t>;

/// Spreads `share` of one segment's time over the cells where the leg is above ground.
void add_exposure(Exposure& exposure, const Leg& leg, std::int64_t share);
Exposure exposure_of(const RouteGraph& routes, std::int32_t width, std::int32_t height);
Exposure exposure_of(const FlowField& field, std::span<const Cell> spawns, std::int32_t width, std::int32_t height);

/// For each cell, the exposure that a tower there has within its range.
Exposure coverage_of(const Exposure& exposure, std::int32_t range_millicells);

}  // namespace ww
