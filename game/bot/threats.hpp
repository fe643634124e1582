#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "game/bot/survey.hpp"
#include "game/sim/match.hpp"

namespace ww {

using PerLane = std::array<double, Survey::lane_limit>;

/// One group of a coming wave, as a bot sees it.
struct Threat {
    std::int32_t wave = 0;
    double health = 0;
    double count = 0;
    double steps_per_tick = 0;
    /// Between one creep and the next, in millicells.
    double gap = 0;
    double wave_ticks = 0;
    const CreepRow* creep = nullptr;
    /// The damage that the present towers can deal while it passes.
    PerLane capacity{};
    /// How much the danger falls for each point of damage added on a lane.
    PerLane urgency{};

    double ticks_per_segment() const { return steps_per_segment / steps_per_tick; }
    /// Others of the group around one of them.
    double creeps_within(double millicells) const {
        return std::clamp(2 * millicells / gap - 1, 0.0, count - 1) * (count - 1) / count;
    }

    double damage_per_tick(const TowerLevel& level) const {
        const double damage = damage_of_hit(level);
        if (damage == 0) return 0;
        const double without_overkill = health / std::ceil(health / damage);
        double others = creeps_within(level.splash_millicells) * (1 - level.splash_loss_percent / 200.0);
        if (level.chain_jumps > 0)
            others += std::min<double>(level.chain_jumps, creeps_within(2 * level.chain_millicells)) *
                      (1 - level.chain_loss_percent / 60.0);
        if (level.targets > 1) others += std::min<double>(level.targets - 1, creeps_within(level.range_millicells));
        return without_overkill * (1 + others) / (level.reload + level.reload_remainder / 1000.0);
    }

    double damage_of_hit(const TowerLevel& level) const {
        if (level.damage == 0 || !overlap(level.hits, creep->layer())) return 0;
        const double damage = level.damage + level.damage_spread / 2.0;
        if (level.damage_kind == DamageKind::physical) return std::max(1.0, damage - creep->armor);
        return level.damage_kind == DamageKind::magic ? damage * (100 - creep->magic_resist_percent) / 100 : damage;
    }

    /// Its health over the capacity of the weakest lane.
    double load(const Survey& survey) const {
        return health * count /
               *std::min_element(capacity.begin(), capacity.begin() + static_cast<std::ptrdiff_t>(survey.lane_count()));
    }

    double share_slowed(const TowerLevel& level) const {
        const double held = (1 + creeps_within(level.splash_millicells)) * level.slow_time / level.reload;
        return creep->unslowable || !overlap(level.hits, creep->layer())
                   ? 0
                   : std::min(1.0, held / (1 + creeps_within(level.range_millicells)));
    }
};

Threat threat_of(const Match& match, const Survey& survey, const WaveGroup& group, Health health);
/// The groups of the next few waves.
std::vector<Threat> coming_threats(const Match& match, const Board& board, const Survey& survey);

void add_capacity(std::vector<Threat>& threats, const Match& match, const Board& board, const Survey& survey);
/// A wave's load is its health over the towers' capacity, and the highest loads are the most urgent.
void add_urgency(std::vector<Threat>& threats, const Survey& survey);

}  // namespace ww
