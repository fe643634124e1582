#pragma once

#include "tests/support/fixtures.hpp"

namespace ww::testing {

/// Maze and Road matches on tables of the tests' own, so that balancing the game changes no expected value.

/// `rows` are the grid's, separated by blanks. `more` is further fields of the map, each followed by a comma.
SharedStage maze_of(std::string_view rows, std::string_view more = "");
/// One straight road along y = 2.5 from x = 0 to 20, with spots at 4,1 10,1 and 16,1, unless `more` has others.
SharedStage road_of(std::string_view more = R"("roads": [[[0, 2.5], [20, 2.5]]],)");

Match sandbox_on(const SharedStage& stage, std::string_view commands);
/// Rock, every kind of ground, wormholes and maelstroms, with every spawn's way open.
SharedStage random_maze(Random& random);
const Event& first_of(const Events& events, EventKind kind);

}  // namespace ww::testing
