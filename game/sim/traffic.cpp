#include "game/sim/traffic.hpp"

#include <cstdlib>

namespace ww {

std::vector<std::int64_t> leg_shares(const RouteGraph& routes) {
    std::vector<std::int64_t> shares(routes.legs.size());
    // Legs that meet at a junction pool their traffic there, so that it is divided once however many they are.
    std::vector<std::int64_t> arriving(routes.ways.size());
    for (const Junction& start : routes.starts) arriving[start.first_way] += all_traffic / std::ssize(routes.starts);
    std::vector<std::uint32_t> ways_at(routes.ways.size());
    for (const Junction& start : routes.starts) ways_at[start.first_way] = start.ways;
    for (const Leg& leg : routes.legs)
        if (leg.onward.ways > 0) ways_at[leg.onward.first_way] = leg.onward.ways;

    for (auto first_way = static_cast<std::uint32_t>(routes.ways.size()); first_way-- > 0;) {
        const Junction junction{first_way, ways_at[first_way], 0};
        for (const PlaceId leg : routes.ways_from(junction)) {
            const std::int64_t share = arriving[first_way] / junction.ways;
            shares[leg] += share;
            if (const Junction& onward = routes.legs[leg].onward; onward.ways > 0) arriving[onward.first_way] += share;
        }
    }
    return shares;
}

void add_exposure(Exposure& exposure, const Leg& leg, std::int64_t share) {
    const std::int32_t samples = 2 * std::max({1, std::abs(leg.heading.x), std::abs(leg.heading.y)});
    for (std::int32_t sample = 0; sample < samples; ++sample) {
        const std::int32_t step = (2 * sample + 1) * steps_per_segment / (2 * samples);
        if (const Cell cell = cell_at(leg.position(step)); !leg.hides(step) && exposure.contains(cell))
            exposure[cell] += share / samples;
    }
}

Exposure exposure_of(const RouteGraph& routes, std::int32_t width, std::int32_t height) {
    Exposure exposure(width, height);
    const std::vector<std::int64_t> shares = leg_shares(routes);
    for (std::size_t leg = 0; leg < shares.size(); ++leg) add_exposure(exposure, routes.legs[leg], shares[leg]);
    return exposure;
}

Exposure exposure_of(const FlowField& field, std::span<const Cell> spawns, std::int32_t width, std::int32_t height) {
    Exposure exposure(width, height);
    for (const Cell spawn : spawns)
        for (const Cell cell : field.way_from(spawn)) exposure[cell] += all_traffic / std::ssize(spawns);
    return exposure;
}

Exposure coverage_of(const Exposure& exposure, std::int32_t range_millicells) {
    Exposure coverage(exposure.width(), exposure.height());
    exposure.for_each_cell([&](Cell walked) {
        if (const std::int64_t time = exposure[walked]; time > 0)
            coverage.for_each_cell_near(walked, range_millicells, [&](Cell tower) { coverage[tower] += time; });
    });
    return coverage;
}

}  // namespace ww
