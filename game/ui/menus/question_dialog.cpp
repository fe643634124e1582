#include "game/ui/menus/question_dialog.hpp"

namespace ww {

void QuestionDialog::draw() {
    const float width = std::max(560.0F, 175 * to_float(answers_.size()) + 44);
    Ui& ui = client_.ui;
    const std::string question = client_.text.say(question_);
    Rect box = dialog(ui, width, ui.height_of(question, Font::bold, width - 44) + 110);
    const Rect buttons = box.cut_bottom(42);
    ui.paragraph(box, question, Font::bold);
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        if (!client_.text_button(buttons.column(index, answers_.size(), 10), answers_[index].label, {},
                                 index == 0 ? Look::primary : Look::plain))
            continue;
        close();
        if (answers_[index].act) answers_[index].act();
    }
    if (client_.pressed(Action::back)) close();
}

}  // namespace ww
