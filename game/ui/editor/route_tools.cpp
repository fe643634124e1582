#include "game/ui/editor/route_tools.hpp"

#include <map>

#include "game/ui/editor/tool_strip.hpp"
#include "game/view/map_overlay.hpp"
#include "game/workshop/map_edits.hpp"

namespace ww {
namespace {

constexpr std::array<ToolLook, 9> classic_tools{{{"route", "route"},
                                                 {"dash", "dash"},
                                                 {"tunnel", "tunnel"},
                                                 {"wait", "wait"},
                                                 {"start", "play"},
                                                 {"end", "flag"},
                                                 {"block", "block"},
                                                 {"erase", "eraser"},
                                                 {"inspect", "fork"}}};
constexpr int weight_limit = 20;

/// Returns -1, 0 or 1.
int stepper(Ui& ui, const std::string& id, Rect& bar, const std::string& label, int weight) {
    Rect box = bar.cut_left(ui.width_of(label, Font::small) + 98, 10);
    ui.fill(box, palette::panel, 7);
    box = box.inset(3);
    const bool more =
        button(ui, box.cut_right(24), {.id = id + ".more", .icon = "plus", .enabled = weight < weight_limit});
    ui.label(box.cut_right(26), std::to_string(weight), Font::caption, palette::gold, Align::centre);
    const bool less = button(ui, box.cut_right(24), {.id = id + ".less", .icon = "minus", .enabled = weight > 1});
    ui.label(box.moved(6, 0), label, Font::small);
    return static_cast<int>(more) - static_cast<int>(less);
}

/// False if the cell has neither a start nor a fork.
bool draw_weights(Editor& editor, Rect bar, Cell cell) {
    Ui& ui = editor.client.ui;
    const std::shared_ptr<const Map> map = editor.document.map();
    const auto starts = std::ranges::count_if(
        map->segments, [&](const Segment& segment) { return segment.start && segment.cell == cell; });
    if (const int change = starts > 0 ? stepper(ui, "weight.start", bar, editor.client.text("editor.start_weight"),
                                                static_cast<int>(starts))
                                      : 0)
        editor.document.change_text("edit.weight", change_start_weight(*map, cell, change > 0));

    const auto fork = std::ranges::find_if(
        map->segments, [&](const Segment& segment) { return segment.cell == cell && segment.next.size() > 1; });
    if (fork == map->segments.end()) return starts > 0;
    std::map<SegmentId, int> weights;
    for (const SegmentId next : fork->next) ++weights[next];
    int shown = 0;
    for (const auto& [way, weight] : weights) {
        if (bar.width < 130) break;
        const Cell to = map->segments[way].cell;
        if (const int change = stepper(ui, "weight." + std::to_string(shown++), bar,
                                       editor.client.text("editor.way_weight", to.x, to.y), weight))
            editor.document.change_text(
                "edit.weight",
                set_fork_weight(*map, static_cast<SegmentId>(fork - map->segments.begin()), way, weight + change));
    }
    return true;
}

}  // namespace

void RouteTools::draw_strip(Editor& editor, Rect box) {
    tool_ = static_cast<Tool>(draw_tool_strip(editor.client, box, classic_tools, static_cast<std::size_t>(tool_)));
}

void RouteTools::draw_marks(const Editor& editor) const {
    SpriteBatch& batch = editor.client.graphics.batch;
    draw_stroke(batch, editor.camera.camera(), stroke_);
    if (hovered_) batch.outline(box_on_screen(editor.camera.camera(), *hovered_), 2, white);
}

void RouteTools::extend_stroke(Cell cell) {
    if (tool_ == Tool::dash) {
        stroke_.resize(1);
        if (cell != stroke_.front()) stroke_.push_back(cell);
        return;
    }
    const bool diagonal = std::abs(cell.x - stroke_.back().x) == 1 && std::abs(cell.y - stroke_.back().y) == 1;
    if (Ui::shift_held() && !diagonal && std::abs(cell.x - stroke_.back().x) + std::abs(cell.y - stroke_.back().y) == 1)
        return;
    for (const Cell next : diagonal&& Ui::shift_held() ? std::vector{cell} : cells_between(stroke_.back(), cell)) {
        // Going back over the last cell takes it off again.
        if (stroke_.size() > 1 && next == stroke_[stroke_.size() - 2])
            stroke_.pop_back();
        else
            stroke_.push_back(next);
    }
}

void RouteTools::paint(Editor& editor, Cell cell, bool first) {
    const Map& map = editor.map();
    if (first && tool_ == Tool::block) painting_on_ = map.cells.value_or(cell, CellUse::free) != CellUse::blocked;
    if (first && tool_ == Tool::tunnel)
        painting_on_ = map.cells.value_or(cell, CellUse::free) == CellUse::road ||
                       std::ranges::count(map.segments, cell, &Segment::cell) == 0;
    if (tool_ == Tool::block) editor.document.change_text("edit.block", set_blocked(map, cell, painting_on_));
    if (tool_ == Tool::tunnel) editor.document.change_text("edit.tunnel", set_underground(map, cell, painting_on_));
    if (tool_ == Tool::erase) editor.document.change_text("edit.erase", erase_cell(map, cell));
}

void RouteTools::click(Editor& editor, Cell cell) const {
    const Map& map = editor.map();
    if (tool_ == Tool::wait) editor.document.change_text("edit.wait", change_wait(map, cell, !Ui::shift_held()));
    if (tool_ == Tool::start) editor.document.change_text("edit.start", toggle_start(map, cell));
    if (tool_ == Tool::end) editor.document.change_text("edit.end", make_end(map, cell));
}

void RouteTools::use(Editor& editor, Rect board) {
    Ui& ui = editor.client.ui;
    const Touch touch = ui.touch("board", board);
    const Cell under_mouse = cell_under(editor.camera.world_under_mouse(ui));
    const Cell cell{std::clamp(under_mouse.x, -1, editor.map().width()),
                    std::clamp(under_mouse.y, -1, editor.map().height())};
    hovered_ = touch.hovered && cell == under_mouse ? std::optional(cell) : std::nullopt;

    if (touch.pressed && hovered_) {
        if (tool_ == Tool::route || tool_ == Tool::dash) stroke_ = {cell};
        paint(editor, cell, true);
        click(editor, cell);
        editor.choose_cell(cell);
    } else if (was_held_ && !stroke_.empty()) {
        extend_stroke(cell);
    } else if (was_held_) {
        for (const Cell passed : cells_between(last_cell_, cell)) paint(editor, passed, false);
    }
    if (editor.camera.right_clicked()) stroke_.clear();
    if (was_held_ && !touch.held) {
        editor.document.change_text(tool_ == Tool::dash ? "edit.dash" : "edit.route",
                                    draw_route(editor.map(), std::exchange(stroke_, {})));
        editor.document.end_step();
    }
    last_cell_ = cell;
    was_held_ = touch.held;
}

void RouteTools::draw_bar(Editor& editor, Rect box) const {
    box = draw_cell_label(editor.client, box, hovered_ ? hovered_ : editor.chosen_cell);
    if (editor.chosen_cell && (tool_ == Tool::inspect || tool_ == Tool::start) &&
        draw_weights(editor, box.inset(0, 3), *editor.chosen_cell))
        return;
    draw_tool_help(editor.client, box, classic_tools[static_cast<std::size_t>(tool_)]);
}

}  // namespace ww
