#include "game/view/board_view.hpp"

#include "game/sim/combat.hpp"

namespace ww {
namespace {

constexpr float chest_height = 0.2F;

}  // namespace

BoardView::BoardView(const Match& match, float dimming)
    : seating_(*match.stage->map, match.options.players),
      terrain_(seating_.join(match.stage->map), dimming),
      effects_(match.stage->tables),
      troupe_(*match.stage, seating_, match.options.players) {}

void BoardView::update(const Session& session, const Events& events, float seconds) {
    frame_seconds_ = seconds;
    if (session.match().tick < last_tick_) effects_.clear();
    tick_passed_ = session.match().tick != last_tick_;
    last_tick_ = session.match().tick;

    // Effects keep pace with a slow game, but stay long enough to be seen in a fast one.
    const float pace = session.is_running() ? std::clamp(to_float(session.speed()) / normal_speed, 0.25F, 1.5F) : 1;
    effects_.update(seconds * pace);
    for (Event event : events) {
        event.at = seating_.place(event.board, event.at);
        event.target = seating_.place(event.board, event.target);
        // Only the player's own gold floats up.
        if (event.board != 0 && event.kind != EventKind::leak) event.amount = 0;
        effects_.show(event);
        if (event.kind != EventKind::fire || event.source != Source::tower) continue;
        const float bearing = (in_cells(event.target) - in_cells(event.at)).bearing();
        turrets_[cell_at(event.at)] = {bearing, bearing, 1};
    }
    frame_pace_ = pace;
}

void BoardView::turn_turrets(const Board& board, float seconds) {
    for (const Tower& tower : board.towers) {
        const Cell cell = seating_.place(board.id, tower.cell);
        Turret& turret = turrets_[cell];
        if (const Troupe::Figure* target = troupe_.find_creep(board.id, tower.target))
            turret.wanted_bearing = (target->pose.at - middle_of(cell)).bearing();
        const float turn = std::remainder(turret.wanted_bearing - turret.bearing, 2 * pi);
        turret.bearing += turn * saturate(seconds * 14);
        turret.recoil = std::max(0.0F, turret.recoil - seconds * 6);
        turning_ |= std::abs(turn) > 0.02F || turret.recoil > 0;
    }
}

void BoardView::draw(Graphics& graphics, const Camera& camera, const Session& session, const Highlights& highlights) {
    const Match& match = session.match();
    effects_.set_calm(graphics.reduced_motion);
    troupe_.pose(session, seating_);
    turning_ = false;
    for (const Board& board : match.boards) turn_turrets(board, frame_seconds_ * frame_pace_);

    const ViewportClip clip(graphics, camera);
    terrain_.draw(graphics, camera, frame_seconds_);
    UnitArt art(graphics, camera, match.tables(), terrain_.cell_pixels(), match.tick);
    if (match.stage->maze) draw_maze(graphics, art, camera, session, highlights);
    draw_ground_highlights(graphics, art, camera, match, seating_, highlights);
    draw_units(art, camera, match);
    for (const Board& board : match.boards) draw_shots(art, session, board);
    effects_.draw(graphics.batch, graphics.atlas, camera, terrain_.cell_pixels());
    draw_top_highlights(graphics, art, camera, match, highlights);

    const Tower* chosen =
        highlights.selected.size() == 1 ? session.board().tower_at(highlights.selected.front()) : nullptr;
    if (const Troupe::Figure* target = chosen != nullptr ? troupe_.find_creep(0, chosen->target) : nullptr)
        graphics.batch.ring(camera.to_screen(target->pose.at - Vec2{0, chest_height}), 0.55F * camera.cell_pixels(),
                            2.5F, graphics.signals.bad, true);
}

void BoardView::draw_maze(Graphics& graphics, UnitArt& art, const Camera& camera, const Session& session,
                          const Highlights& highlights) {
    const Stage& stage = *session.match().stage;
    const float seconds = (to_float(session.match().tick % 125'664) + session.blend()) / ticks_per_second;
    draw_vortices(art, stage.map->layout, graphics.reduced_motion ? 0 : seconds);
    way_.draw(graphics.batch, camera, *stage.maze, session.board().field,
              white.faded(highlights.new_field ? 0.4F : 0.85F));
    if (highlights.new_field) new_way_.draw(graphics.batch, camera, *stage.maze, highlights.new_field, palette::gold);
    for (const Cell cell : session.board().rubble) art.draw_sprite("scenery/rubble", middle_of(cell), 1.05F);
}

struct BoardView::Unit {
    float y;
    const Troupe::Figure* figure;
    const Tower* tower;
    Cell cell;
};

std::vector<BoardView::Unit> BoardView::units_back_to_front(const Camera& camera, const Match& match) const {
    constexpr float above_all = 1e6F;
    const Rect in_sight = camera.visible().inset(-2.5F);
    std::vector<Unit> units;
    for (const Board& board : match.boards)
        for (const Tower& tower : board.towers)
            if (const Cell cell = seating_.place(board.id, tower.cell); in_sight.contains(middle_of(cell)))
                units.push_back({middle_of(cell).y, nullptr, &tower, cell});
    for (const Troupe::Figure& figure : troupe_.figures()) {
        const bool flies = figure.pose.defender == nullptr && match.tables().creeps[figure.pose.kind].flying;
        if (in_sight.contains(figure.pose.at))
            units.push_back({figure.pose.at.y + (flies ? above_all : 0), &figure, nullptr, {}});
    }
    std::ranges::stable_sort(units, {}, &Unit::y);
    return units;
}

void BoardView::draw_units(UnitArt& art, const Camera& camera, const Match& match) {
    const std::vector<Unit> units = units_back_to_front(camera, match);

    const bool detailed = troupe_.figures().size() < Troupe::detailed_crowd;
    for (const Unit& unit : units) {
        if (unit.tower != nullptr) art.draw_tower_shadow(unit.cell);
        if (unit.figure != nullptr && detailed) art.draw_figure_shadow(unit.figure->pose);
    }
    // A swarm's health bars show from half health, behind the creeps in front. On top of all, as other bars are, they
    // would hide it.
    const auto draw_bar = [&](const Troupe::Figure* figure, bool of_swarm) {
        if (detailed && figure != nullptr && figure->health_left < (of_swarm ? 0.5F : 1) &&
            figure->pose.in_swarm == of_swarm)
            art.draw_health_bar(figure->pose, figure->health_left);
    };
    for (const Unit& unit : units) {
        if (unit.tower == nullptr) {
            art.draw_figure(unit.figure->pose);
            draw_bar(unit.figure, true);
            continue;
        }
        const Turret& turret = turrets_[unit.cell];
        const bool silenced = unit.tower->silenced_until > match.tick;
        art.draw_tower({unit.cell, unit.tower->kind, unit.tower->level, turret.bearing, turret.recoil,
                        match.tick - unit.tower->ready_at + match.level_of(*unit.tower).reload},
                       silenced ? rgb(0x8fb4e0) : white);
        if (silenced)
            art.draw_sprite("effects/silence",
                            middle_of(unit.cell) - Vec2{0, muzzle_height(match.tables(), Source::tower)}, 1.1F);
    }
    for (const Unit& unit : units) draw_bar(unit.figure, false);
}

void BoardView::draw_shots(UnitArt& art, const Session& session, const Board& board) {
    const Tables& tables = session.match().tables();
    const std::vector<Shot>& earlier = session.previous().boards[board.id].shots;
    for (const Shot& shot : board.shots) {
        const Weapon& weapon = shot.attacker.weapon(tables);
        const auto in_the_air = [&](const Shot& state) {
            const float descent = weapon.shot == ShotKind::rocket ? 1 : to_float(progress_of(state)) / 1000;
            const float height = muzzle_height(tables, shot.attacker.source) * (1 - descent) + chest_height * descent;
            return in_cells(seating_.place(board.id, state.position)) -
                   Vec2{0, height + in_cells(height_of(state, weapon))};
        };
        Shot before = shot;
        before.position = towards(shot.position, shot.from, shot.speed);
        if (const auto found = std::ranges::lower_bound(earlier, shot.id, {}, &Shot::id);
            found != earlier.end() && found->id == shot.id && found->position != shot.position)
            before = *found;
        const Vec2 at = mix(in_the_air(before), in_the_air(shot), session.blend());
        const bool meteor = shot.attacker.source == Source::spell;
        art.draw_sprite(effects_.shot_sprite(weapon), at, meteor ? 1.7F : 0.62F, white,
                        (in_the_air(shot) - in_the_air(before)).bearing());
        if (tick_passed_ && (meteor || weapon.shot == ShotKind::rocket)) effects_.add_smoke_trail(at);
    }
}

}  // namespace ww
