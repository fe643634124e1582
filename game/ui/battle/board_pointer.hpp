#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// The mouse on the board: building by click or drag, selecting by click, double click or box, and aiming orders.
class BoardPointer {
public:
    /// Acts on the mouse, and adds what the board should show for it.
    void update(Battle& battle, const Touch& touch, Highlights& highlights);

private:
    void build(Battle& battle, const Touch& touch, Cell cell, RowId kind, Highlights& highlights);
    void select(Battle& battle, const Touch& touch, Vec2 world) const;

    void preview_maze(const Battle& battle, Cell cell, Highlights& highlights);

    /// A maze with one more cell blocked, kept for as long as the mouse stays on that cell.
    std::pair<std::shared_ptr<const FlowField>, Cell> previewed_;
    std::shared_ptr<const FlowField> new_field_;
    Vec2 pressed_at_;
    Cell last_cell_;
    /// Where the mouse was when the newest tower went up. That it cannot build there again needs no saying.
    std::optional<Cell> just_built_;
    TowerId newest_tower_ = 0;
    bool was_held_ = false;
    bool built_any_ = false;
    bool double_click_ = false;
    /// The last click gave an order.
    bool ordered_ = false;
};

}  // namespace ww
