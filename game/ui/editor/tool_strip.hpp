#pragma once

#include "game/ui/editor/editor.hpp"

namespace ww {

/// A tool has the lines `tool.NAME` and `tool.NAME.help`.
struct ToolLook {
    std::string_view name;
    std::string_view icon;
};

/// Returns the tool that is chosen afterwards.
std::size_t draw_tool_strip(Client& client, Rect box, std::span<const ToolLook> tools, std::size_t chosen);
/// The cell under the mouse, at the left of the bar under the board. Returns the rest of the bar.
Rect draw_cell_label(const Client& client, Rect bar, std::optional<Cell> cell);
void draw_tool_help(const Client& client, Rect bar, const ToolLook& tool);

}  // namespace ww
