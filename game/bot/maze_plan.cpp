#include "game/bot/maze_plan.hpp"

#include <set>
#include "game/sim/maze_building.hpp"

namespace ww {
namespace {

constexpr std::size_t most_wall_cells = 240;
constexpr std::int32_t longest_arm = 16;
/// A longer maze would only make the match slow.
constexpr std::int32_t most_gain = 170 * FlowField::straight_cost;
/// Cells flooded in all, which keeps planning under a second on any map.
constexpr std::int64_t flood_budget = 30'000'000;
constexpr std::int64_t expected_walls = 16;
constexpr std::int64_t floods_per_crossing = 12;

using Wall = std::vector<Cell>;

class Planner {
public:
    explicit Planner(const Stage& stage)
        : map_(*stage.map),
          maze_(*stage.maze),
          field_(*maze_.first_field),
          floods_left_(flood_budget / std::ssize(map_.cells.values())),
          crossings_per_wall_(std::clamp<std::int64_t>(floods_left_ / expected_walls / floods_per_crossing, 2, 60)) {}

    const FlowField& field() const { return field_; }

    /// Empty once no wall is worth its price.
    Wall next_wall() {
        best_ = {};
        best_score_ = 2;
        cost_ = walk_cost(maze_, field_);
        std::set<Wall> tried;
        for (const Cell crossing : crossings())
            for (const Direction way : std::array<Direction, 4>{0, 1, 4, 5})
                if (const Wall line = line_through(crossing, way);
                    !line.empty() && floods_left_ > 0 && tried.insert(line).second) {
                    weigh(line, crossing);
                    weigh({line.begin() + 1, line.end()}, crossing);
                    weigh({line.begin(), line.end() - 1}, crossing);
                }
        if (best_.empty()) return {};
        field_ = field_.with(best_, true);
        if (!focus_) focus_ = best_[best_.size() / 2];
        return best_;
    }

private:
    bool is_free(Cell cell) const { return map_.can_build_on(cell) && !field_.is_blocked(cell); }

    std::int32_t cells_from_focus(Cell cell) const {
        return focus_ ? distance(centre_of(cell), centre_of(*focus_)) / millicells_per_cell : 0;
    }

    std::vector<Cell> crossings() const {
        std::vector<Cell> walked;
        for (const Cell spawn : maze_.spawns)
            for (const Cell cell : field_.way_from(spawn))
                if (is_free(cell) && cells_from_focus(cell) < 2 * longest_arm) walked.push_back(cell);
        const std::size_t count = std::min(walked.size(), static_cast<std::size_t>(crossings_per_wall_));
        std::vector<Cell> spread(count);
        for (std::size_t index = 0; index < count; ++index)
            spread[index] = walked[(2 * index + 1) * walked.size() / (2 * count)];
        return spread;
    }

    Wall line_through(Cell crossing, Direction way) const {
        Wall line;
        Cell cell = crossing;
        for (std::int32_t arm = 0; arm < longest_arm && is_free(neighbour_of(cell, opposite_of(way))); ++arm)
            cell = neighbour_of(cell, opposite_of(way));
        for (; std::ssize(line) <= 2 * longest_arm && is_free(cell); cell = neighbour_of(cell, way))
            line.push_back(cell);
        return line;
    }

    /// Walls near the first count for more, since the same towers then cover them all.
    void weigh(const Wall& wall, Cell crossing) {
        if (wall.empty()) return;
        --floods_left_;
        const FlowField changed = field_.with(wall, true);
        if (!std::ranges::all_of(maze_.spawns, [&](Cell spawn) { return changed.reaches_goal(spawn); })) return;
        const double score = (walk_cost(maze_, changed) - cost_) / (static_cast<double>(wall.size()) + 3) /
                             (1 + cells_from_focus(crossing) / 30.0);
        if (score <= best_score_) return;
        best_score_ = score;
        best_ = wall;
    }

    const Map& map_;
    const MazeGround& maze_;
    FlowField field_;
    std::int64_t floods_left_;
    std::int64_t crossings_per_wall_;
    std::optional<Cell> focus_;
    std::int32_t cost_ = 0;
    Wall best_;
    double best_score_ = 0;
};

}  // namespace

MazePlan::MazePlan(const Stage& stage) : kept_open(stage.map->width(), stage.map->height()) {
    Planner planner(stage);
    const std::int32_t enough = walk_cost(*stage.maze, planner.field()) + most_gain;
    for (std::size_t cells = 0; cells < most_wall_cells && walk_cost(*stage.maze, planner.field()) < enough;
         cells += walls.back().size()) {
        Wall wall = planner.next_wall();
        if (wall.empty()) break;
        walls.push_back(std::move(wall));
    }
    mark_ways(*stage.maze, planner.field(), kept_open);
}

void mark_ways(const MazeGround& maze, const FlowField& field, Grid<std::uint8_t>& marks) {
    for (const Cell spawn : maze.spawns) {
        Cell last = spawn;
        for (const Cell cell : field.way_from(spawn)) {
            marks[cell] = 1;
            if (field.landing(last) == last) marks[{cell.x, last.y}] = marks[{last.x, cell.y}] = 1;
            last = cell;
        }
    }
}

}  // namespace ww
