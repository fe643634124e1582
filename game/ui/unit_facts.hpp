#pragma once

#include "game/ui/client.hpp"

namespace ww {

/// Towers and creeps in words and figures, worked out from their rows.

struct TowerFigure {
    std::string_view name;
    /// 0 where it does not apply.
    double (*of)(const TowerLevel&);
    std::string_view unit;

    std::string text_for(const Client& client, const TowerLevel& level) const;
};
std::span<const TowerFigure> tower_figures();

/// What a level is good for.
std::string tower_help(const Client& client, const TowerRow& row, std::size_t level);
Tooltip tower_tip(const Client& client, const TowerRow& row, std::size_t level);

/// Each has an icon `trait_NAME` and a line `trait.NAME`.
std::vector<std::string> traits_of(const Tables& tables, const CreepRow& creep, bool in_swarm);
std::string trait_line(const Client& client, const Tables& tables, const CreepRow& creep, const std::string& trait);
Tooltip creep_tip(const Client& client, const Tables& tables, const CreepRow& creep, Health health,
                  bool in_swarm = false);

/// What a maze can have on its ground. Its name is the line `tool.NAME`, and `terrain.NAME` says what it does.
struct Terrain {
    std::string_view name;
    std::string_view sprite;
};
constexpr std::array<Terrain, 5> terrains{{{"hurts", "scenery/ground_hurts"},
                                           {"hastens", "scenery/ground_hastens"},
                                           {"slows", "scenery/ground_slows"},
                                           {"wormhole", "scenery/wormhole"},
                                           {"maelstrom", "scenery/maelstrom"}}};
/// Null for plain ground.
const Terrain* terrain_at(const Layout& layout, Cell cell);
Tooltip terrain_tip(const Client& client, const Tables& tables, const Terrain& terrain);
/// A command as advice, and where on the board it points.
std::pair<std::string, std::optional<Point>> describe_move(const Client& client, const Match& match,
                                                           const Command& command);

}  // namespace ww
