#include "game/ui/menus/language_screen.hpp"

#include "engine/core/change.hpp"

namespace ww {

bool LanguageScreen::poll() {
    Hasher hasher;
    for (const Path& file : list_files(client_.game.user.languages())) hasher.add(file_stamp(file));
    hasher.add(client_.look_version);
    if (!note_change(stamp_, hasher.finish())) return false;
    languages_.clear();
    for (const std::string& code : language_codes(client_.game))
        languages_.push_back(read_language(client_.game, code));
    return true;
}

void LanguageScreen::draw() {
    auto [bar, room] = client_.page(*this, client_.text("settings.language"));
    room = room.middle(std::min(room.width, 1060.0F), room.height);
    draw_choices(card(client_.ui, room.cut_left(330, 14), 18));
    draw_workbench(card(client_.ui, room, 18));
}

void LanguageScreen::draw_choices(Rect box) {
    Ui& ui = client_.ui;
    ui.paragraph(box.cut_bottom(50), client_.text("language.credit"), Font::small, palette::dim);
    scrolling_rows(ui, "languages", box, languages_.size() + 1, 50, [&](std::size_t index, Rect row) {
        const std::string code = index == 0 ? "" : languages_[index - 1].code;
        if (button(ui, row.cut_top(42),
                   {.id = "language_" + code,
                    .label = index == 0 ? client_.text("language.system") : languages_[index - 1].name(),
                    .look = code == client_.settings.language ? Look::chosen : Look::plain}))
            client_.settings.language = code;
    });
}

void LanguageScreen::draw_workbench(Rect box) {
    Ui& ui = client_.ui;
    caption(ui, box.cut_top(22, 4), client_.text("language.translating"));
    box.cut_top(ui.paragraph(box, client_.text("language.how"), Font::body, palette::dim), 12);
    Rect row = box.cut_top(36, 16);
    text_field(ui, "language.code", row.cut_left(110, 10), typed_code_,
               client_.settings.language.empty() ? "sv" : client_.settings.language);
    const std::string code = typed_code_.empty() ? client_.settings.language : language_code_of(typed_code_);
    if (client_.text_button(row.cut_left(220), "language.start", "pencil", Look::plain, !code.empty()) &&
        client_.report(start_translation(client_.game, code))) {
        client_.settings.language = code;
        typed_code_.clear();
        client_.show_folder(client_.game.user.languages());
    }
    const auto chosen = std::ranges::find(languages_, client_.settings.language, &Language::code);
    if (chosen != languages_.end()) draw_needs(box, *chosen);
}

void LanguageScreen::draw_needs(Rect box, const Language& language) {
    Ui& ui = client_.ui;
    const Catalogue& english = client_.game.english;
    const std::size_t total = english.lines().size();
    ui.label(box.cut_top(24, 6), client_.text("language.progress", total - language.missing.size(), total), Font::bold);
    const std::vector<Diagnostic>& faults = language.faults.all();
    scrolling_rows(ui, "needs", box, faults.size() + language.missing.size(), 42, [&](std::size_t index, Rect row) {
        if (index < faults.size()) {
            const Location& where = faults[index].where;
            ui.label(row.cut_top(18), where.path.empty() ? std::to_string(where.line) : where.path, Font::caption,
                     client_.ui.signals().bad);
            ui.label(row.cut_top(18), client_.text.say(faults[index].message), Font::small);
        } else {
            const std::string& key = language.missing[index - faults.size()];
            ui.label(row.cut_top(18), key, Font::caption, palette::dim);
            ui.label(row.cut_top(18), english(key), Font::small);
        }
    });
}

}  // namespace ww
