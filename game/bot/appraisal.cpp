#include "game/bot/appraisal.hpp"

namespace ww {
namespace {

/// The part of a tower's time on a group that a slow stretches; the group's own length is the rest.
constexpr double share_stretched_by_slow = 0.7;

double stretch_of(const TowerLevel& level) { return level.slow_percent / (100.0 - level.slow_percent); }

void add_slowing(Grid<float>& worth, const TowerLevel& level, const std::vector<Threat>& threats, const KillZone& zone,
                 const Survey& survey) {
    double worth_of_doubling = 0;
    for (const Threat& threat : threats)
        for (std::size_t lane = 0; lane < survey.lane_count(); ++lane)
            worth_of_doubling +=
                threat.urgency[lane] * threat.capacity[lane] * threat.share_slowed(level) * share_stretched_by_slow;

    for (std::size_t walked = 0; walked < zone.fire.size(); ++walked)
        if (const double gain = (stretch_of(level) - zone.stretch[walked]) * zone.fire[walked] * worth_of_doubling;
            gain > 0)
            worth.for_each_cell_near(survey.walked_cells()[walked], level.range_millicells,
                                     [&](Cell cell) { worth[cell] += static_cast<float>(gain); });
}

void add_damage(Grid<float>& worth, const TowerLevel& level, const std::vector<Threat>& threats, const Survey& survey) {
    for (std::size_t lane = 0; lane < survey.lane_count(); ++lane) {
        float per_segment = 0;
        float per_attention = 0;
        for (const Threat& threat : threats) {
            const double urgent_damage = threat.urgency[lane] * threat.damage_per_tick(level);
            per_segment += static_cast<float>(urgent_damage * threat.ticks_per_segment());
            per_attention += static_cast<float>(urgent_damage * threat.wave_ticks);
        }
        if (per_segment == 0) continue;
        const std::vector<Survey::View>& views = survey.views(level.range_millicells)[lane].values();
        float* cells = &worth[{0, 0}];
        for (std::size_t cell = 0; cell < views.size(); ++cell)
            cells[cell] += per_segment * views[cell].segments + per_attention * views[cell].attention;
    }
}

}  // namespace

KillZone::KillZone(const Match& match, const Board& board, const Survey& survey) {
    const Exposure& exposure = survey.exposure();
    Grid<double> damage(exposure.width(), exposure.height());
    Grid<double> stretched = damage;
    for (const Tower& tower : board.towers) {
        const TowerLevel& level = match.level_of(tower);
        const double rate = static_cast<double>(level.damage) / level.reload;
        damage.for_each_cell_near(tower.cell, level.range_millicells, [&](Cell cell) { damage[cell] += rate; });
        if (level.slow_percent > 0)
            damage.for_each_cell_near(tower.cell, level.range_millicells, [&](Cell cell) {
                stretched[cell] = std::max(stretched[cell], stretch_of(level));
            });
    }
    double total = 1;
    for (const Cell cell : survey.walked_cells()) {
        fire.push_back(damage[cell] * static_cast<double>(exposure[cell]));
        stretch.push_back(stretched[cell]);
        total += fire.back();
    }
    for (double& share : fire) share /= total;
}

Appraisal::Appraisal(const Match& match, const Board& board, const Survey& survey, std::vector<Threat> threats)
    : match_(match), board_(board), survey_(survey), threats_(std::move(threats)) {
    add_capacity(threats_, match, board, survey);
    add_urgency(threats_, survey);
    for (const TowerRow& row : match.tables().towers) worths_.emplace_back(row.levels.size());
}

const Appraisal::Worth& Appraisal::worth(RowId kind, std::size_t level_index) {
    Worth& worth = worths_[kind][level_index];
    if (worth.on.width() > 0) return worth;
    const TowerLevel& level = match_.tables().towers[kind].levels[level_index];
    worth.on = Grid<float>(match_.stage->map->width(), match_.stage->map->height());
    add_damage(worth.on, level, threats_, survey_);
    if (level.slow_percent > 0) {
        add_slowing(worth.on, level, threats_, zone_ ? *zone_ : zone_.emplace(match_, board_, survey_), survey_);
    }
    for (const Cell cell : survey_.free_cells()) worth.best = std::max(worth.best, worth.on[cell]);
    return worth;
}

}  // namespace ww
