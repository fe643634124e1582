#include "game/ui/battle/board_labels.hpp"

#include "game/run/figures.hpp"
#include "game/sim/maze_building.hpp"
#include "game/ui/battle/versus_panels.hpp"
#include "game/ui/menus/settings_screen.hpp"

namespace ww {
namespace {

void draw_floaters(const Battle& battle, Rect board) {
    const Ui& ui = battle.client.ui;
    for (const Floater& floater : battle.view.floaters()) {
        const float time = floater.age / Floater::life;
        const float rise = battle.client.settings.reduced_motion ? 12 : 26 * std::sqrt(time);
        const Vec2 at = battle.camera.on_screen(ui, floater.at) - Vec2{0, 18 + rise};
        if (!board.inset(34, 10).contains(at)) continue;
        const float opacity = (1 - time) * 3;
        const std::string figure = (floater.is_gold ? "+" : "−") + ui.number(floater.amount);
        ui.icon(Rect::around(at - Vec2{ui.width_of(figure, Font::caption) / 2 + 2, 0}, 14, 14),
                floater.is_gold ? "icons/coin" : "icons/heart", white.faded(opacity));
        ui.outlined_label(at + Vec2{7, 0}, figure, Font::caption,
                          (floater.is_gold ? palette::gold : ui.signals().bad).faded(opacity));
    }
}

/// Stacks a small label in the board's top left corner.
void draw_badge(const Ui& ui, Rect& corner, std::string_view icon, const std::string& text, Color color) {
    Rect box = corner.cut_top(26, 5).cut_left(ui.width_of(text, Font::caption) + 38);
    ui.fill(box, palette::window.faded(0.86F), 7);
    box.cut_left(8);
    ui.icon(box.cut_left(15, 6), icon, color);
    ui.label(box, text, Font::caption, color);
}

void draw_badges(const Battle& battle, Rect corner) {
    const Ui& ui = battle.client.ui;
    const Catalogue& text = battle.client.text;
    const Session& session = battle.session;
    if (const auto& maze = battle.match().stage->maze)
        draw_badge(ui, corner, "icons/route", text("maze.walk", cells_walked(walk_cost(*maze, *session.board().field))),
                   palette::text);
    if (const auto par = battle.match().stage->map->options.par_seconds)
        draw_badge(ui, corner, "icons/timer", text("badge.par", clock_time(*par * 1000LL, 0)), palette::dim);
    if (battle.advising)
        draw_badge(ui, corner, "icons/bulb", battle.advice.empty() ? text("advice.wait") : battle.advice,
                   palette::frost);
    if (battle.order) draw_badge(ui, corner, "icons/cursor", text("badge.aim"), ui.signals().good);
    if (session.paused()) draw_badge(ui, corner, "icons/pause", text("badge.paused"), palette::gold);
    if (session.playthrough().in_the_past() && !session.is_watching())
        draw_badge(ui, corner, "icons/rewind", text("badge.past"), palette::gold);
    if (session.bot() != nullptr) draw_badge(ui, corner, "icons/bot", text("badge.bot"), palette::text);
    const double achieved = session.achieved_speed();
    if (session.is_running() && session.speed() > 4 * normal_speed && achieved > 0 &&
        achieved * normal_speed < 0.9 * session.speed())
        draw_badge(ui, corner, "icons/timer", text("badge.speed", speed_factor(achieved)), palette::text);
    if (battle.ghost) {
        const Board& rival = battle.ghost->match().boards.front();
        draw_badge(ui, corner, "icons/ghost",
                   text("badge.ghost", rival.waves.number(), rival.lives, ui.number(rival.gold)), rgb(0xc3bcff));
    }
    if (const std::string link = livesplit_state(battle.client); !link.empty() && !session.is_watching())
        draw_badge(ui, corner, "icons/link", link, palette::dim);
}

void draw_problem(const Ui& ui, Rect board, const std::string& text) {
    const float width = std::min(board.width - 60, ui.width_of(text, Font::small) + 2);
    const float height = ui.height_of(text, Font::small, width) + 14;
    const Rect box = board.inset(8).cut_bottom(height).middle(width + 24, height);
    ui.fill(box, palette::window.faded(0.92F), 8);
    ui.outline(box, ui.signals().bad, 8);
    ui.paragraph(box.inset(12, 7), text, Font::small);
}

}  // namespace

void draw_board_labels(const Battle& battle, Rect board) {
    const Client& client = battle.client;
    if (battle.match().options.is_versus()) draw_seat_labels(battle, board);
    draw_floaters(battle, board);
    draw_badges(battle, board.inset(8));
    if (!battle.map_problem.empty())
        draw_problem(client.ui, board, battle.map_problem + client.text("badge.last_good_map"));
}

}  // namespace ww
