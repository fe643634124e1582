#pragma once

#include "game/ui/editor/tools.hpp"

namespace ww {

/// The tools for Maze and Road maps.
class LayoutTools final : public Tools {
public:
    void draw_strip(Editor& editor, Rect box) override;
    void use(Editor& editor, Rect board) override;
    void draw_bar(Editor& editor, Rect box) const override;
    void draw_marks(const Editor& editor) const override;

private:
    void use_on_maze(Editor& editor, const Touch& touch, std::string_view tool);
    void use_on_roads(Editor& editor, const Touch& touch, std::string_view tool);
    void draw_road(Editor& editor, const Touch& touch);
    void paint(Editor& editor, const Touch& touch, Ground ground);

    std::size_t chosen_ = 0;
    bool hovered_ = false;
    bool was_held_ = false;
    Cell cell_;
    Cell last_cell_;
    /// To the nearest half cell, or on a road's point that is near.
    Point point_;
    /// A drag does everywhere what it did on its first cell: paint, or clear.
    bool painting_on_ = true;
    /// The road so far, or where a wormhole or a maelstrom is being dragged from.
    std::vector<Point> stroke_;
    std::optional<Point> moving_;
};

}  // namespace ww
