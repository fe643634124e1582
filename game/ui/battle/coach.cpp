#include "game/ui/battle/coach.hpp"

#include "engine/core/change.hpp"
#include "game/ui/battle/board_cursor.hpp"

namespace ww {

void Coach::sync_with_session(Battle& battle) {
    Session& session = battle.session;
    if (note_change(run_, session.log().id) && step() != nullptr)
        step_ = static_cast<std::size_t>(session.log().lesson.step_index);
    while (step() != nullptr && step()->is_done != nullptr && step()->is_done(battle)) ++step_;
    session.set_lesson(step() != nullptr ? LessonPosition{std::string(lesson_->name), static_cast<std::int32_t>(step_)}
                                         : LessonPosition{});
}

void Coach::draw_strip(Battle& battle, Rect& board) {
    sync_with_session(battle);
    if (step() == nullptr) return;
    Client& client = battle.client;
    Ui& ui = client.ui;
    Rect strip = board.cut_top(78, 6);
    strip = strip.inset(4, 0).moved(4, 0);
    ui.fill(strip, palette::raised, 10);
    ui.outline(strip, palette::frost, 10);
    strip = strip.inset(10, 6);

    Rect mark = strip.cut_left(38, 10).middle(38, 46);
    ui.icon(mark.cut_top(26, 3), "icons/bulb", palette::frost);
    ui.label(mark, client.text("lesson.count", step_ + 1, lesson_->steps.size()), Font::small, palette::dim,
             Align::centre);

    const bool last = step_ + 1 == lesson_->steps.size();
    Rect buttons = strip.cut_right(104, 12).middle(104, last ? 30 : 62);
    const std::array<Action, 2>& actions = step()->actions;
    const std::string words =
        client.text("lesson." + std::string(step()->name), client.settings.keys[actions[0]].label(),
                    client.settings.keys[actions[1]].label());
    const Font font = ui.height_of(words, Font::body, strip.width) <= strip.height ? Font::body : Font::small;
    ui.paragraph(strip.middle(strip.width, std::min(strip.height, ui.height_of(words, font, strip.width))), words,
                 font);

    const std::size_t before = step_;
    if (button(
            ui, buttons.cut_top(30, 4),
            {.id = "lesson.next", .label = client.text(last ? "lesson.done" : "lesson.next"), .look = Look::primary}))
        ++step_;
    if (ui.is_live()) ui.focus.mark_last(KeyFocus::Claim::prompt);
    if (!last && client.text_button(buttons, "lesson.skip", {}, Look::quiet)) step_ = lesson_->steps.size();
    if (step_ != before) ui.focus.move_to(std::string(board_control));
    // Whoever has got as far as the first wave is not taught this again.
    if (step() == nullptr || battle.session.board().waves.begun) note_lesson_done(client.settings, lesson_->name);
}

std::optional<Cell> Coach::site(const Battle& battle) const {
    if (step() == nullptr || step()->sites == nullptr) return std::nullopt;
    for (const Cell cell : step()->sites(*battle.match().stage->map))
        if (battle.session.board().tower_at(cell) == nullptr) return cell;
    return std::nullopt;
}

void Coach::point_out(Ui& ui) const {
    const KeyFocus::Control* control = step() != nullptr && ui.is_live() ? ui.focus.find(step()->control) : nullptr;
    if (control == nullptr || !control->in_sight) return;
    ui.on_top_of_all([&] {
        ui.outline(control->box.inset(-5), palette::frost.faded(0.35F), 13, 5);
        ui.outline(control->box.inset(-3), palette::frost, 11, 3);
    });
}

}  // namespace ww
