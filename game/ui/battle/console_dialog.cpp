#include "game/ui/battle/console_dialog.hpp"

#include "game/ui/menus/file_picker.hpp"

namespace ww {

void ConsoleDialog::take_keys() {
    Client& client = battle_.client;
    const SDL_Scancode key = client.key && client.ui.is_live() ? client.key->key : SDL_SCANCODE_UNKNOWN;
    if (key == SDL_SCANCODE_ESCAPE || client.pressed(Action::console)) return close();
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        if (!typed_.empty()) battle_.scripts.run_typed(battle_.session, earlier_.emplace_back(typed_));
        recalled_ = earlier_.size();
    } else if (key == SDL_SCANCODE_UP && recalled_ > 0) {
        --recalled_;
    } else if (key == SDL_SCANCODE_DOWN && recalled_ < earlier_.size()) {
        ++recalled_;
    } else {
        return;
    }
    Ui::stop_typing();
    typed_ = recalled_ < earlier_.size() ? earlier_[recalled_] : "";
    wants_focus_ = true;
}

void ConsoleDialog::draw() {
    Client& client = battle_.client;
    Ui& ui = client.ui;
    Rect box = framed(ui, ui.screen().cut_bottom(console_height).inset(8, 4));
    Rect row = box.cut_bottom(34, 6);
    if (client.text_button(row.cut_right(120, 8), "console.close", "close")) close();
    if (client.text_button(row.cut_right(170, 8), "console.run_file", "folder"))
        client.open<FilePicker>(Message("console.run_file"), std::vector<std::string>{".lua"},
                                [&battle = battle_](const Path& file) {
                                    battle.extras.script = file;
                                    battle.scripts.start_afresh(battle.session, file);
                                });
    if (std::exchange(wants_focus_, false)) Ui::type_in_next();
    text_field(ui, "console.line", row, typed_, client.text("console.hint"));
    take_keys();

    const std::deque<std::string>& lines = battle_.scripts.lines();
    if (lines.empty()) ui.paragraph(box, client.text("console.intro"), Font::small, palette::dim);
    for (std::size_t left = lines.size(); left > 0; --left) {
        const std::string& line = lines[left - 1];
        const float height = ui.height_of(line, Font::small, box.width);
        if (height > box.height) break;
        ui.paragraph(box.cut_bottom(height, 2), line, Font::small,
                     line.starts_with("> ") ? palette::dim : palette::text);
    }
}

}  // namespace ww
