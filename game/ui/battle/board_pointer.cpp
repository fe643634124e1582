#include "game/ui/battle/board_pointer.hpp"

#include <imgui.h>

#include "engine/core/change.hpp"
#include "engine/core/text.hpp"
#include "game/run/figures.hpp"
#include "game/sim/maze_building.hpp"
#include "game/ui/battle/road_pointer.hpp"
#include "game/ui/battle/selection.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {

namespace {

std::optional<Seating::Pick> pick_at(const Battle& battle, Vec2 world) {
    return battle.is_on_road() ? Seating::Pick{0, spot_near(battle, world)} : battle.view.seating().pick(world);
}

void show_what_is_at(Battle& battle, const Seating::Pick& pick, Highlights& highlights) {
    Client& client = battle.client;
    const Map& map = *battle.match().stage->map;
    if (const Tower* tower = battle.match().boards[pick.board].tower_at(pick.cell)) {
        highlights.hovered_tower = pick;
        if (pick.board != 0) client.ui.show(tower_tip(client, battle.tables().towers[tower->kind], tower->level));
    } else if (const Terrain* terrain = terrain_at(map.layout, pick.cell)) {
        client.ui.show(terrain_tip(client, battle.tables(), *terrain));
    } else if (battle.is_on_road() && map.can_build_on(pick.cell)) {
        highlights.target = {middle_of(pick.cell), 0.85F};
    }
}

}  // namespace

void BoardPointer::update(Battle& battle, const Touch& touch, Highlights& highlights) {
    const Ui& ui = battle.client.ui;
    const Vec2 world = battle.camera.world_under_mouse(ui);
    if (touch.pressed) {
        pressed_at_ = world;
        // A quick click on the tower that the last one built is no double click.
        double_click_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !built_any_ && !ordered_;
        built_any_ = false;
        ordered_ = battle.order.has_value();
    }
    const Cell cell = battle.is_on_road() ? spot_near(battle, world) : cell_under(world);
    if (note_change(newest_tower_, battle.session.board().last_tower) && battle.building) just_built_ = cell;
    if (just_built_ != cell || touch.pressed) just_built_.reset();
    if (battle.order) {
        aim_order(battle, touch, highlights);
    } else if (battle.building) {
        build(battle, touch, cell, *battle.building, highlights);
    } else {
        if (const auto pick = touch.hovered ? pick_at(battle, world) : std::nullopt)
            show_what_is_at(battle, *pick, highlights);
        select(battle, touch, world);
    }
    was_held_ = touch.held;
    if (battle.spot) battle.selection = {*battle.spot};
    std::erase_if(battle.selection, [&](Cell chosen) { return battle.session.board().tower_at(chosen) == nullptr; });
    highlights.selected = battle.selection;
    highlights.building = battle.building.has_value();
}

void BoardPointer::preview_maze(const Battle& battle, Cell cell, Highlights& highlights) {
    const std::shared_ptr<const FlowField>& field = battle.session.board().field;
    const Stage& stage = *battle.match().stage;
    if (!field || !stage.map->can_build_on(cell) || field->is_blocked(cell)) return;
    if (note_change(previewed_, std::pair(field, cell)))
        new_field_ = std::make_shared<const FlowField>(field->with(std::array{cell}, true));
    if (std::ranges::all_of(stage.maze->spawns, [&](Cell spawn) { return new_field_->reaches_goal(spawn); }))
        highlights.new_field = new_field_;
}

void BoardPointer::build(Battle& battle, const Touch& touch, Cell cell, RowId kind, Highlights& highlights) {
    Client& client = battle.client;
    Session& session = battle.session;
    if (touch.pressed) {
        const Tower* there = session.board().tower_at(cell);
        if (there != nullptr && !gives_way_to(battle.match(), *there, kind) && !Ui::shift_held())
            return battle.building.reset();
        session.begin_action();
        built_any_ = !session.submit({Build{cell, kind}});
        if (!built_any_) client.mixer.play("refused");
    } else if (was_held_ && (touch.hovered || touch.clicked)) {
        for (const Cell passed : cells_between(last_cell_, cell)) built_any_ |= !session.submit({Build{passed, kind}});
    }
    last_cell_ = cell;
    // Walls come many at a time, so that tool stays in hand.
    const bool stays = Ui::shift_held() || battle.tables().towers[kind].levels.front().is_bare_wall();
    if (was_held_ && !touch.held && built_any_ && !stays) return battle.building.reset();
    if (!touch.hovered || (touch.held && built_any_)) return;

    const TowerRow& row = battle.tables().towers[kind];
    const auto refusal = session.check({Build{cell, kind}});
    if (refusal && just_built_) return;
    if (battle.match().stage->map->cells.contains(cell)) highlights.placement = {cell, kind, !refusal};
    preview_maze(battle, cell, highlights);
    std::string longer;
    if (highlights.new_field) {
        const MazeGround& maze = *battle.match().stage->maze;
        const std::int32_t gain = walk_cost(maze, *highlights.new_field) - walk_cost(maze, *session.board().field);
        longer = gain == 0 ? client.text("maze.no_longer")
                           : client.text("maze.longer", format_thousandths(gain * steps_per_cost));
    }
    if (refusal)
        client.ui.show({.title = client.text.say(*refusal), .body = longer, .title_color = client.ui.signals().bad});
    else
        client.ui.show(
            {.title = client.text("tower.offer", client.name_of(row), client.ui.number(row.levels.front().price)),
             .body = longer,
             .title_color = palette::gold});
}

void BoardPointer::select(Battle& battle, const Touch& touch, Vec2 world) const {
    const Ui& ui = battle.client.ui;
    const bool dragged = (world - pressed_at_).length() > 0.4F;
    if (touch.held && dragged) {
        const Rect band = Rect::between(battle.camera.on_screen(ui, pressed_at_), ui.mouse());
        ui.fill(band, palette::gold.faded(0.14F));
        ui.outline(band, palette::gold);
    }
    if (!was_held_ || touch.held) return;

    const auto pick = pick_at(battle, world);
    const Tower* pointed_at = pick && pick->board == 0 ? battle.session.board().tower_at(pick->cell) : nullptr;
    const bool picks_several = dragged || Ui::shift_held() || (double_click_ && pointed_at != nullptr);
    if (battle.is_on_road() && !picks_several) return click_on_road(battle, world);
    battle.spot.reset();
    std::vector<Cell>& selection = battle.selection;
    if (!Ui::shift_held()) selection.clear();
    if (dragged) {
        for (const Tower& tower : battle.session.board().towers)
            if (Rect::between(pressed_at_, world).inset(-0.3F).contains(middle_of(tower.cell)) &&
                std::ranges::count(selection, tower.cell) == 0)
                selection.push_back(tower.cell);
    } else if (pointed_at != nullptr && double_click_) {
        select_alike(battle, pointed_at->kind);
    } else if (pointed_at != nullptr && std::erase(selection, pointed_at->cell) == 0) {
        selection.push_back(pointed_at->cell);
    }
}

}  // namespace ww
