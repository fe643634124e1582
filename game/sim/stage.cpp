#include "game/sim/stage.hpp"

#include "game/sim/wave_strength.hpp"

namespace ww {

Stage::Stage(std::shared_ptr<const Map> played_map, std::shared_ptr<const Tables> played_tables)
    : map(std::move(played_map)),
      tables(std::move(played_tables)),
      map_hash(content_hash(*map)),
      routes(*map),
      maze(map->mode == Mode::maze ? std::optional(MazeGround(map->layout, tables->rules.ground)) : std::nullopt),
      places(maze ? maze->place_boxes() : routes.exposed_boxes(), map->width(), map->height()),
      exposure(maze ? exposure_of(*maze->first_field, maze->spawns, map->width(), map->height())
                    : exposure_of(routes, map->width(), map->height())),
      strength_percent(wave_strengths(*this)) {}

std::pair<std::int32_t, std::int32_t> Stage::route_lengths() const {
    if (!maze) return {routes.fewest_segments(), routes.most_segments()};
    const auto walk = [&](Cell spawn) { return cells_walked(maze->first_field->distance(spawn)); };
    const auto [shortest, longest] = std::ranges::minmax(maze->spawns, {}, walk);
    return {walk(shortest), walk(longest)};
}

}  // namespace ww
