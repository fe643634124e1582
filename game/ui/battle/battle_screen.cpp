#include "game/ui/battle/battle_screen.hpp"

#include "engine/core/change.hpp"
#include "engine/core/text.hpp"
#include "game/ui/battle/board_labels.hpp"
#include "game/ui/battle/console_dialog.hpp"
#include "game/ui/battle/match_trace.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/battle/result_dialog.hpp"
#include "game/ui/battle/ring_menu.hpp"
#include "game/ui/battle/versus_panels.hpp"
#include "game/ui/menus/settings_screen.hpp"
#include "game/ui/opening.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {
namespace {

constexpr float side_width = 288;
constexpr float panel_gap = 8;
/// Long enough to see how it ended.
constexpr double seconds_before_result = 0.7;

}  // namespace

void BattleScreen::update(double seconds, bool on_top) {
    Session& session = battle_.session;
    if (std::exchange(first_frame_, false)) seconds = 0;
    if (!on_top && session.is_running()) {
        session.set_paused(true);
        paused_for_cover_ = true;
    }
    if (on_top && std::exchange(paused_for_cover_, false)) session.set_paused(false);
    if (on_top_ && !on_top) battle_.flush_save();
    // Under another screen only the real-time clock runs, unless the match may not pause.
    if (on_top || session.is_running())
        battle_.update(seconds, on_top);
    else
        session.advance(seconds, 0);
    on_top_ = on_top;
    if (on_top) show_result_when_due(seconds);
}

void BattleScreen::show_result_when_due(double seconds) {
    const bool over = battle_.match().is_over();
    // While rivals play on, it is the game's time that passes.
    const double pace = over ? 1 : std::max(1.0, static_cast<double>(battle_.session.speed()) / normal_speed);
    if (note_change(was_over_, over) || (!over && !battle_.is_out())) {
        seconds_since_end_ = 0;
        result_shown_ = false;
    } else if (seconds_since_end_ += seconds;
               seconds_since_end_ * pace > seconds_before_result && !std::exchange(result_shown_, true)) {
        battle_.client.open<ResultDialog>(battle_, *this);
    }
}

double BattleScreen::rest_seconds() const {
    const Session& session = battle_.session;
    if (session.is_running()) return 0;
    if (!on_top_) return until_input;
    if (battle_.view.is_moving() || (battle_.match().is_over() && !result_shown_)) return 0;
    const bool real_clock_runs =
        battle_.shows_timer() && session.board().waves.begun && !battle_.match().is_over() && !session.is_watching();
    if (!real_clock_runs) return until_input;
    return session.log().category == Category::real_time ? 0.1 : 0.5;
}

bool BattleScreen::poll() {
    if (on_top_) battle_.autosave();
    const bool link_changed = note_change(shown_link_state_, livesplit_state(battle_.client));
    return (on_top_ && battle_.poll_map()) || link_changed;
}

bool BattleScreen::take_dropped_file(const Path& file) {
    if (!battle_.session.is_watching() || lower_case(to_utf8(file.extension())) != ".txt") return false;
    watch_command_file(battle_.client, file, battle_.match());
    return true;
}

void BattleScreen::on_uncovered() {
    // The same run was continued on a screen above, so this copy of it is out of date.
    if (battle_.client.saves.is_superseded(battle_.session)) close();
}

void BattleScreen::on_focus_lost() {
    paused_for_cover_ = false;
    // Nothing is lost by letting a replay or the bot play on.
    if (battle_.session.is_running() && !battle_.session.is_watching() && battle_.session.bot() == nullptr)
        battle_.session.set_paused(true);
}

void BattleScreen::draw() {
    Client& client = battle_.client;
    Ui& ui = client.ui;
    Rect board = ui.screen();
    if (battle_.scripts.is_shown) board.cut_bottom(console_height);
    Rect top = board.cut_top(58);
    Rect bottom = board.cut_bottom(46);
    const Rect side = board.cut_right(side_width);
    coach_.draw_strip(battle_, board);
    if (battle_.match().options.is_versus() && !battle_.session.is_watching())
        draw_send_panel(battle_, board.cut_left(send_panel_width).inset(8, 0));
    ui.outline(board.inset(-1), palette::line);
    draw_board(board);

    draw_corner_bar(battle_, *this, top.cut_right(side_width).inset(8, 10));
    top.cut_left(8);
    draw_top_bar(battle_, top.inset(0, 7));
    draw_side(side.inset(8, 0));
    bottom = bottom.inset(8, 4);
    draw_speed_bar(battle_, bottom.cut_left(378, 12).inset(0, 4));
    draw_timeline(battle_, bottom);
    coach_.point_out(ui);
    explain_forbidden_keys(battle_);
}

