#include "game/ui/board_camera.hpp"

#include "game/ui/kit/imgui_types.hpp"

namespace ww {
namespace {

constexpr float zoom_step = 1.2F;
/// Smaller cells are no good for building on.
constexpr float least_cell_points = 14;
constexpr float pan_points_per_second = 700;

}  // namespace

void BoardCamera::steer(Client& client, Rect world, Rect box) {
    const Ui& ui = client.ui;
    const ImGuiIO& io = ImGui::GetIO();
    box_ = box;
    camera_.frame(world, ui.to_pixels(box));
    if (const auto opening = std::exchange(opening_, std::nullopt);
        opening && camera_.cell_pixels() < least_cell_points * ui.scale()) {
        camera_.zoom_to(
            std::max(std::min(2.5F * least_cell_points * ui.scale(), camera_.viewport().height / world.height),
                     2 * least_cell_points * ui.scale()));
        camera_.look_at(*opening);
    }
    const bool pointed_at = ui.is_live() && box.contains(ui.mouse());
    if (pointed_at && io.MouseWheel != 0) camera_.zoom_at(ui.mouse() * ui.scale(), std::pow(zoom_step, io.MouseWheel));
    if (client.pressed(Action::zoom_in)) camera_.zoom_at(camera_.viewport().centre(), zoom_step);
    if (client.pressed(Action::zoom_out)) camera_.zoom_at(camera_.viewport().centre(), 1 / zoom_step);
    if (client.pressed(Action::zoom_fit)) camera_.zoom_out();

    const float slack = 6 * ui.scale();
    right_clicked_ = dragging_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                     io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < slack * slack;
    const bool button_down = ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (dragging_ && button_down) camera_.pan(from_imgui(io.MouseDelta));
    dragging_ = button_down && (dragging_ || pointed_at);
}

void BoardCamera::keep_in_sight(Vec2 world) {
    const Rect view = camera_.viewport();
    const Rect inner = view.inset(view.width / 4, view.height / 4);
    const Vec2 at = camera_.to_screen(world);
    if (!inner.contains(at))
        camera_.pan(Vec2{std::clamp(at.x, inner.x, inner.right()), std::clamp(at.y, inner.y, inner.bottom())} - at);
}

void BoardCamera::pan_by_keys(const Client& client) {
    const auto held = [&](Action action) { return client.held(action) ? 1.0F : 0.0F; };
    const Vec2 push{held(Action::pan_left) - held(Action::pan_right), held(Action::pan_up) - held(Action::pan_down)};
    panning_by_key_ = push != Vec2{};
    if (panning_by_key_)
        camera_.pan(push * (pan_points_per_second * client.ui.scale() * std::min(ImGui::GetIO().DeltaTime, 0.05F)));
}

void BoardCamera::draw_minimap(Client& client, const Map& map, const std::function<SDL_Texture*()>& overview,
                               const Board* board) {
    if (!camera_.is_zoomed()) return;
    Ui& ui = client.ui;
    const Vec2 cells{to_float(map.width()), to_float(map.height())};
    const float scale = std::min({(box_.width - 24) / cells.x, 160 / cells.y,
                                  140 / std::sqrt(cells.x * cells.y) * (cells.x > 8 * cells.y ? 1.4F : 1)});
    const Rect box{box_.x + 12, box_.bottom() - 12 - cells.y * scale, cells.x * scale, cells.y * scale};
    // It makes way for the keyboard's cursor, and is only for the mouse.
    if (ui.focus.is_shown() && box.inset(-camera_.cell_pixels() / ui.scale()).contains(ui.mouse())) return;
    if (!ui.focus.is_shown() && ui.touch("minimap", box).held) camera_.look_at((ui.mouse() - box.corner()) / scale);
    ui.fill(box.inset(-3), palette::window, 5);
    ui.image(box, overview());
    const auto dot = [&](Vec2 world, Color color) { ui.fill(Rect::around(box.corner() + world * scale, 3, 3), color); };
    if (board != nullptr) {
        for (const Tower& tower : board->towers) dot(middle_of(tower.cell), rgb(0x2f62d0));
        board->creeps.occupied.for_each(
            [&](PlaceId place) { dot(in_cells(board->creeps.at[place].front().position), rgb(0xe0305c)); });
    }
    const auto within = [&](Vec2 world) {
        return box.corner() + Vec2{std::clamp(world.x, 0.0F, cells.x), std::clamp(world.y, 0.0F, cells.y)} * scale;
    };
    const Rect in_sight = Rect::between(within(camera_.visible().corner()), within(camera_.visible().far_corner()));
    ui.outline(in_sight, palette::ink, 0, 4);
    ui.outline(in_sight, white, 0, 1.5F);
}

void BoardCamera::describe(Json& state) const {
    const Vec2 corner = camera_.to_screen({0, 0});
    state.set("board", Json::object({{"x", round_int(corner.x)},
                                     {"y", round_int(corner.y)},
                                     {"cell", round_int(camera_.cell_pixels())}}));
}

std::vector<Cell> cells_between(Cell from, Cell to) {
    const Cell whole{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    std::vector<Cell> cells;
    for (Cell done; done != whole;) {
        const bool across = (2 * done.x + 1) * whole.y < (2 * done.y + 1) * whole.x;
        ++(across ? done.x : done.y);
        cells.push_back({from.x + (to.x > from.x ? done.x : -done.x), from.y + (to.y > from.y ? done.y : -done.y)});
    }
    return cells;
}

}  // namespace ww
