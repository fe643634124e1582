#include "game/ui/editor/tool_strip.hpp"

namespace ww {

std::size_t draw_tool_strip(Client& client, Rect box, std::span<const ToolLook> tools, std::size_t chosen) {
    for (std::size_t index = 0; index < tools.size(); ++index) {
        const std::string line = "tool." + std::string(tools[index].name);
        Rect cell = box.cut_top(std::min(54.0F, (box.height + 4) / to_float(tools.size() - index) - 4), 4);
        const Touch touch = tile(client.ui, line, cell, index == chosen);
        if (touch.hovered) client.ui.show({client.text(line), client.text(line + ".help")});
        const Color color = index == chosen ? palette::gold : palette::text;
        cell = cell.inset(1, 4);
        client.ui.label(cell.cut_bottom(16), client.text(line), Font::small, color, Align::centre);
        client.ui.icon(cell.middle(20, 20), "icons/" + std::string(tools[index].icon), color);
        if (touch.clicked) chosen = index;
    }
    return chosen;
}

Rect draw_cell_label(const Client& client, Rect bar, std::optional<Cell> cell) {
    client.ui.label(bar.cut_left(58, 6), cell ? client.text("editor.cell", cell->x, cell->y) : "", Font::caption,
                    palette::gold);
    return bar;
}

void draw_tool_help(const Client& client, Rect bar, const ToolLook& tool) {
    const std::string help = client.text("tool." + std::string(tool.name) + ".help");
    client.ui.paragraph(bar.middle(bar.width, client.ui.height_of(help, Font::small, bar.width)), help, Font::small,
                        palette::dim);
}

}  // namespace ww
