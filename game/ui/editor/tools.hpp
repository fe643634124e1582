#pragma once

#include "game/ui/editor/editor.hpp"

namespace ww {

/// The editor's tools for one kind of map.
class Tools {
public:
    Tools() = default;
    Tools(const Tools&) = delete;
    Tools& operator=(const Tools&) = delete;
    virtual ~Tools() = default;

    virtual void draw_strip(Editor& editor, Rect box) = 0;
    /// Does what the chosen tool does with the mouse.
    virtual void use(Editor& editor, Rect board) = 0;
    /// Explains the tool, or shows the chosen cell.
    virtual void draw_bar(Editor& editor, Rect box) const = 0;
    /// What is being dragged out or drawn.
    virtual void draw_marks(const Editor& editor) const = 0;
};

}  // namespace ww