void BattleScreen::draw_board(Rect box) {
    Client& client = battle_.client;
    const bool versus = battle_.match().options.is_versus();
    if (versus && client.action_button(box.inset(8).cut_top(32).cut_right(32), Action::own_board,
                                       {.icon = battle_.own_board_only ? "shrink" : "expand"})) {
        battle_.own_board_only = !battle_.own_board_only;
        battle_.camera.zoom_out();
    }
    if (battle_.has_console() &&
        client.action_button(box.inset(8).cut_top(32).cut_right(32), Action::console, {.icon = "terminal"}))
        client.open<ConsoleDialog>(battle_);
    const Map& whole = battle_.view.picture_map();
    const Map& shown = battle_.own_board_only ? *battle_.match().stage->map : whole;
    battle_.camera.steer(client, framing_of(shown), box);
    if (battle_.camera.right_clicked()) battle_.clear_choice();
    cursor_.steer(battle_, shown);
    battle_.camera.draw_minimap(
        client, whole, [&] { return battle_.view.overview(client.graphics); }, &battle_.session.board());

    Highlights highlights;
    if (battle_.is_on_road()) {
        draw_ring_menu(battle_, box, highlights);
        draw_wave_markers(battle_, box);
    }
    pointer_.update(battle_, cursor_.touch(battle_, box), highlights);
    if (battle_.ghost) highlights.ghost = &battle_.ghost->match();
    battle_.advice.clear();
    if (const auto site = coach_.site(battle_)) highlights.advice = middle_of(*site);
    if (const auto move = battle_.advising ? battle_.session.advice() : std::nullopt) {
        const auto [words, place] = describe_move(client, battle_.match(), *move);
        const auto refusal = battle_.session.check(*move);
        battle_.advice = refusal ? client.text("advice.not_yet", words, client.text.say(*refusal)) : words;
        if (place) highlights.advice = in_cells(*place);
    }
    battle_.view.draw(client.graphics, battle_.camera.camera(), battle_.session, highlights);
    cursor_.draw(battle_);

    draw_board_labels(battle_, box);
}

void BattleScreen::draw_side(Rect box) {
    const bool watching = battle_.session.is_watching();
    const bool shows_tower = battle_.building || !battle_.selection.empty();

    const bool versus = battle_.match().options.is_versus();
    const float own_height = battle_.is_on_road() ? hero_bar_height : shop_height(battle_);
    const float first_height = watching ? replay_panel_height : own_height;
    const float spawn_height =
        battle_.match().options.may_spawn() && !watching && !shows_tower ? SpawnPanel::height(battle_) + panel_gap : 0;
    const float usual_height = first_height + panel_gap + tower_panel_height;
    // The clocks stay in sight even where the rest has to scroll.
    if (battle_.shows_timer() || (watching && !versus))
        draw_splits(
            battle_,
            box.cut_bottom(std::clamp(box.height - usual_height - panel_gap, least_splits_height, 330.0F), panel_gap));
    const float needed = shows_tower ? usual_height : first_height + panel_gap + spawn_height;

    scrolling(battle_.client.ui, "side", box, needed, [&](Rect room) {
        const Rect first = room.cut_top(first_height, panel_gap);
        if (shows_tower) draw_tower_panel(battle_, room.cut_top(tower_panel_height, panel_gap));
        if (spawn_height > 0) spawn_panel_.draw(battle_, room.cut_top(spawn_height - panel_gap, panel_gap));
        if (room.height >= 80) (versus ? draw_standings : draw_coming_waves)(battle_, room);
        if (watching) return draw_replay_panel(battle_, first);
        (battle_.is_on_road() ? draw_hero_bar : draw_shop)(battle_, first);
    });
}

void BattleScreen::describe(Json& state) const {
    state.set("match", describe_match(battle_));
    state.set("lesson", coach_.step() != nullptr ? coach_.step()->name : "");
    if (const auto cell = cursor_.cell()) state.set("cursor", Json::list_of(std::array{cell->x, cell->y}));
    battle_.camera.describe(state);
}

}  // namespace ww
