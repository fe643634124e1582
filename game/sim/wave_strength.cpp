#include "game/sim/wave_strength.hpp"

#include <functional>

namespace ww {
namespace {

Gold reward_of(const WaveRow& wave, const Tables& tables) {
    Gold gold = wave.bonus;
    for (const WaveGroup& group : wave.groups) gold += group.count * tables.creeps[group.creep].bounty;
    return gold;
}

}  // namespace

Gold gold_before_wave(const Stage& stage, std::int32_t wave) {
    Gold gold = stage.map->options.gold.value_or(stage.tables->rules.gold);
    for (std::size_t row = 0; row + 1 < static_cast<std::size_t>(wave) && row < stage.waves().size(); ++row)
        add_to_total(gold, reward_of(stage.waves()[row], *stage.tables));
    return gold;
}

std::vector<std::int32_t> wave_strengths(const Stage& stage) {
    const MapOptions& options = stage.map->options;
    std::vector<std::int32_t> strengths(stage.waves().size(), options.scale_percent.value_or(100));
    // An author who writes the waves has the map in mind already.
    if (options.scale_percent || !options.waves.empty() || !stage.tables->rules.scaling) return strengths;

    const ScalingRules& rules = *stage.tables->rules.scaling;
    const Exposure coverage = coverage_of(stage.exposure, rules.range_millicells);
    std::vector<std::int64_t> busy_times;
    for (const Cell cell : stage.map->free_cells())
        if (coverage[cell] > 0) busy_times.push_back(coverage[cell] + rules.wave_length_segments * all_traffic);
    std::ranges::sort(busy_times, std::greater{});

    Gold gold = stage.tables->rules.gold;
    for (std::size_t wave = 0; wave < strengths.size(); ++wave) {
        const std::int64_t towers = std::clamp<std::int64_t>(gold / rules.gold_per_tower, rules.least_towers, 100'000);
        std::int64_t total = 0;
        for (std::size_t best = 0; best < busy_times.size() && best < static_cast<std::size_t>(towers); ++best)
            total += busy_times[best];
        const std::int64_t percent = total / towers * 100 / (rules.usual_segments * all_traffic);
        strengths[wave] = static_cast<std::int32_t>(std::clamp<std::int64_t>(percent, 1, percent_limit));
        add_to_total(gold, reward_of(stage.waves()[wave], *stage.tables));
    }
    return strengths;
}

}  // namespace ww
