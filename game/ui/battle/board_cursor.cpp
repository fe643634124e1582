#include "game/ui/battle/board_cursor.hpp"

#include "engine/core/change.hpp"

namespace ww {
namespace {

Rect square_of(Cell cell) { return Rect::around(middle_of(cell), 1, 1); }

/// On a road only the build spots are worth stopping at.
Cell spot_towards(const Map& map, Cell from, Cell step) {
    const std::vector<Cell> spots = map.free_cells();
    if (spots.empty()) return from;
    if (step == Cell{})
        return std::ranges::min(spots, {},
                                [&](Cell spot) { return distance_squared(centre_of(spot), centre_of(from)); });
    std::vector<Rect> boxes(spots.size());
    std::ranges::transform(spots, boxes.begin(), square_of);
    const auto nearest = nearest_towards(square_of(from), step, boxes);
    return nearest ? spots[*nearest] : from;
}

}  // namespace

void BoardCursor::steer(Battle& battle, const Map& shown) {
    Ui& ui = battle.client.ui;
    if (!ui.is_live()) return;
    if (note_change(in_hand_, std::pair(battle.building, battle.order)) && (battle.building || battle.order))
        ui.focus.move_to(std::string(board_control));
    const Camera& camera = battle.camera.camera();
    if (!ui.focus.is_shown()) {
        // It takes over from where the mouse was.
        const Vec2 mouse = battle.camera.world_under_mouse(ui);
        cell_ = camera.visible().contains(mouse) ? std::optional(cell_under(mouse)) : std::nullopt;
    }
    if (!ui.focus.is_on(board_control)) return;

    const Map& own = *battle.match().stage->map;
    const Cell from =
        cell_.value_or(cell_under(camera.is_zoomed() ? camera.visible().centre() : framing_of(own).centre()));
    const Cell step = ui.focus.take_step();
    cell_ = battle.is_on_road() && !battle.order ? spot_towards(own, from, step)
                                                 : Cell{std::clamp(from.x + step.x, 0, shown.width() - 1),
                                                        std::clamp(from.y + step.y, 0, shown.height() - 1)};
    battle.camera.keep_in_sight(middle_of(*cell_));
}

Touch BoardCursor::touch(Battle& battle, Rect box) const {
    Ui& ui = battle.client.ui;
    const Touch touch = ui.touch(std::string(board_control), box, KeyFocus::Claim::area);
    if (!touch.focused) return touch;
    if (!cell_) return {};
    ui.focus.pointer = battle.camera.on_screen(ui, middle_of(*cell_));
    return touch;
}

void BoardCursor::draw(const Battle& battle) const {
    const Ui& ui = battle.client.ui;
    if (!cell_ || !ui.is_live() || !ui.focus.is_on(board_control)) return;
    const Rect box = box_on_screen(battle.camera.camera(), *cell_).scaled(1 / ui.scale());
    ui.outline(box.inset(-2), palette::ink, 6, 7);
    ui.outline(box.inset(-2), palette::gold, 6, 3);
}

}  // namespace ww
