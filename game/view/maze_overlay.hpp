#pragma once

#include "game/sim/match.hpp"
#include "game/view/unit_art.hpp"

namespace ww {

/// What changes or moves on a maze's ground.

/// Wormholes and maelstroms, turning with `seconds`.
void draw_vortices(UnitArt& art, const Layout& layout, float seconds);

/// The way from each spawn, as a dotted line. It is followed again only when the field is another.
class WayLine {
public:
    void draw(SpriteBatch& batch, const Camera& camera, const MazeGround& maze,
              const std::shared_ptr<const FlowField>& field, Color color);

private:
    std::shared_ptr<const FlowField> field_;
    std::vector<std::pair<Cell, Cell>> steps_;
};

}  // namespace ww
