#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// The board's id among the controls.
constexpr std::string_view board_control = "board";

/// The keyboard's place on the board. While the focus is there it stands in for the mouse, and the camera follows it.
class BoardCursor {
public:
    /// Call after the camera has been steered, and before anything senses the board.
    void steer(Battle& battle, const Map& shown);
    /// What the mouse or the cursor is doing to the board.
    Touch touch(Battle& battle, Rect box) const;
    void draw(const Battle& battle) const;

    std::optional<Cell> cell() const { return cell_; }

private:
    std::optional<Cell> cell_;
    std::pair<std::optional<RowId>, std::optional<Order>> in_hand_;
};

}  // namespace ww
