#include "game/bot/road_plan.hpp"

#include "game/bot/survey.hpp"

namespace ww {
namespace {

constexpr std::int32_t usual_range_millicells = 3600;

/// Shares of all the health that a level sends.
struct Host {
    double flying = 0;
    double armor = 0;
    double magic_resist = 0;
    std::vector<double> by_road;
};

Host host_of(const Stage& stage) {
    const std::size_t roads = stage.entrance_count();
    Host host{.by_road = std::vector<double>(roads)};
    double total = 1;
    for (const WaveRow& wave : stage.waves()) {
        for (const WaveGroup& group : wave.groups) {
            const CreepRow& creep = stage.tables->creeps[group.creep];
            const double health = static_cast<double>(creep.health) * group.count;
            total += health;
            host.flying += creep.flying ? health : 0;
            host.armor += health * creep.armor / 100;
            host.magic_resist += health * creep.magic_resist_percent / 100;
            for (std::size_t road = 0; road < roads; ++road)
                if (group.road == 0 || static_cast<std::size_t>(group.road) == road + 1)
                    host.by_road[road] += group.road == 0 ? health / static_cast<double>(roads) : health;
        }
    }
    for (double* share : {&host.flying, &host.armor, &host.magic_resist}) *share /= total;
    return host;
}

double demand_for(const TowerLevel& first, const Host& host) {
    if (first.soldiers > 0) return 0.62 - host.flying;
    if (first.splash_millicells > 0) return 0.9 - 2 * host.flying;
    if (first.damage_kind == DamageKind::magic) return 0.7 + 3 * host.armor + host.flying - 2 * host.magic_resist;
    return 1 + 2 * host.magic_resist + 1.5 * host.flying - 1.5 * host.armor;
}

}  // namespace

std::vector<Cell> rank_spots(const Stage& stage) {
    const Host host = host_of(stage);
    std::vector<Exposure> seen;
    std::vector<ForkCounter> no_forks;
    seen.reserve(stage.routes.starts.size());
    for (const Junction& start : stage.routes.starts)
        seen.push_back(coverage_of(follow_creep(stage, start, no_forks), usual_range_millicells));

    std::vector<double> covered(seen.size(), 6.0 * all_traffic);
    const auto worth = [&](Cell spot) {
        double sum = 0;
        for (std::size_t road = 0; road < seen.size(); ++road)
            sum += host.by_road[road] * static_cast<double>(seen[road][spot]) / (covered[road] * covered[road]);
        return sum;
    };
    std::vector<Cell> spots = stage.map->free_cells();
    // On a map of nothing but spots, the first few dozen are all that gold will ever fill.
    constexpr std::size_t most_ranked = 64;
    const std::size_t count = std::min(spots.size(), most_ranked);
    for (std::size_t rank = 0; rank < count; ++rank) {
        std::swap(spots[rank], *std::ranges::max_element(std::span(spots).subspan(rank), {}, worth));
        for (std::size_t road = 0; road < seen.size(); ++road)
            covered[road] += static_cast<double>(seen[road][spots[rank]]);
    }
    spots.resize(count);
    return spots;
}

std::vector<RowId> choose_families(const Stage& stage, std::size_t spots, const BotStyle& style, std::uint32_t seed) {
    const Host host = host_of(stage);
    std::vector<double> demand;
    for (RowId kind = 0; kind < stage.tables->tower_count(); ++kind)
        demand.push_back(style.may_build(kind)
                             ? std::max(0.05, demand_for(stage.tables->towers[kind].levels.front(), host)) *
                                   Random::at(-1, kind, seed).between(0.9F, 1.1F)
                             : 0);
    std::vector<int> built(demand.size());
    std::vector<RowId> families(spots);
    for (RowId& family : families) {
        const auto claim = [&](RowId kind) { return demand[kind] / (2 * built[kind] + 1); };
        for (RowId kind = 1; kind < stage.tables->tower_count(); ++kind)
            if (claim(kind) > claim(family)) family = kind;
        ++built[family];
    }
    return families;
}

std::uint8_t choose_upgrade(const Match& match, const Tower& tower) {
    const std::vector<LevelId>& upgrades = match.level_of(tower).upgrades;
    return static_cast<std::uint8_t>(Random::at(tower.cell.x, tower.cell.y, match.options.seed).next() %
                                     upgrades.size());
}

}  // namespace ww
