#include "game/ui/editor/text_pane.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "engine/core/change.hpp"
#include "game/ui/kit/imgui_types.hpp"

namespace ww {
namespace {

constexpr float gutter_width = 42;
constexpr float text_padding = 6;

int note_cursor(ImGuiInputTextCallbackData* field) {
    *static_cast<int*>(field->UserData) = field->CursorPos;
    return 0;
}

Color color_of(const Ui& ui, Severity severity) {
    return severity == Severity::error ? ui.signals().bad : palette::gold;
}

/// `scroll` and `line_height` are in points.
void draw_gutter(const Editor& editor, Rect box, float scroll, float line_height, int line_count) {
    const Ui& ui = editor.client.ui;
    const Rect pixels = ui.to_pixels(box);
    const auto row_of = [&](int line) {
        return Rect{box.x, box.y + text_padding + to_float(line - 1) * line_height - scroll, box.width, line_height};
    };
    const int first = std::max(1, floor_int(scroll / line_height));
    const int last = std::min(line_count, first + floor_int(box.height / line_height) + 2);
    ImGui::PushClipRect(to_imgui(pixels.corner()), to_imgui(pixels.far_corner()), true);
    if (editor.marked_line > 0) ui.fill(row_of(editor.marked_line), palette::line);
    for (const Diagnostic& note : editor.document.diagnostics().all())
        if (note.where.line >= first && note.where.line <= last && !editor.is_blank())
            ui.fill(row_of(note.where.line), color_of(ui, note.severity).faded(0.24F));
    for (int line = first; line <= last; ++line)
        ui.label(row_of(line).cut_left(gutter_width - 4), std::to_string(line), Font::small, palette::dim.faded(0.7F),
                 Align::right);
    ImGui::PopClipRect();
}

}  // namespace

void TextPane::draw(Editor& editor, Rect box) {
    Ui& ui = editor.client.ui;
    if (note_change(revision_, editor.document.revision())) {
        const std::optional<std::string> encoded = ui.field_codec.encode(editor.document.source().text);
        is_read_only_ = !encoded;
        text_ = encoded ? *encoded : valid_utf8(editor.document.source().text);
    }
    if (is_read_only_)
        box.cut_top(ui.paragraph(box, editor.client.text("editor.text_read_only"), Font::small, ui.signals().bad), 6);
    ui.fill(box, palette::window, 8);
    Rect field = box;
    field.cut_left(gutter_width);
    ui.place_next("editor.text", field);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {text_padding * ui.scale(), text_padding * ui.scale()});
    // A grid's rows must line up.
    ImGui::PushFont(ui.font(editor.map().mode == Mode::classic ? Font::body : Font::even));
    int cursor = cursor_;
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackAlways |
                                      ImGuiInputTextFlags_AllowTabInput |
                                      (is_read_only_ ? ImGuiInputTextFlags_ReadOnly : 0);
    // Escape would put back the text as it was when the field was clicked.
    if (editor.client.key && editor.client.key->key == SDL_SCANCODE_ESCAPE && Ui::is_typing()) Ui::stop_typing();
    const bool typed =
        ImGui::InputTextMultiline("##text", &text_, to_imgui(ui.to_pixels(field).size()), flags, note_cursor, &cursor);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (typed) {
        editor.document.change_text("edit.typing", ui.field_codec.decode(text_));
        revision_ = editor.document.revision();
    }
    if (note_change(cursor_, cursor)) {
        const int line = 1 + static_cast<int>(std::ranges::count(
                                 std::string_view(text_).substr(0, static_cast<std::size_t>(cursor)), '\n'));
        if (line != editor.marked_line) editor.document.end_step();
        editor.go_to_line(line);
        editor.line_to_show.reset();
    }

    // ImGui has no public way to a text field's scroll position.
    ImGuiWindow* scroller = ImGui::GetCurrentWindow()->DC.ChildWindows.back();
    const float line_pixels = ImGui::GetFontSize();
    ImGui::PopFont();
    if (const auto line = std::exchange(editor.line_to_show, std::nullopt))
        ImGui::SetScrollY(scroller, to_float(*line) * line_pixels - scroller->Size.y / 2);
    draw_gutter(editor, box, scroller->Scroll.y / ui.scale(), line_pixels / ui.scale(),
                1 + static_cast<int>(std::ranges::count(text_, '\n')));
}

bool draw_problem_list(Editor& editor, Rect box) {
    Ui& ui = editor.client.ui;
    const Catalogue& text = editor.client.text;
    const std::vector<Diagnostic>& problems = editor.document.diagnostics().all();
    if (const auto fault = editor.home.options_fault()) {
        const Rect row = box.cut_top(26);
        ui.label(row, text("editor.options_fault"), Font::small, ui.signals().bad);
        if (ui.is_live() && row.contains(ui.mouse())) ui.show({{}, text.describe(*fault)});
        if (problems.empty()) return false;
    }
    if (problems.empty() || editor.is_blank()) {
        const bool blank = editor.is_blank();
        ui.icon(box.cut_left(18, 8), blank ? "icons/route" : "icons/check", blank ? palette::gold : ui.signals().good);
        ui.label(
            box,
            blank ? text("editor.begin")
                  : text(editor.map().mode == Mode::classic ? "editor.valid" : "editor.valid_layout",
                         editor.map().segments.size(), std::ranges::count(editor.map().cells.values(), CellUse::free)),
            Font::small);
        return false;
    }
    bool clicked = false;
    scrolling_rows(ui, "problems", box, problems.size(), 52, [&](std::size_t index, Rect row) {
        const Diagnostic& note = problems[index];
        if (button(ui, row, {.id = "problem." + std::to_string(index), .look = Look::quiet})) {
            editor.go_to_line(note.where.line);
            clicked = true;
        }
        row = row.inset(4, 3);
        ui.label(row.cut_left(34, 6).cut_top(15), note.where.line > 0 ? std::to_string(note.where.line) : "!",
                 Font::caption, color_of(ui, note.severity), Align::right);
        ui.paragraph(row,
                     (note.where.path.empty() || note.where.path.starts_with("grid") ? "" : note.where.path + ": ") +
                         text.say(note.message),
                     Font::small);
    });
    return clicked;
}

}  // namespace ww
