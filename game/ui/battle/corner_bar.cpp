#include "game/ui/battle/battle_menu.hpp"
#include "game/ui/battle/board_cursor.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/opening.hpp"

namespace ww {

void draw_corner_bar(Battle& battle, Screen& screen, Rect box) {
    Client& client = battle.client;
    Session& session = battle.session;
    KeyFocus& focus = client.ui.focus;
    const bool in_the_panels = focus.is_shown() && !focus.is_on(board_control);
    if ((in_the_panels || battle.has_choice()) && client.pressed(Action::back)) {
        if (!in_the_panels || battle.spot) battle.clear_choice();
        focus.move_to(std::string(board_control));
    }
    if (client.action_button(box.cut_right(40, 6), Action::back, {.icon = "menu"}))
        client.open<BattleMenu>(battle, screen);
    if (client.action_button(box.cut_right(32, 1), Action::restart, {.icon = "restart", .look = Look::quiet}))
        battle.restart();
    const bool casual = session.log().category == Category::casual;
    if (client.action_button(box.cut_right(32, 1), Action::timer,
                             {.icon = "timer",
                              .look = casual && battle.shows_timer() ? Look::chosen : Look::quiet,
                              .enabled = casual && !battle.match().options.is_versus()}))
        client.settings.timer_in_casual = !client.settings.timer_in_casual;
    if (client.action_button(box.cut_right(32, 1), Action::advise,
                             {.icon = "bulb",
                              .look = battle.advising ? Look::chosen : Look::quiet,
                              .enabled = casual && !session.is_watching(),
                              .tip = {{}, client.text("advice.help")}}))
        battle.advising = !battle.advising;
    const bool bot_plays = session.bot() != nullptr;
    if (client.action_button(box.cut_right(32, 2), Action::bot,
                             {.icon = "bot",
                              .look = bot_plays ? Look::chosen : Look::quiet,
                              .enabled = casual && !session.is_watching(),
                              .tip = {{}, client.text("hud.bot.help")}}))
        bot_plays ? session.stop_bot() : session.start_bot({});

    if (battle.extras.from_editor) {
        if (client.action_button(box, Action::test_map, {.label = client.text("hud.edit"), .icon = "pencil"}))
            screen.close();
        return;
    }
    client.ui.label(box.cut_top(20), battle.match().stage->map->name, Font::caption);
    client.ui.label(box, describe_terms(client, battle.match().options), Font::small, palette::dim);
}

void explain_forbidden_keys(Battle& battle) {
    Client& client = battle.client;
    const Allowances allowed = battle.session.allowances();
    const auto explain = [&](bool forbidden, std::initializer_list<Action> actions) {
        for (const Action action : actions)
            if (forbidden && client.pressed(action))
                client.notify(Message("notice.forbidden", client.tip(action).title,
                                      client.name_of(battle.session.log().category)));
    };
    explain(!allowed.rewind_and_bot,
            {Action::undo, Action::rewind_wave, Action::step_back, Action::bot, Action::advise});
    explain(!allowed.pause,
            {Action::pause, Action::step, Action::slower, Action::speed_2, Action::speed_4, Action::speed_16});
    explain(allowed.top_speed != unlimited_speed, {Action::faster, Action::speed_64, Action::speed_max});
}

}  // namespace ww
