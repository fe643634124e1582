#pragma once

#include <string>
#include <vector>

#include "game/map/map.hpp"

/// The editor's tools. Each takes a map, errors or not, and returns its text with one change made. Comments, and all
/// lines that the change does not concern, stay as they were typed.
namespace ww {

std::string blank_map_text(Cell size);

/// Lays a route along `cells`. From a route's end it extends that route, from its middle it forks, and from anywhere
/// else it is a new start. Ending on a route merges into it, unless that would make a loop. Cells off the map are
/// underground.
std::string draw_route(const Map& map, const std::vector<Cell>& cells);
/// Takes out all that is on a cell. What is cut off gets a start or an end.
std::string erase_cell(const Map& map, Cell cell);
std::string set_blocked(const Map& map, Cell cell, bool blocked);
std::string set_underground(const Map& map, Cell cell, bool underground);
/// Makes creeps wait on a cell for one segment's time more, or less.
std::string change_wait(const Map& map, Cell cell, bool longer);
std::string toggle_start(const Map& map, Cell cell);
/// Ends the route on a cell. What lay beyond becomes a route of its own.
std::string make_end(const Map& map, Cell cell);
/// Sends `weight` creeps in each round from a fork to one of its ways.
std::string set_fork_weight(const Map& map, SegmentId fork, SegmentId way, int weight);
/// Lets one creep more, or fewer, in each round come from the start on a cell.
std::string change_start_weight(const Map& map, Cell cell, bool more);
/// Turns an older map's line that names its picture into a comment.
std::string forget_picture_name(const Map& map);
std::string set_author(const Map& map, const std::string& author);
std::string set_size(const Map& map, Cell size);

}  // namespace ww
