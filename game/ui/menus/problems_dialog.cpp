#include "game/ui/menus/problems_dialog.hpp"

#include "engine/core/text.hpp"

namespace ww {

ProblemsDialog::ProblemsDialog(Client& client, Message title, const Diagnostics& problems, std::string_view source,
                               std::optional<Answer> remedy)
    : client_(client), title_(std::move(title)), remedy_(std::move(remedy)) {
    const std::vector<std::string_view> lines = split_lines(source);
    for (const Diagnostic& note : problems.all()) {
        const auto line = static_cast<std::size_t>(note.where.line);
        const std::string file = to_utf8(path_from_utf8(note.where.file).filename());
        const bool in_source = line > 0 && line <= lines.size() && !file.ends_with(".json");
        rows_.push_back({note.severity == Severity::error,
                         line > 0 ? client.text("problems.line", file, line) : file + "  " + note.where.path,
                         client.text.say(note.message), in_source ? excerpt(lines[line - 1]) : ""});
    }
    std::ranges::stable_partition(rows_, &Row::is_error);
}

void ProblemsDialog::draw() {
    constexpr float row_height = 72;
    Ui& ui = client_.ui;
    Rect box = dialog(ui, 760, 150 + row_height * to_float(std::min<std::size_t>(rows_.size(), 6)));
    ui.label(box.cut_top(30, 14), client_.text.say(title_), Font::heading);
    Rect buttons = box.cut_bottom(42, 12);
    scrolling_rows(ui, "problems", box, rows_.size(), row_height, [&](std::size_t index, Rect row) {
        const Row& problem = rows_[index];
        const Color color = problem.is_error ? client_.ui.signals().bad : palette::gold;
        row.cut_bottom(6);
        ui.fill(row, palette::window, 8);
        row = row.inset(10, 6);
        ui.icon(row.cut_left(18, 10).cut_top(20), problem.is_error ? "icons/block" : "icons/warning", color);
        Rect header = row.cut_top(20, 1);
        header.cut_left(ui.label(header, problem.where, Font::caption, color), 14);
        ui.label(header, problem.source_line, Font::small, palette::dim);
        ui.paragraph(row, problem.message, Font::small);
    });
    if (client_.text_button(buttons.cut_right(140, 10), "button.close", {}, Look::primary) ||
        client_.pressed(Action::back))
        close();
    if (remedy_ && client_.text_button(buttons.cut_right(230), remedy_->label, "pencil")) {
        close();
        remedy_->act();
    }
}

void ProblemsDialog::describe(Json& state) const {
    Json problems = Json::list();
    for (const Row& row : rows_) problems.push(row.where + ": " + row.message);
    state.set("problems", problems);
}

}  // namespace ww
