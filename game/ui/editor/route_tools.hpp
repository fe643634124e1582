#pragma once

#include <vector>

#include "game/ui/editor/tools.hpp"

namespace ww {

enum class Tool : std::uint8_t { route, dash, tunnel, wait, start, end, block, erase, inspect };

/// The tools for Classic maps.
class RouteTools final : public Tools {
public:
    void draw_strip(Editor& editor, Rect box) override;
    void use(Editor& editor, Rect board) override;
    void draw_bar(Editor& editor, Rect box) const override;
    void draw_marks(const Editor& editor) const override;

private:
    void extend_stroke(Cell cell);
    void paint(Editor& editor, Cell cell, bool first);
    void click(Editor& editor, Cell cell) const;

    Tool tool_ = Tool::route;
    std::vector<Cell> stroke_;
    std::optional<Cell> hovered_;
    Cell last_cell_;
    bool was_held_ = false;
    /// A drag with the tunnel or block tool does everywhere what it did on its first cell.
    bool painting_on_ = true;
};

}  // namespace ww
