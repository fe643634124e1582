#include "game/ui/menus/title_screen.hpp"

#include "engine/io/json_writer.hpp"
#include "game/map/map_library.hpp"
#include "game/ui/editor/entrances.hpp"
#include "game/ui/menus/browser_screen.hpp"
#include "game/ui/menus/campaign_screen.hpp"
#include "game/ui/menus/encyclopedia_screen.hpp"
#include "game/ui/menus/records_screen.hpp"
#include "game/ui/menus/replays_screen.hpp"
#include "game/ui/menus/settings_screen.hpp"
#include "game/ui/opening.hpp"

namespace ww {

void TitleScreen::find_save() {
    save_ = client_.saves.find_newest_save();
    if (save_) save_description_ = describe_save(client_, *save_);
}

void TitleScreen::update(double seconds, bool on_top) {
    playing_ = on_top && client_.has_focus && !client_.settings.reduced_motion;
    if (on_top) client_.mixer.play_music("menu");
    if (std::exchange(in_sight_, false)) backdrop_.update(client_, seconds, playing_);
}

void TitleScreen::describe(Json& state) const { state.set("title_ready", !backdrop_.is_arriving()); }

void TitleScreen::draw() {
    Ui& ui = client_.ui;
    Rect room = ui.screen();
    const Rect column = room.cut_left(380);
    in_sight_ = true;
    backdrop_.draw(client_, room);
    ui.fill(column, palette::window);
    ui.gradient(room.cut_left(90), palette::window, palette::window.faded(0));
    draw_menu(column.inset(44, 20).moved(10, 0));
}

bool TitleScreen::draw_first_offer(Rect& column) {
    if (!save_ && !client_.settings.lessons_done.empty()) return false;
    if (client_.text_button(column.cut_top(48, 2), save_ ? "title.continue" : "title.learn", "play", Look::primary))
        save_ ? resume_save(client_, *save_) : open_guide(client_);
    client_.ui.label(column.cut_top(18, 8), save_ ? save_description_ : client_.text("title.learn_what"), Font::small,
                     palette::dim, Align::centre);
    return true;
}

void TitleScreen::draw_menu(Rect column) {
    Ui& ui = client_.ui;
    ui.label(column.cut_bottom(16), client_.text("title.version", WAVEWARD_VERSION), Font::small,
             palette::dim.faded(0.7F), Align::centre);
    column = column.middle(column.width, std::min(column.height, 590.0F));
    ui.icon(column.cut_top(column.height - 482), "icons/logo");
    ui.label(column.cut_top(66).inset(-30, 0), "Waveward", Font::title, palette::gold, Align::centre);
    ui.label(column.cut_top(20, 26).inset(-30, 0), client_.text("title.motto"), Font::body, palette::dim,
             Align::centre);

    const bool offered = draw_first_offer(column);
    const auto next_row = [&] { return column.cut_top(42, 8); };
    if (client_.text_button(offered ? next_row() : column.cut_top(54, 10), "title.campaign", "hero",
                            offered ? Look::plain : Look::primary))
        client_.open<CampaignScreen>();
    if (client_.text_button(next_row(), "title.maps", "swords")) client_.open<BrowserScreen>();
    if (client_.text_button(next_row(), "title.workshop", "pencil")) open_workshop(client_);
    const Rect runs = next_row();
    if (client_.text_button(runs.column(0, 2, 8), "title.records", "timer")) client_.open<RecordsScreen>();
    if (client_.text_button(runs.column(1, 2, 8), "title.replays", "film")) client_.open<ReplaysScreen>();
    const Rect help = next_row();
    if (client_.text_button(help.column(0, 2, 8), "title.guide", "bulb")) open_guide(client_);
    if (client_.text_button(help.column(1, 2, 8), "title.encyclopedia", "book"))
        client_.open<EncyclopediaScreen>(client_.game.tables[Mode::classic]);
    const Rect last = next_row();
    if (client_.text_button(client_.is_in_page() ? last : last.column(0, 2, 8), "title.settings", "gear"))
        client_.open<SettingsScreen>();
    if (!client_.is_in_page() && client_.text_button(last.column(1, 2, 8), "title.quit", "close"))
        client_.wants_to_quit = true;
}

}  // namespace ww
