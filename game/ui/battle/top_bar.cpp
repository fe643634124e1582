#include "engine/core/text.hpp"
#include "game/run/figures.hpp"
#include "game/sim/wave_flow.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/battle/versus_panels.hpp"

namespace ww {
namespace {

Rect bar_cell(const Ui& ui, Rect& bar, float width) { return framed(ui, bar.cut_left(width, 8)).inset(0, -10); }

void draw_out_of(const Ui& ui, Rect box, const std::string& value, const std::string& whole, Color color) {
    box.cut_left(ui.label(box, value, Font::figure, color), 4);
    ui.label(box.moved(0, 4), whole, Font::small, palette::dim);
}

void draw_wave_count(Battle& battle, Rect box) {
    Ui& ui = battle.client.ui;
    const Catalogue& text = battle.client.text;
    const Match& match = battle.match();
    const Waves& waves = battle.session.board().waves;
    const auto row = static_cast<std::size_t>(std::clamp(waves.number(), 1, match.stage->wave_count()) - 1);
    const bool scaled = match.tables().rules.scaling || match.stage->strength_percent[row] != 100;
    if (scaled && ui.touch("hud.wave", box).hovered)
        ui.show(
            {text("hud.strength", match.stage->strength_percent[row], battle.client.name_of(match.options.difficulty)),
             text("browser.strength.help")});
    Rect left = box.cut_left(42, 4).inset(0, 6);
    caption(ui, scaled ? left.cut_top(16) : left, text("hud.wave"), palette::dim);
    if (scaled)
        ui.label(left, "×" + text.numerals(format_thousandths(10 * match.stage->strength_percent[row])), Font::small,
                 palette::dim);
    const bool beyond = match.endless || waves.number() > match.stage->wave_count();
    draw_out_of(ui, box, std::to_string(waves.number()), beyond ? "" : "/" + std::to_string(match.stage->wave_count()),
                palette::text);
}

void draw_next_wave(Battle& battle, Rect box) {
    const Ui& ui = battle.client.ui;
    const Catalogue& text = battle.client.text;
    const Board& board = battle.session.board();
    if (!has_next_wave(battle.match(), board)) {
        ui.label(box, text(battle.match().is_over() ? "refused.over" : "hud.finale"), Font::body, palette::dim);
        return;
    }
    const std::int32_t next = board.waves.number() + 1;
    const bool on_the_clock = is_clock_running(battle.match(), board);
    Rect label = box.cut_left(46, 2).inset(0, 6);
    caption(ui, label.cut_top(on_the_clock ? 16 : label.height), text("hud.next"), palette::dim);
    if (on_the_clock) ui.label(label, clock_time(milliseconds_of(board.waves.clock_left) + 999, 0), Font::caption);
    draw_wave_creeps(battle, "next", box.inset(0, 5), next);
}

/// During the call cooldown the button is disabled, counts down, and fills with a progress bar.
void draw_call_button(Battle& battle, Rect box) {
    Client& client = battle.client;
    const Match& match = battle.match();
    const Board& board = battle.session.board();
    const auto refusal = battle.session.check({CallWave{}});
    const Ticks cooldown = has_next_wave(match, board) && !match.is_over() ? get_call_cooldown(match, board) : 0;
    const Gold early_gold = cooldown > 0 ? 0 : gold_for_calling(match, board);
    const std::string label = cooldown > 0 ? client.text("hud.call_in", ceil_seconds(cooldown))
                                           : client.text(board.waves.begun ? "hud.call" : "hud.start");
    const std::string help =
        client.text(match.tables().rules.pay_on_clear ? "hud.call_on_clear.help" : "hud.call.help");
    // A refused key press still goes to `act`, which shows the cause.
    if (client.action_button(box, Action::call_wave,
                             {.label = label,
                              .icon = cooldown > 0 ? "timer" : "play",
                              .look = Look::primary,
                              .enabled = !refusal,
                              .price = early_gold > 0 ? "+" + client.ui.number(early_gold) : "",
                              .tip = {{}, help}}) ||
        (cooldown > 0 && client.pressed(Action::call_wave)))
        battle.act({CallWave{}});
    if (cooldown == 0) return;
    const Ticks elapsed = match.tick - (board.waves.next_call_at - match.tables().rules.call_delay);
    meter(client.ui, box.inset(8, 3).cut_bottom(3), to_float(elapsed) / to_float(elapsed + cooldown), palette::gold);
}

}  // namespace

void draw_top_bar(Battle& battle, Rect box) {
    const Ui& ui = battle.client.ui;
    const Board& board = battle.session.board();
    const bool boundless = battle.match().options.sandbox;
    const std::int32_t all_lives = battle.match().starting_lives();

    Rect lives = bar_cell(ui, box, all_lives < 100 ? 116 : 160);
    ui.icon(lives.cut_left(26, 6), "icons/heart");
    draw_out_of(ui, lives, boundless ? "∞" : battle.client.ui.number(board.lives),
                boundless || all_lives >= 100 ? "" : "/" + std::to_string(all_lives),
                board.lives * 4 <= all_lives ? ui.signals().bad : palette::text);
    Rect gold = bar_cell(ui, box, 132);
    ui.icon(gold.cut_left(26, 6), "icons/coin");
    ui.label(gold, boundless ? "∞" : battle.client.ui.number(board.gold), Font::figure, palette::gold);
    if (battle.match().options.is_versus()) return draw_versus_bar(battle, box);
    draw_wave_count(battle, bar_cell(ui, box, 128));
    draw_call_button(battle, box.cut_right(206, 8));
    draw_next_wave(battle, bar_cell(ui, box, box.width));
}

}  // namespace ww
