#include "game/ui/editor/editor_board.hpp"

#include <set>

#include "engine/core/change.hpp"
#include "game/sim/commands.hpp"
#include "game/sim/route_walk.hpp"
#include "game/sim/step.hpp"
#include "game/ui/menus/map_shelf.hpp"
#include "game/view/map_overlay.hpp"
#include "game/view/seating.hpp"
#include "game/view/unit_art.hpp"

namespace ww {
namespace {

constexpr double seconds_before_painting = 0.2;
constexpr double parade_speed = 2;
constexpr Ticks parade_spacing = 36;
constexpr std::size_t most_shares = 60;

/// Where a road's number is shown: the first point past its start that the fewest others share.
Point own_point_of(const std::vector<Road>& roads, std::size_t road) {
    return std::ranges::min(std::span(roads[road]).subspan(1), {}, [&](Point point) {
        return std::ranges::count_if(roads, [&](const Road& other) { return std::ranges::count(other, point) > 0; });
    });
}

}  // namespace

void EditorBoard::update(Editor& editor, double seconds) {
    frame_seconds_ = to_float(seconds);
    seconds_since_edit_ += seconds;
    if (note_change(seen_revision_, editor.document.revision())) {
        seconds_since_edit_ = 0;
        terrain_is_due_ = editor.stage() || editor.map().segments.size() < 2 || !terrain_ ||
                          terrain_->map().cells.values().size() != editor.map().cells.values().size();
        follow_stage(editor.stage());
    }
    if (!terrain_) {
        terrain_.emplace(editor.document.map(), editor.client.dimming());
        terrain_is_due_ = false;
    }
    if (terrain_is_due_ && seconds_since_edit_ > seconds_before_painting) {
        terrain_->change_gradually(editor.document.map(), editor.client.dimming());
        terrain_is_due_ = false;
        seating_picture_.reset();
    }
    if (!parade_ || !shows_creeps || !editor.client.has_focus) return;
    Events unheard;
    for (auto due = clock_.advance(std::min(seconds, 0.1) * ticks_per_second * parade_speed); due > 0; --due)
        step(*parade_, unheard);
}

void EditorBoard::follow_stage(const SharedStage& stage) {
    parade_.reset();
    shares_.clear();
    if (!stage) return;
    Match& match = parade_.emplace(stage, MatchOptions{.sandbox = true});
    // Nothing is to stop the parade.
    match.boards.front().defenders.clear();
    match.boards.front().towers.clear();
    Events unheard;
    ww::apply(match, {Spawn{0, spawn_count_limit, parade_spacing}}, unheard);
    constexpr std::int32_t legs_filled_at_once = 120;
    while (match.tick * stage->tables->creeps.front().steps_per_tick <
           std::min(stage->route_lengths().second, legs_filled_at_once) * steps_per_segment)
        step(match, unheard);

    if (stage->map->mode != Mode::classic) return;
    const RouteGraph& routes = stage->routes;
    const std::vector<std::int64_t> traffic = leg_shares(routes);
    std::map<Cell, std::int64_t> branches;
    std::set<PlaceId> counted;
    const auto add_branches = [&](const Junction& junction) {
        for (const PlaceId way : routes.ways_from(junction))
            if (counted.insert(way).second) branches[cell_at(routes.legs[way].to)] += traffic[way];
    };
    for (const Junction& start : routes.starts)
        if (routes.starts.size() > 1 || start.ways > 1) add_branches(start);
    for (const Leg& leg : routes.legs)
        if (leg.onward.ways > 1) add_branches(leg.onward);
    for (const auto& [cell, share] : branches)
        if (shares_.size() < most_shares)
            shares_.push_back({middle_of(cell), static_cast<int>((share * 100 + all_traffic / 2) / all_traffic)});
}

void EditorBoard::draw_creeps(UnitArt& art) const {
    if (!parade_) return;
    const Stage& stage = *parade_->stage;
    const float fraction = to_float(clock_.fraction());
    parade_->boards.front().creeps.for_each([&](const Creep& creep, PlaceId place) {
        const Cell way = directions[creep.heading % directions.size()];
        const Point next = stage.maze ? towards(creep.position, creep.position + Point{way.x, way.y}.scaled(1000, 1),
                                                creep.steps_per_tick)
                                      : position_on_route_after(stage.routes, creep, place, 1);
        art.draw_figure({.at = mix(in_cells(creep.position), in_cells(next), fraction),
                         .kind = creep.kind,
                         .faces_left = next.x < creep.position.x,
                         .stride = to_float(creep.step) * 2 * pi / steps_per_segment,
                         .opacity = creep.is_hidden() ? 0.3F : 1});
    });
}

void EditorBoard::draw_layout_objects(Editor& editor, UnitArt& art) {
    const Layout& layout = editor.map().layout;
    SpriteBatch& batch = editor.client.graphics.batch;
    draw_vortices(art, layout, parade_ ? to_float(parade_->tick) / (2 * ticks_per_second) : 0);
    draw_layout(batch, editor.client.graphics.signals, editor.camera.camera(), layout, terrain_->map().layout.ground);
    if (const SharedStage& stage = editor.stage(); stage && stage->maze)
        way_.draw(batch, editor.camera.camera(), *stage->maze, stage->maze->first_field, white);
    for (const StandingTower& tower : layout.towers) art.draw_tower({tower.cell, tower.kind});
    const Attacker hero{Source::hero};
    if (layout.hero)
        art.draw_figure({.at = in_cells(*layout.hero), .gait = UnitArt::Gait::standing, .defender = &hero});
}

void EditorBoard::draw(Editor& editor, const std::function<void()>& draw_tool_marks, const Grid<std::int64_t>* heat) {
    Client& client = editor.client;
    const Camera& camera = editor.camera.camera();
    if (!terrain_) update(editor, 0);
    if (terrain_) {
        SpriteBatch& batch = client.graphics.batch;
        const ViewportClip clip(client.graphics, camera);
        terrain_->draw(client.graphics, camera, frame_seconds_);
        if (heat != nullptr) draw_heat(batch, camera, *heat);
        draw_grid(batch, camera, editor.map());
        draw_routes(batch, client.graphics.signals, camera, editor.map());
        draw_faults(batch, camera, editor.map(), editor.document.diagnostics());
        UnitArt art(client.graphics, camera, editor.document.tables(), terrain_->cell_pixels());
        if (editor.map().mode != Mode::classic) draw_layout_objects(editor, art);
        if (shows_creeps && heat == nullptr) draw_creeps(art);
        draw_tool_marks();
        if (editor.chosen_cell) batch.outline(box_on_screen(camera, *editor.chosen_cell).inset(-1), 3, palette::gold);
    }
    const auto badge = [&](Vec2 world, const std::string& text) {
        if (!camera.visible().inset(0.6F).contains(world)) return;
        const Rect box =
            Rect::around(editor.camera.on_screen(client.ui, world), client.ui.width_of(text, Font::caption) + 10, 17);
        client.ui.fill(box, palette::window.faded(0.9F), 5);
        client.ui.label(box, text, Font::caption, palette::gold, Align::centre);
    };
    for (const Share& share : shares_) badge(share.at, client.text("unit.percent", share.percent));
    const std::vector<Road>& roads = editor.map().layout.roads;
    for (std::size_t road = 0; roads.size() > 1 && road < roads.size(); ++road)
        badge(in_cells(own_point_of(roads, road)) - Vec2{0, 0.6F}, std::to_string(road + 1));
}

void EditorBoard::draw_seating(Editor& editor, Rect box) {
    Client& client = editor.client;
    const BoardId players = Seating::usual_players(editor.map());
    const Seating seating(editor.map(), players);
    const Rect pixels = client.ui.to_pixels(box);
    if (!seating_picture_ || seating_camera_.viewport() != pixels) {
        const std::shared_ptr<const Map> joined = seating.join(editor.document.map());
        seating_camera_.frame(framing_of(*joined), pixels);
        seating_picture_ = paint_thumbnail(client, joined, pixels.size());
    }
    client.ui.image(box, seating_picture_.get());
    for (BoardId player = 0; player < players; ++player)
        client.ui.outlined_label(
            seating_camera_.to_screen(seating.area(player).corner()) / client.ui.scale() + Vec2{42, 16},
            client.text("editor.player", player + 1), Font::bold, palette::text);
}

}  // namespace ww
