#include "game/bot/survey.hpp"

#include <cmath>
#include <numeric>

namespace ww {
namespace {

constexpr int creeps_followed = 24;

/// Each lane costs a grid for each range, which a huge maze cannot afford many of.
constexpr std::size_t most_cells_with_several_lanes = 20'000;

void add_flight(Exposure& lane, Point from, Point to, std::int64_t share) {
    constexpr std::int32_t stride = millicells_per_cell / 2;
    for (std::int32_t flown = 0; flown < distance(from, to); flown += stride)
        lane[cell_at(towards(from, to, flown))] += share / 2;
}

}  // namespace

Exposure follow_creep(const Stage& stage, const Junction& start, std::vector<ForkCounter>& forks) {
    Exposure lane(stage.map->width(), stage.map->height());
    for (Junction junction = start; junction.ways > 0;) {
        const Leg& leg = stage.routes.legs[stage.routes.take_way(junction, forks)];
        add_exposure(lane, leg, all_traffic);
        junction = leg.onward;
    }
    return lane;
}

Survey::Survey(const Stage& stage) : free_cells_(stage.map->free_cells()), exposure_(stage.exposure) {
    std::vector<Exposure> lanes;
    std::vector<ForkCounter> forks(stage.routes.fork_count);
    for (std::size_t creep = 0; creep < creeps_followed; ++creep) {
        Exposure lane = follow_creep(stage, stage.routes.starts[creep % stage.routes.starts.size()], forks);
        const auto known = static_cast<std::size_t>(std::ranges::find(lanes, lane) - lanes.begin());
        if (known == lane_limit) continue;
        if (known == lanes.size()) lanes.push_back(std::move(lane));
        lane_shares_.resize(lanes.size());
        ++lane_shares_[known];
    }
    const double followed = std::accumulate(lane_shares_.begin(), lane_shares_.end(), 0.0);
    for (double& share : lane_shares_) share /= followed;

    lane_layers_.resize(lanes.size(), Layers::both);
    look_along(lanes, *stage.tables);
}

Survey::Survey(const Stage& stage, const FlowField& field)
    : free_cells_(stage.map->free_cells()),
      exposure_(exposure_of(field, stage.maze->spawns, stage.map->width(), stage.map->height())) {
    const MazeGround& maze = *stage.maze;
    const std::size_t count =
        exposure_.values().size() > most_cells_with_several_lanes ? 1 : std::min(maze.spawns.size(), lane_limit / 2);
    std::vector<Exposure> lanes(2 * count, Exposure(exposure_.width(), exposure_.height()));
    const std::int64_t share = all_traffic * static_cast<std::int64_t>(count) / std::ssize(maze.spawns);
    for (std::size_t spawn = 0; spawn < maze.spawns.size(); ++spawn) {
        for (const Cell cell : field.way_from(maze.spawns[spawn])) lanes[spawn % count][cell] += share;
        add_flight(lanes[count + spawn % count], centre_of(maze.spawns[spawn]), centre_of(maze.landings[spawn]), share);
    }
    lane_shares_.resize(2 * count, 1.0 / static_cast<double>(count));
    lane_layers_.resize(count, Layers::ground);
    lane_layers_.resize(2 * count, Layers::air);
    look_along(lanes, *stage.tables);
}

void Survey::look_along(const std::vector<Exposure>& lanes, const Tables& tables) {
    exposure_.for_each_cell([&](Cell cell) {
        if (exposure_[cell] > 0) walked_cells_.push_back(cell);
    });
    for (const TowerRow& row : tables.towers)
        for (const TowerLevel& level : row.levels)
            if (!views_.contains(level.range_millicells))
                views_[level.range_millicells] = measure(lanes, level.range_millicells);
}

std::vector<Grid<Survey::View>> Survey::measure(const std::vector<Exposure>& lanes,
                                                std::int32_t range_millicells) const {
    std::vector<Exposure> coverage;
    coverage.reserve(lanes.size());
    for (const Exposure& lane : lanes) coverage.push_back(coverage_of(lane, range_millicells));
    std::vector views(lanes.size(), Grid<View>(lanes.front().width(), lanes.front().height()));
    for (const Cell cell : free_cells_) {
        std::array<double, 4> passing_by_layer{};
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            if (coverage[lane][cell] > 0)
                passing_by_layer[static_cast<std::size_t>(lane_layers_[lane])] += lane_shares_[lane];
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            // Creeps do not divide evenly: a quiet lane may get the one giant. So a lane's quiet counts only by its
            // root.
            const double passing = std::sqrt(passing_by_layer[static_cast<std::size_t>(lane_layers_[lane])]);
            const double segments = static_cast<double>(coverage[lane][cell]) / all_traffic;
            // A tower that barely touches a lane has nothing to shoot between one creep and the next.
            const double steadiness = std::min(1.0, segments / 3);
            if (segments > 0)
                views[lane][cell] = {static_cast<float>(segments / passing), static_cast<float>(steadiness / passing)};
        }
    }
    return views;
}

}  // namespace ww
