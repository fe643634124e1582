#pragma once

#include <string>

#include "game/ui/editor/editor.hpp"

namespace ww {

/// The map's text, with line numbers and its faulty lines marked.
class TextPane {
public:
    void draw(Editor& editor, Rect box);

private:
    /// ImGui edits this copy in place. It is encoded by `FieldCodec`.
    std::string text_;
    /// The text could not be encoded, so typing would corrupt it.
    bool is_read_only_ = false;
    std::uint64_t revision_ = 0;
    int cursor_ = -1;
};

/// The errors and warnings. Returns true if one was clicked, which goes to its line and cell.
bool draw_problem_list(Editor& editor, Rect box);

}  // namespace ww
