#include "game/ui/editor/editor.hpp"

#include "engine/core/change.hpp"
#include "engine/core/text.hpp"
#include "game/map/formats/creeptd_line.hpp"
#include "game/ui/menus/question_dialog.hpp"

namespace ww {

Editor::Editor(Client& owner, MapHome first_home)
    : client(owner),
      home(std::move(first_home)),
      document(home.stored(), client.game.tables),
      draft_file_(client.game.user.drafts()) {}

const SharedStage& Editor::stage() {
    if (note_change(stage_revision_, document.revision()))
        stage_ = document.diagnostics().has_errors()
                     ? nullptr
                     : std::make_shared<const Stage>(document.map(), client.game.tables);
    return stage_;
}

void Editor::go_to_line(int line) {
    line_to_show = marked_line = line;
    const std::vector<std::string_view> lines = split_lines(map().text);
    if (line < 1 || line > std::ssize(lines) || map().mode != Mode::classic) return;
    const MapLine parsed = parse_map_line(lines[static_cast<std::size_t>(line - 1)]);
    chosen_cell = parsed.kind == LineKind::segment || parsed.kind == LineKind::blocked ? std::optional(parsed.cell)
                                                                                       : std::nullopt;
    if (chosen_cell && !camera.camera().visible().contains(middle_of(parsed.cell)))
        camera.look_at(middle_of(parsed.cell));
}

void Editor::choose_cell(Cell cell) {
    chosen_cell = cell;
    marked_line = 0;
    const auto segment = std::ranges::find(map().segments, cell, &Segment::cell);
    if (segment != map().segments.end()) line_to_show = marked_line = segment->line;
}

void Editor::undo() {
    Ui::stop_typing();
    document.undo();
}

void Editor::redo() {
    Ui::stop_typing();
    document.redo();
}

bool Editor::poll_files() {
    const bool had_unsaved_work = document.source() != home.stored();
    const std::optional<LoadedMap> changed = home.poll();
    if (changed) take_outside_change(*changed, had_unsaved_work);
    return changed.has_value();
}

void Editor::take_outside_change(const LoadedMap& loaded, bool had_unsaved_work) {
    if (!loaded.draft) {
        in_conflict = true;
        return client.notify(Message("editor.file_unreadable", client.text.describe(loaded.diagnostics.first_error())),
                             true);
    }
    if (loaded.options_fault)
        client.notify(Message("editor.file_unreadable", client.text.describe(*loaded.options_fault)), true);
    in_conflict = had_unsaved_work && document.source() != home.stored();
    if (in_conflict) return;
    Ui::stop_typing();
    document.end_step();
    document.change("edit.outside", home.stored());
    document.end_step();
}

void Editor::save(const std::function<void()>& then) {
    const bool had_unsaved_work = document.source() != home.stored();
    if (const auto changed = home.look_now()) take_outside_change(*changed, had_unsaved_work);
    if (in_conflict) return ask_about_conflict(then);
    write(then);
}

void Editor::write(const std::function<void()>& then) {
    if (!client.report(home.save(document.source()))) return;
    in_conflict = false;
    drop_draft();
    is_storing_ = true;
    client.confirm_stored(Message("editor.saved", to_utf8(home.file())),
                          [this, then, lifetime = std::weak_ptr(lifetime_)] {
                              if (lifetime.expired()) return;
                              is_storing_ = false;
                              if (then) then();
                          });
}

void Editor::ask_about_conflict(const std::function<void()>& after_saving) {
    const auto keep_both = [this, after_saving] {
        home.forget_file();
        write(after_saving);
    };
    const auto take_theirs = [this] {
        in_conflict = false;
        document.end_step();
        document.change("edit.outside", home.stored());
    };
    client.open<QuestionDialog>(Message("editor.conflict", to_utf8(home.file().filename())),
                                std::vector<Answer>{{"editor.keep_both", keep_both},
                                                    {"editor.take_theirs", take_theirs},
                                                    {"editor.overwrite", [this, after_saving] { write(after_saving); }},
                                                    {"button.cancel", {}}});
}

void Editor::keep_draft() {
    const bool is_changed = note_change(draft_revision_, document.revision());
    if ((!is_changed && draft_file_.is_intact()) || !client.services.keeps_user_data) return;
    if (!has_unsaved_work()) return drop_draft();
    MapSource source = document.source();
    if (source.mode != Mode::classic) source.options.name = map().name;
    const Hash stored_text = in_conflict ? 0 : hash_of(home.stored().text);
    client.report(draft_file_.write({source, home.file(), home.entry(), stored_text}, client.game.tables));
}

void Editor::drop_draft() {
    draft_revision_ = document.revision();
    draft_file_.remove();
}

}  // namespace ww
