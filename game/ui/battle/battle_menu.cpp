#include "game/ui/battle/battle_menu.hpp"

#include "game/ui/battle/result_dialog.hpp"
#include "game/ui/menus/encyclopedia_screen.hpp"
#include "game/ui/menus/settings_screen.hpp"

namespace ww {
namespace {

/// What becomes of the match if it is left now.
std::string_view fate_of(const Battle& battle) {
    const Session& session = battle.session;
    if (session.is_watching() || battle.match().options.may_spawn() || session.log().assisted ||
        battle.match().is_over())
        return {};
    if (!session.allowances().pause) return "menu.runs_on";
    return session.allowances().resume_later ? "menu.kept" : "menu.not_kept";
}

}  // namespace

void BattleMenu::draw() {
    Client& client = battle_.client;
    const std::string_view fate = fate_of(battle_);
    Rect box = dialog(client.ui, 340, fate.empty() ? 448 : 508);
    client.ui.label(box.cut_top(30, 14), battle_.match().stage->map->name, Font::heading, palette::text, Align::centre);
    if (client.text_button(box.cut_top(46, 10), "menu.resume", "play", Look::primary) || client.pressed(Action::back))
        close();
    if (client.text_button(box.cut_top(42, 10), "menu.restart", "restart")) {
        battle_.restart();
        close();
    }
    if (client.text_button(box.cut_top(42, 10), "menu.charts", "chart")) {
        client.open<ResultDialog>(battle_, battle_screen_);
        close();
    }
    if (client.text_button(box.cut_top(42, 10), "title.encyclopedia", "book"))
        client.open<EncyclopediaScreen>(battle_.match().stage->tables);
    if (client.text_button(box.cut_top(42, 10), "title.settings", "gear")) client.open<SettingsScreen>();
    if (client.text_button(box.cut_top(42, 10), "settings.report_bug", "bug")) client.wants_bug_report = true;
    if (client.text_button(box.cut_top(42, 12), "menu.leave", "back")) battle_screen_.close();
    if (!fate.empty()) client.ui.paragraph(box, client.text(fate), Font::small, palette::dim);
}

}  // namespace ww
