#pragma once

#include <string>
#include <vector>

#include "game/map/map.hpp"
#include "game/view/field.hpp"

namespace ww {

/// A straight piece of a route, in cells.
struct Stretch {
    Vec2 from;
    Vec2 to;
};

/// A sprite that stands on the ground. `foot` is where it touches it.
struct Prop {
    std::string sprite;
    Vec2 foot;
    float size = 1;
};

/// What there is to see on a map, worked out from what it is played by. It takes maps with errors too.
struct Landscape {
    /// Distances to the middle of the roads, and to the ponds.
    Field roads;
    Field ponds;
    /// Light and dark ground.
    Field patches;

    std::vector<Stretch> ways;
    std::vector<Stretch> dashes;
    std::vector<Stretch> tunnels;
    /// Where creeps wait.
    std::vector<Vec2> plazas;
    /// Portals, keeps and tunnel mouths.
    std::vector<Prop> landmarks;
    /// Cells with a tree, a bush or a stone on them.
    std::vector<Cell> thickets;

    explicit Landscape(const Map& map);

private:
    void lay_segments(const Map& map);
    void lay_roads(const Map& map);
    void lay_maze(const Map& map);
    void add_nature(const Map& map, const Grid<std::uint8_t>& wild);
};

}  // namespace ww
