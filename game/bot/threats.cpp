#include "game/bot/threats.hpp"

#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

constexpr int waves_looked_ahead = 3;
/// How much less each later wave counts: there will be more gold by then.
constexpr double later_wave_discount = 0.45;

}  // namespace

Threat threat_of(const Match& match, const Survey& survey, const WaveGroup& group, Health health) {
    const CreepRow& creep = match.tables().creeps[group.creep];
    const double healed = 0.3 * creep.healing_per_tick / creep.health * match.stage->routes.longest_route *
                          steps_per_segment / creep.steps_per_tick;
    const double in_offspring =
        static_cast<double>(creep.splits.count) * match.tables().creeps[creep.splits.creep].health / creep.health;
    return {.health = health * (1 + std::min(healed, 1.0) + in_offspring),
            .count = static_cast<double>(group.count),
            .steps_per_tick = static_cast<double>(creep.steps_per_tick),
            .gap = std::max(1, group.spacing) * creep.steps_per_tick / std::sqrt(survey.lane_share(0)),
            .wave_ticks = static_cast<double>((group.count - 1) * group.spacing),
            .creep = &creep};
}

std::vector<Threat> coming_threats(const Match& match, const Board& board, const Survey& survey) {
    const std::int32_t first = std::max(board.waves.cleared() + 1, board.waves.number() - 1);
    const std::int32_t wanted = first + waves_looked_ahead - 1;
    const std::int32_t last =
        match.endless || match.options.sandbox ? wanted : std::min(wanted, match.stage->wave_count());

    std::vector<Threat> threats;
    for (std::int32_t number = first; number <= last; ++number) {
        const WavePlan plan = plan_wave(match, number);
        for (const WaveGroup& group : plan.row.groups) {
            Threat& threat = threats.emplace_back(
                threat_of(match, survey, group, plan.health_of(match.tables().creeps[group.creep])));
            threat.wave = number;
            threat.wave_ticks = plan.row.spawn_time();
        }
    }
    return threats;
}

void add_capacity(std::vector<Threat>& threats, const Match& match, const Board& board, const Survey& survey) {
    // Towers of one kind and level differ only in what they see, so that is summed first.
    std::map<const TowerLevel*, std::array<Survey::View, Survey::lane_limit>> seen;
    for (const Tower& tower : board.towers) {
        const TowerLevel& level = match.level_of(tower);
        auto& sum = seen[&level];
        const auto& views = survey.views(level.range_millicells);
        for (std::size_t lane = 0; lane < views.size(); ++lane) {
            sum[lane].segments += views[lane][tower.cell].segments;
            sum[lane].attention += views[lane][tower.cell].attention;
        }
    }
    for (Threat& threat : threats) {
        threat.capacity.fill(threat.health * threat.count / 50);
        for (const TowerRow& row : match.tables().towers)
            for (const TowerLevel& level : row.levels)
                if (const auto sum = seen.find(&level); sum != seen.end())
                    for (std::size_t lane = 0; lane < survey.lane_count(); ++lane)
                        threat.capacity[lane] +=
                            threat.damage_per_tick(level) * (sum->second[lane].segments * threat.ticks_per_segment() +
                                                             sum->second[lane].attention * threat.wave_ticks);
    }
}

/// The danger is the sum of the cubed loads; this is its slope.
void add_urgency(std::vector<Threat>& threats, const Survey& survey) {
    for (Threat& threat : threats) {
        double discount = 1;
        for (std::int32_t wave = threats.front().wave; wave < threat.wave; ++wave) discount *= later_wave_discount;
        for (std::size_t lane = 0; lane < survey.lane_count(); ++lane) {
            if (!survey.carries(lane, threat.creep->layer())) continue;
            double load = 0;
            for (const Threat& beside : threats)
                if (beside.wave == threat.wave && survey.carries(lane, beside.creep->layer()))
                    load += beside.health * beside.count / beside.capacity[lane];
            threat.urgency[lane] = discount * std::sqrt(survey.lane_share(lane)) * load * load * threat.health *
                                   threat.count / (threat.capacity[lane] * threat.capacity[lane]);
        }
    }
}

}  // namespace ww
