#pragma once

#include "game/sim/commands.hpp"
#include "game/view/seating.hpp"
#include "game/view/unit_art.hpp"

namespace ww {

/// What the player is pointing at or has chosen, to be drawn on the board.
struct Highlights {
    struct Placement {
        Cell cell;
        RowId kind = 0;
        bool allowed = false;
        LevelId level = 0;
    };
    /// Where a spell would land, or a unit go.
    struct Target {
        Vec2 at;
        float radius = 0;
    };

    std::vector<Cell> selected;
    std::optional<Seating::Pick> hovered_tower;
    std::optional<Placement> placement;
    /// A maze as it would be with the placement.
    std::shared_ptr<const FlowField> new_field;
    /// Shows where towers may stand.
    bool building = false;
    bool hero_selected = false;
    std::optional<Target> target;
    /// Where the adviser points.
    std::optional<Vec2> advice;
    const Match* ghost = nullptr;
};

/// Under the units: free cells, ranges and the ghost's towers.
void draw_ground_highlights(Graphics& graphics, UnitArt& art, const Camera& camera, const Match& match,
                            const Seating& seating, const Highlights& highlights);
/// Over them: the selection and the tower about to be built.
void draw_top_highlights(Graphics& graphics, UnitArt& art, const Camera& camera, const Match& match,
                         const Highlights& highlights);

}  // namespace ww
