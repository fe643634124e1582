#pragma once

#include "game/map/map.hpp"

namespace ww {

/// The editor's tools for Maze and Road. Each changes a layout, and takes away what would be in the way of its change.

void paint_ground(Layout& layout, Cell cell, Ground ground);
void put_wormhole(Layout& layout, Cell entry, Cell exit);
/// On a maelstrom's centre with no radius, it turns that one the other way.
void put_maelstrom(Layout& layout, Cell centre, std::int32_t radius_millicells);
/// What no longer fits goes.
void resize(Layout& layout, Cell size);

/// The point of a road that is near enough to be meant.
std::optional<Point> road_point_near(const Layout& layout, Point at);
/// From the middle of a road it forks: the new road shares all that came before. Ending on one, it merges.
void add_road(Layout& layout, const Road& drawn);
/// In every road that has it.
void move_road_point(Layout& layout, Point from, Point to);
/// A road that is left with one point goes too, and waves that came by it take the others in turn.
void remove_road_point(Map& map, Point point);

}  // namespace ww
