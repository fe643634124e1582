#pragma once

#include <map>
#include "game/sim/stage.hpp"

namespace ww {

/// What a bot learns by looking at a map. It follows the first creeps along their routes, its lanes, and measures what
/// a tower on each cell would see of each. Lanes keep a bot from ignoring a branch that carries little traffic.
class Survey {
public:
    static constexpr std::size_t lane_limit = 8;

    /// What a tower sees of one lane. Both figures fall with the share of all creeps that pass the tower, since
    /// a tower that watches several lanes splits its time between them.
    struct View {
        float segments = 0;
        float attention = 0;
    };

    explicit Survey(const Stage& stage);
    /// Of a maze as it stands. Walkers and fliers have lanes of their own.
    Survey(const Stage& stage, const FlowField& field);

    std::size_t lane_count() const { return lane_shares_.size(); }
    double lane_share(std::size_t lane) const { return lane_shares_[lane]; }
    bool carries(std::size_t lane, Layers layer) const { return overlap(lane_layers_[lane], layer); }
    const std::vector<Cell>& free_cells() const { return free_cells_; }
    const Exposure& exposure() const { return exposure_; }
    /// The cells on which walkers can be hit.
    const std::vector<Cell>& walked_cells() const { return walked_cells_; }
    /// One grid for each lane. The range must be one that the tower table uses.
    const std::vector<Grid<View>>& views(std::int32_t range_millicells) const { return views_.at(range_millicells); }

private:
    void look_along(const std::vector<Exposure>& lanes, const Tables& tables);
    std::vector<Grid<View>> measure(const std::vector<Exposure>& lanes, std::int32_t range_millicells) const;

    std::vector<double> lane_shares_;
    std::vector<Layers> lane_layers_;
    std::vector<Cell> free_cells_;
    Exposure exposure_;
    std::vector<Cell> walked_cells_;
    std::map<std::int32_t, std::vector<Grid<View>>> views_;
};

/// Where one creep walks that enters by `start`.
Exposure follow_creep(const Stage& stage, const Junction& start, std::vector<ForkCounter>& forks);

}  // namespace ww
