#pragma once

#include <memory>
#include <vector>

#include "game/content/tables.hpp"
#include "game/map/map.hpp"
#include "game/sim/maze_ground.hpp"
#include "game/sim/place_index.hpp"
#include "game/sim/route_graph.hpp"
#include "game/sim/traffic.hpp"

namespace ww {

/// A map and tables, with all that is worked out from them. Immutable, shared by every copy of a match, never saved.
struct Stage {
    std::shared_ptr<const Map> map;
    std::shared_ptr<const Tables> tables;
    Hash map_hash = 0;
    /// The two kinds of ground. A map has the one or the other.
    RouteGraph routes;
    std::optional<MazeGround> maze;
    PlaceIndex places;
    /// In a maze, before anything is built.
    Exposure exposure;
    /// For each wave, the percentage of health that this map gives its creeps.
    std::vector<std::int32_t> strength_percent;

    Stage(std::shared_ptr<const Map> played_map, std::shared_ptr<const Tables> played_tables);

    Stage(const std::shared_ptr<const Map>& played_map, const Rulebook& rulebook)
        : Stage(played_map, rulebook[played_map->mode]) {}

    std::size_t place_count() const { return maze ? maze->place_count() : routes.legs.size(); }
    std::uint32_t entrance_count() const {
        return static_cast<std::uint32_t>(maze ? maze->spawns.size() : routes.starts.size());
    }
    /// Where creeps come in by a start, road or spawn.
    Point entrance(std::uint32_t index) const {
        return maze ? centre_of(maze->spawns[index]) : routes.legs[routes.ways[routes.starts[index].first_way]].from;
    }
    /// The shortest and the longest route, in segments or cells.
    std::pair<std::int32_t, std::int32_t> route_lengths() const;
    const std::vector<WaveRow>& waves() const {
        return map->options.waves.empty() ? tables->waves : map->options.waves;
    }
    std::int32_t wave_count() const { return static_cast<std::int32_t>(waves().size()); }
    std::int32_t starting_lives() const { return map->options.lives.value_or(tables->rules.lives); }
};

using SharedStage = std::shared_ptr<const Stage>;

}  // namespace ww
