#include "game/ui/editor/layout_tools.hpp"

#include "game/ui/editor/tool_strip.hpp"
#include "game/workshop/layout_edits.hpp"

namespace ww {
namespace {

constexpr std::array<ToolLook, 9> maze_tools{{{"rock", "rock"},
                                              {"spawn", "spawn"},
                                              {"goal", "goal"},
                                              {"hurts", "flame"},
                                              {"hastens", "wind"},
                                              {"slows", "mud"},
                                              {"wormhole", "wormhole"},
                                              {"maelstrom", "maelstrom"},
                                              {"clear", "eraser"}}};
constexpr std::array<ToolLook, 7> road_tools{{{"road", "road"},
                                              {"move", "cursor"},
                                              {"spot", "spot"},
                                              {"post", "hero"},
                                              {"nature", "rock"},
                                              {"house", "goal"},
                                              {"clear", "eraser"}}};

constexpr std::array<std::pair<std::string_view, Ground>, 10> painting_tools{{{"rock", Ground::rock},
                                                                              {"spawn", Ground::spawn},
                                                                              {"goal", Ground::goal},
                                                                              {"hurts", Ground::hurts},
                                                                              {"hastens", Ground::hastens},
                                                                              {"slows", Ground::slows},
                                                                              {"spot", Ground::spot},
                                                                              {"nature", Ground::rock},
                                                                              {"house", Ground::house},
                                                                              {"clear", Ground::open}}};

std::span<const ToolLook> tools_for(const Editor& editor) {
    return editor.map().mode == Mode::maze ? std::span<const ToolLook>(maze_tools) : road_tools;
}

/// False if the cell has neither a wormhole's entry nor a maelstrom.
bool draw_forces(Editor& editor, Rect bar, Cell cell) {
    Layout layout{.wormholes = editor.map().layout.wormholes, .maelstroms = editor.map().layout.maelstroms};
    const auto wormhole = std::ranges::find(layout.wormholes, cell, &Wormhole::entry);
    const auto maelstrom = std::ranges::find(layout.maelstroms, cell, &Maelstrom::centre);
    const bool is_wormhole = wormhole != layout.wormholes.end();
    if (!is_wormhole && maelstrom == layout.maelstroms.end()) return false;

    bool changed = false;
    const auto field = [&](const std::string& key, std::int32_t& value, std::int32_t unit, std::int32_t most) {
        Ui& ui = editor.client.ui;
        bar.cut_left(ui.label(bar, editor.client.text(key), Font::small, palette::dim), 6);
        std::int64_t number = value / unit;
        if (!number_field(ui, key, bar.cut_left(48, 14), number, 0, most / unit)) return;
        value = static_cast<std::int32_t>(number) * unit;
        changed = true;
    };
    field("editor.radius", is_wormhole ? wormhole->radius_millicells : maelstrom->radius_millicells,
          millicells_per_cell, vortex_radius_limit);
    field(is_wormhole ? "editor.pull" : "editor.spin", is_wormhole ? wormhole->pull_percent : maelstrom->spin_percent,
          1, force_percent_limit);
    field("editor.push", is_wormhole ? wormhole->push_percent : maelstrom->push_percent, 1, force_percent_limit);
    if (changed)
        editor.document.change_map("edit.forces", [&](Map& map) {
            map.layout.wormholes = layout.wormholes;
            map.layout.maelstroms = layout.maelstroms;
        });
    return true;
}

}  // namespace

void LayoutTools::draw_strip(Editor& editor, Rect box) {
    const std::size_t before = chosen_ = std::min(chosen_, tools_for(editor).size() - 1);
    chosen_ = draw_tool_strip(editor.client, box, tools_for(editor), chosen_);
    if (chosen_ != before && editor.map().mode == Mode::road)
        editor.document.change_map("edit.road", [&](Map& map) { add_road(map.layout, std::exchange(stroke_, {})); });
}

void LayoutTools::use(Editor& editor, Rect board) {
    Ui& ui = editor.client.ui;
    const Touch touch = ui.touch("board", board);
    const Map& map = editor.map();
    const Vec2 world = editor.camera.world_under_mouse(ui);
    const auto to_half = [](float value, std::int32_t side) {
        return std::clamp(std::round(value * 2) / 2, -1.0F, to_float(side + 1));
    };
    hovered_ = touch.hovered;
    cell_ = cell_under(world);
    point_ = point_at({to_half(world.x, map.width()), to_half(world.y, map.height())});
    if (!moving_) point_ = road_point_near(map.layout, point_at(world)).value_or(point_);
    if (touch.pressed && !editor.document.is_readable()) editor.client.notify(Message("editor.mend_text_first"), true);
    if (touch.pressed) editor.chosen_cell = map.cells.contains(cell_) ? std::optional(cell_) : std::nullopt;

    const std::string_view tool = tools_for(editor)[chosen_].name;
    const std::span painters(painting_tools);
    const auto painter = std::ranges::find(painters, tool, &std::pair<std::string_view, Ground>::first);
    if (tool == "clear" && touch.pressed && road_point_near(map.layout, point_at(world)))
        editor.document.change_map("edit.erase", [&](Map& changed) { remove_road_point(changed, point_); });
    else if (painter != painters.end())
        paint(editor, touch, painter->second);
    else
        map.mode == Mode::maze ? use_on_maze(editor, touch, tool) : use_on_roads(editor, touch, tool);
    last_cell_ = cell_;
    was_held_ = touch.held;
}

void LayoutTools::paint(Editor& editor, const Touch& touch, Ground ground) {
    if (touch.pressed) painting_on_ = editor.map().layout.ground.value_or(cell_, Ground::open) != ground;
    if (!touch.pressed && (!was_held_ || cell_ == last_cell_)) return;
    editor.document.change_map("edit.ground", [&](Map& map) {
        for (const Cell cell : touch.pressed ? std::vector{cell_} : cells_between(last_cell_, cell_))
            if (painting_on_ || ground == Ground::open || map.layout.ground.value_or(cell, ground) == ground)
                paint_ground(map.layout, cell, painting_on_ ? ground : Ground::open);
    });
}

void LayoutTools::use_on_maze(Editor& editor, const Touch& touch, std::string_view tool) {
    if (touch.pressed) stroke_ = {centre_of(cell_)};
    if (touch.held || stroke_.empty()) return;
    const Point from = std::exchange(stroke_, {}).front();
    if (tool == "wormhole")
        editor.document.change_map("edit.wormhole", [&](Map& map) { put_wormhole(map.layout, cell_at(from), cell_); });
    else
        editor.document.change_map("edit.maelstrom", [&](Map& map) {
            put_maelstrom(map.layout, cell_at(from), distance(from, centre_of(cell_)) / 100 * 100);
        });
}

void LayoutTools::draw_road(Editor& editor, const Touch& touch) {
    bool finished = editor.camera.right_clicked();
    if (touch.pressed) {
        const bool same_again = !stroke_.empty() && stroke_.back() == point_;
        const bool arrives = road_point_near(editor.map().layout, point_) || !editor.map().cells.contains(cell_);
        finished = same_again || (!stroke_.empty() && arrives);
        if (!same_again) stroke_.push_back(point_);
    }
    if (!finished) return;
    editor.document.change_map("edit.road", [&](Map& map) { add_road(map.layout, stroke_); });
    stroke_.clear();
}

void LayoutTools::use_on_roads(Editor& editor, const Touch& touch, std::string_view tool) {
    if (tool == "road") return draw_road(editor, touch);
    if (tool == "post" && touch.pressed && editor.map().cells.contains(cell_at(point_)))
        editor.document.change_map("edit.post", [&](Map& map) {
            map.layout.hero = map.layout.hero == point_ ? std::nullopt : std::optional(point_);
        });
    if (tool != "move") return;
    if (touch.pressed) moving_ = road_point_near(editor.map().layout, point_);
    // On another point the two would become one, and could not be parted again.
    if (moving_ && *moving_ != point_ && road_point_near(editor.map().layout, point_) != point_) {
        editor.document.change_map("edit.move", [&](Map& map) { move_road_point(map.layout, *moving_, point_); });
        moving_ = point_;
    }
    if (!touch.held) moving_.reset();
}

void LayoutTools::draw_marks(const Editor& editor) const {
    SpriteBatch& batch = editor.client.graphics.batch;
    const Camera& camera = editor.camera.camera();
    const std::string_view tool = tools_for(editor)[std::min(chosen_, tools_for(editor).size() - 1)].name;
    const bool by_points = tool == "road" || tool == "move" || tool == "post";
    const Vec2 mouse = camera.to_screen(by_points ? in_cells(point_) : middle_of(cell_));
    for (std::size_t at = 0; at < stroke_.size(); ++at)
        batch.line(camera.to_screen(in_cells(stroke_[at])),
                   at + 1 < stroke_.size() ? camera.to_screen(in_cells(stroke_[at + 1])) : mouse, 6, palette::gold);
    if (tool == "maelstrom" && !stroke_.empty())
        batch.ring(camera.to_screen(in_cells(stroke_.front())),
                   (mouse - camera.to_screen(in_cells(stroke_.front()))).length(), 3, palette::gold);
    if (hovered_ && by_points) batch.ring(mouse, 0.25F * camera.cell_pixels(), 3, white);
    if (hovered_ && !by_points && editor.map().cells.contains(cell_))
        batch.outline(box_on_screen(camera, cell_), 2, white);
}

void LayoutTools::draw_bar(Editor& editor, Rect box) const {
    box = draw_cell_label(editor.client, box, hovered_ ? std::optional(cell_) : editor.chosen_cell);
    if (editor.chosen_cell && draw_forces(editor, box.inset(0, 4), *editor.chosen_cell)) return;
    draw_tool_help(editor.client, box, tools_for(editor)[chosen_]);
}

}  // namespace ww
