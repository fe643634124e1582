#include "game/ui/menus/settings_screen.hpp"

#include "engine/core/change.hpp"
#include "game/ui/menus/language_screen.hpp"
#include "game/ui/menus/packs_screen.hpp"

namespace ww {

std::string livesplit_state(const Client& client) {
    if (!client.livesplit) return {};
    switch (client.livesplit->state()) {
        case LineLink::State::connected: return client.text("livesplit.connected");
        case LineLink::State::stalled: return client.text("livesplit.stalled");
        default: return client.text("livesplit.connecting", client.settings.livesplit_port);
    }
}

bool SettingsScreen::poll() { return note_change(shown_link_state_, livesplit_state(client_)); }

void SettingsScreen::update(double /*seconds*/, bool on_top) {
    if (!on_top) rebinding_.reset();
    if (!rebinding_ || !client_.key || client_.key_is_repeat) return;
    const bool cancels = client_.key->key == SDL_SCANCODE_ESCAPE && rebinding_ != Action::back;
    const auto former = client_.settings.keys.action_for(*client_.key);
    const Bindings before = client_.settings.keys;
    if (!cancels) client_.settings.keys.bind(*rebinding_, *client_.key);
    if (former && former != rebinding_ && before[*former] != client_.settings.keys[*former])
        client_.notify(Message("settings.swapped", client_.tip(*former).title, client_.tip(*former).key));
    client_.key.reset();
    rebinding_.reset();
}

void SettingsScreen::draw() {
    auto [bar, room] = client_.page(*this, client_.text("title.settings"));
    if (client_.text_button(bar.cut_right(200, 8), "settings.report_bug", "bug")) client_.wants_bug_report = true;
    if (client_.text_button(bar.cut_right(150, 8), "settings.packs", "package")) client_.open<PacksScreen>();
    if (client_.text_button(bar.cut_right(150), "settings.language", "globe")) client_.open<LanguageScreen>();
    room = room.middle(std::min(room.width, 1060.0F), room.height);
    const Rect options = card(client_.ui, room.column(0, 2, 14), 18);
    scrolling(client_.ui, "options", options, 690, [&](Rect column) { draw_options(column); });
    draw_keys(card(client_.ui, room.column(1, 2, 14), 18));
}

void SettingsScreen::draw_options(Rect column) {
    Ui& ui = client_.ui;
    Settings& settings = client_.settings;
    const Catalogue& text = client_.text;
    const auto section = [&](std::string_view key, float gap) {
        column.cut_top(gap);
        caption(ui, column.cut_top(22, 2), text(key));
    };
    const auto percent = [&](const std::string& key, int& value, int least, int most) {
        Rect row = column.cut_top(33);
        ui.label(row.cut_left(190), text(key));
        ui.label(row.cut_right(48), text("unit.percent", value), Font::caption, palette::dim, Align::right);
        return slider(ui, key, row, value, least, most, 5);
    };
    const auto flag = [&](const std::string& key, bool& value) {
        toggle(ui, key, column.cut_top(33), text(key), value, {{}, text.line_or(key + ".help", "")});
    };

    section("settings.sound", 0);
    percent("settings.music", settings.music_percent, 0, 100);
    if (percent("settings.effects", settings.effects_percent, 0, 100)) client_.mixer.play("build");
    section("settings.display", 12);
    flag("settings.full_screen", settings.full_screen);
    if (!client_.is_in_page()) flag("settings.vsync", settings.vsync);
    draw_frame_cap(column.cut_top(33));
    percent("settings.scale", settings.scale_percent, least_scale_percent, greatest_scale_percent);
    percent("settings.dimming", settings.dimming_percent, 0, greatest_dimming_percent);
    flag("settings.reduced_motion", settings.reduced_motion);
    flag("settings.colour_blind", settings.colour_blind);
    section("settings.play", 12);
    flag("settings.auto_call", settings.auto_call);
    flag("settings.pause_on_leak", settings.pause_on_leak);
    if (client_.text_button(column.cut_top(34).inset(0, 2).cut_left(230), "settings.hints_again", "bulb", Look::plain,
                            !settings.lessons_done.empty()))
        settings.lessons_done.clear();
    section("settings.speedrunning", 12);
    flag("settings.timer_in_casual", settings.timer_in_casual);
    flag("settings.race_best", settings.race_best);
    if (!client_.is_in_page()) flag("settings.livesplit", settings.livesplit);
    ui.paragraph(column, livesplit_state(client_), Font::small, palette::dim);
}

void SettingsScreen::draw_frame_cap(Rect row) {
    constexpr std::array caps{30, 60, 120, screen_frame_cap, no_frame_cap};
    std::vector<Choice> choices{{"30"}, {"60"}, {"120"}};
    for (const std::string key : {"settings.cap_screen", "settings.cap_none"})
        choices.push_back({client_.text(key), {{}, client_.text(key + ".help")}});
    int& cap = client_.settings.frame_cap;
    client_.ui.label(row.cut_left(170), client_.text("settings.frame_cap"));
    if (const auto chosen = segmented(client_.ui, "settings.frame_cap", row.inset(0, 2), choices,
                                      static_cast<std::size_t>(std::ranges::find(caps, cap) - caps.begin())))
        cap = caps[*chosen];
}

void SettingsScreen::draw_keys(Rect box) {
    Ui& ui = client_.ui;
    Rect header = box.cut_top(28, 6);
    if (client_.text_button(header.cut_right(130), "settings.reset_keys", "restart", Look::plain,
                            client_.settings.keys != Bindings{}))
        client_.settings.keys = {};
    caption(ui, header, client_.text("settings.keys"));
    scrolling_rows(ui, "keys", box, action_table.size(), 32, [&](std::size_t index, Rect row) {
        const auto action = static_cast<Action>(index);
        const Tooltip names = client_.tip(action);
        const bool waiting = rebinding_ == action;
        if (button(ui, row.cut_right(150, 8).inset(0, 2),
                   {.id = "key." + std::string(action_table[index].name),
                    .label = waiting ? client_.text("settings.press_a_key") : names.key,
                    .look = waiting ? Look::chosen : Look::plain}))
            rebinding_ = waiting ? std::nullopt : std::optional(action);
        ui.label(row, names.title);
    });
}

}  // namespace ww
