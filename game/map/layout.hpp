#pragma once

#include <optional>
#include <string_view>
#include <vector>
#include "engine/core/flow_field.hpp"
#include "game/content/units.hpp"

namespace ww {

constexpr std::int32_t layout_side_limit = 1024;
constexpr std::int32_t layout_cell_limit = 262'144;
/// A Road map is painted in much finer detail than a maze.
constexpr std::int32_t road_map_side_limit = 96;
constexpr std::size_t vortex_limit = 256;
constexpr std::int32_t vortex_radius_limit = 64'000;
constexpr std::int32_t horizon_limit = 8000;
constexpr std::int32_t force_percent_limit = 80;
constexpr std::size_t road_point_limit = 200;

/// What a cell of a Maze or Road map is. In Road, rock is only scenery: trees, or a pond where four make a square.
enum class Ground : std::uint8_t { open, rock, spawn, goal, hurts, hastens, slows, spot, house };
/// In a map's `grid`.
constexpr std::string_view ground_letters = ".#SG!>~OH";

/// Carries a creep that steps within its horizon to its exit. Within the radius its forces hasten those that walk
/// towards the entry or away from the exit, and slow those that walk against them.
struct Wormhole {
    Cell entry;
    Cell exit;
    std::int32_t horizon_millicells = 0;
    std::int32_t radius_millicells = 0;
    std::int32_t pull_percent = 0;
    std::int32_t push_percent = 0;

    bool operator==(const Wormhole&) const = default;
};

/// Its centre is impassable. Within the radius it hastens creeps that go with its spin or outward, and slows others.
struct Maelstrom {
    Cell centre;
    std::int32_t radius_millicells = 0;
    bool clockwise = true;
    std::int32_t spin_percent = 0;
    std::int32_t push_percent = 0;

    bool operator==(const Maelstrom&) const = default;
};

struct StandingTower {
    Cell cell;
    RowId kind = 0;

    bool operator==(const StandingTower&) const = default;
};

/// The points that its author set. `course_of` rounds the corners.
using Road = std::vector<Point>;

/// All that is on a Maze or Road map.
struct Layout {
    Grid<Ground> ground;
    std::vector<Wormhole> wormholes;
    std::vector<Maelstrom> maelstroms;
    std::vector<StandingTower> towers;

    std::vector<Road> roads;
    std::int32_t road_width_millicells = 1400;
    /// Where the hero starts and comes back. Without one the level has no hero.
    std::optional<Point> hero;

    bool operator==(const Layout&) const = default;

    /// Row by row, which is how spawns and spots are numbered.
    std::vector<Cell> cells_of(Ground kind) const;
    /// Every cell that a wormhole carries a creep from.
    std::vector<FlowField::Portal> portals() const;
    /// Rock, the centres of maelstroms and the towers that stand from the start.
    Grid<std::uint8_t> obstacles() const;
    FlowField flow_field() const { return {obstacles(), cells_of(Ground::goal), portals()}; }
};

/// A road as creeps walk it and as it is painted: with rounded corners, in points `spacing` apart.
std::vector<Point> course_of(const Road& road, std::int32_t spacing);

}  // namespace ww
