#include "game/ui/editor/editor_screen.hpp"

#include "engine/core/change.hpp"
#include "engine/core/text.hpp"
#include "game/ui/battle/battle_screen.hpp"
#include "game/ui/menus/question_dialog.hpp"
#include "game/view/map_export.hpp"

namespace ww {
namespace {

constexpr std::array<std::string_view, 4> tab_names{"text", "map", "waves", "report"};
/// During a long run of edits the draft is still written this often.
constexpr int most_polls_between_drafts = 10;

}  // namespace

void EditorScreen::update(double seconds, bool on_top) {
    on_top_ = on_top;
    if (!on_top) return;
    editor_.client.mixer.play_music("menu");
    board_.update(editor_, seconds);
}

double EditorScreen::rest_seconds() const {
    const bool moving = (board_.has_walking_creeps() && editor_.client.has_focus) || board_.is_catching_up() ||
                        editor_.camera.is_moving();
    return on_top_ && moving ? 0 : until_input;
}

bool EditorScreen::poll() {
    const bool at_rest = !note_change(polled_revision_, editor_.document.revision());
    if (at_rest || ++polls_since_draft_ >= most_polls_between_drafts) {
        polls_since_draft_ = 0;
        editor_.keep_draft();
    }
    const bool files_changed = editor_.poll_files();
    return report_pane_.poll() || files_changed;
}

bool EditorScreen::take_dropped_file(const Path& file) {
    if (!has_extension(to_utf8(file), image_extensions)) return false;
    import_picture(editor_, file);
    return true;
}

void EditorScreen::draw() {
    Ui& ui = editor_.client.ui;
    // Each click begins a step of its own; what is dragged or typed after it joins that step.
    if (Ui::mouse_went_down()) editor_.document.end_step();
    Rect board = ui.screen();
    const Rect top = board.cut_top(58);
    const Rect side = board.cut_right(350);
    const Rect strip = board.cut_left(84);
    const Rect bottom = board.cut_bottom(46);
    for (const Rect bar : {top, side, strip, bottom}) ui.fill(bar, palette::window);
    ui.outline(board.inset(-1), palette::line);
    draw_bar(top.inset(10));
    tools().draw_strip(editor_, strip.inset(8, 0));
    draw_board(board);
    tools().draw_bar(editor_, bottom.inset(6, 4));
    draw_side(side.inset(8, 0));
}

void EditorScreen::draw_history_buttons(Rect& box) {
    Client& client = editor_.client;
    const std::string_view undo = editor_.document.undo_name();
    const std::string_view redo = editor_.document.redo_name();
    const auto named = [&](std::string_view step) { return Tooltip{{}, step.empty() ? "" : client.text(step)}; };
    const Button redo_button{.icon = "redo", .look = Look::quiet, .enabled = !redo.empty(), .tip = named(redo)};
    const Button undo_button{.icon = "undo", .look = Look::quiet, .enabled = !undo.empty(), .tip = named(undo)};
    if (client.action_button(box.cut_right(36, 2), Action::redo, redo_button)) editor_.redo();
    if (client.action_button(box.cut_right(36, 8), Action::undo, undo_button)) editor_.undo();
}

void EditorScreen::draw_bar(Rect box) {
    Client& client = editor_.client;
    Ui& ui = client.ui;
    const bool valid = editor_.stage() != nullptr;
    if (client.action_button(box.cut_left(42, 12), Action::back, {.icon = "back"})) leave();
    if (client.action_button(
            box.cut_right(100, 6), Action::test_map,
            {.label = client.text("editor.test"), .icon = "play", .look = Look::primary, .enabled = valid}))
        test();
    if (client.pressed(Action::test_map)) client.notify(Message("editor.mend_first"), true);
    const std::int64_t last_wave = valid ? editor_.stage()->wave_count() : test_wave_;
    number_field(ui, "editor.test_wave", box.cut_right(44, 6).inset(0, 4), test_wave_, 1, last_wave);
    ui.label(box.cut_right(70, 12), client.text("editor.from_wave"), Font::small, palette::dim, Align::right);
    if (client.text_button(box.cut_right(104, 6), "editor.report", "chart", Look::plain, valid)) {
        tab_ = Tab::report;
        report_pane_.start(editor_);
    }
    if (client.text_button(box.cut_right(104, 6), "editor.export", "export", Look::plain, valid)) offer_exports();
    if (client.action_button(box.cut_right(104, 12), Action::save_map,
                             {.label = client.text("editor.save"), .icon = "save"}))
        editor_.save();
    draw_history_buttons(box);
    const auto view_toggle = [&](const std::string& key, std::string_view icon, bool& on) {
        if (button(ui, box.cut_right(36, 2),
                   {.id = key, .icon = icon, .look = on ? Look::chosen : Look::quiet, .tip = {client.text(key)}}))
            on = !on;
    };
    if (editor_.map().mode == Mode::classic) view_toggle("editor.layout", "map", board_.shows_layout);
    view_toggle("editor.creeps", "ghost", board_.shows_creeps);
    ui.label(box.cut_top(22), editor_.map().name, Font::bold);
    const bool unsaved = editor_.has_unsaved_work();
    ui.label(box, unsaved ? client.text("editor.unsaved") : to_utf8(editor_.home.file().filename()), Font::small,
             unsaved ? palette::gold : palette::dim);
}

void EditorScreen::draw_board(Rect box) {
    Client& client = editor_.client;
    if (editor_.in_conflict && button(client.ui, box.inset(10).cut_top(34).middle(420, 34),
                                      {.id = "editor.changed_outside",
                                       .label = client.text("editor.changed_outside"),
                                       .icon = "warning",
                                       .look = Look::primary}))
        editor_.ask_about_conflict();
    if (board_.shows_layout) return board_.draw_seating(editor_, box);
    // One cell more all round, where routes may enter and leave.
    editor_.camera.steer(
        client, Rect{0, 0, to_float(editor_.map().width()), to_float(editor_.map().height())}.inset(-1.05F), box);
    editor_.camera.pan_by_keys(client);
    editor_.camera.draw_minimap(
        client, editor_.map(), [&] { return board_.overview(client.graphics); }, nullptr);
    tools().use(editor_, box);
    board_.draw(
        editor_, [&] { tools().draw_marks(editor_); }, tab_ == Tab::report ? report_pane_.heat(editor_) : nullptr);
}

void EditorScreen::draw_side(Rect box) {
    Client& client = editor_.client;
    box.cut_bottom(8);
    const std::size_t problems = editor_.is_blank() ? 0 : editor_.document.diagnostics().all().size();
    const float list_height = problems == 0 ? 38 : 12 + 52 * std::min(2.5F, to_float(problems));
    if (draw_problem_list(editor_, card(client.ui, box.cut_bottom(list_height, 8), 6).inset(problems == 0 ? 6 : 0, 0)))
        tab_ = Tab::text;
    box = card(client.ui, box, 8);
    client.choose("tab", box.cut_top(32, 8), tab_names, tab_);
    switch (tab_) {
        case Tab::text: text_pane_.draw(editor_, box); break;
        case Tab::map: draw_map_pane(editor_, box.inset(4, 2)); break;
        case Tab::waves: wave_pane_.draw(editor_, box.inset(4, 2)); break;
        case Tab::report: report_pane_.draw(editor_, box.inset(4, 2)); break;
    }
}

void EditorScreen::test() {
    Ui::stop_typing();
    editor_.keep_draft();
    // The editor goes on watching the files under the battle, and hands on what it takes in.
    MapFeed feed = [&document = editor_.document,
                    seen = editor_.document.revision()]() mutable -> std::optional<LoadedMap> {
        if (!note_change(seen, document.revision())) return std::nullopt;
        return LoadedMap{.map = document.diagnostics().has_errors() ? nullptr : document.map(),
                         .draft = document.map(),
                         .diagnostics = document.diagnostics()};
    };
    const MatchOptions options{.difficulty = editor_.client.settings.difficulty,
                               .test_play = true,
                               .skipped_waves = static_cast<std::int32_t>(test_wave_ - 1),
                               .hero = editor_.client.chosen_hero(*editor_.stage())};
    editor_.client.open<BattleScreen>(Session(editor_.stage(), options, Category::casual),
                                      BattleExtras{.map_feed = std::move(feed), .from_editor = true});
}

void EditorScreen::offer_exports() {
    Client& client = editor_.client;
    const std::shared_ptr<const Map> map = editor_.document.map();
    const auto exporter = [&client, map](const std::string& ending,
                                         const std::function<Result<std::string>(const std::string&)>& make) {
        return [&client, map, ending, make] {
            const Path file =
                unused_path(client.game.user.exports() / path_from_utf8(safe_file_name(map->name) + ending));
            const Result<std::string> bytes = make(to_utf8(file.stem()));
            if (!bytes) return client.notify(bytes.error(), true);
            if (client.export_file(file, *bytes)) client.notify(Message("notice.exported", to_utf8(file)));
        };
    };
    client.open<QuestionDialog>(
        Message(map->mode == Mode::classic ? "editor.export_question" : "editor.export_own_question"),
        std::vector<Answer>{{"editor.export_zip", exporter(".zip",
                                                           [&client, map](const std::string& name) {
                                                               return export_zip(map, name, client.game.tables,
                                                                                 client.graphics.images);
                                                           })},
                            {"editor.export_grid",
                             exporter("-grid.png", [map](const std::string& /*name*/) { return export_grid(*map); })},
                            {"editor.export_folder", [&client] { client.show_folder(client.game.user.exports()); }},
                            {"button.cancel", {}}});
}

void EditorScreen::leave() {
    if (!editor_.has_unsaved_work()) return close();
    const auto discard = [this] {
        editor_.drop_draft();
        close();
    };
    editor_.client.open<QuestionDialog>(
        Message("editor.leave_question", editor_.map().name),
        std::vector<Answer>{{"editor.save", [this] { editor_.save([this] { close(); }); }},
                            {"editor.discard", discard},
                            {"button.cancel", {}}});
}

void EditorScreen::describe(Json& state) const {
    state.set("editor", Json::object({{"text", editor_.document.source().text},
                                      {"errors", editor_.document.diagnostics().error_count()},
                                      {"warnings", editor_.document.diagnostics().warning_count()},
                                      {"marked_line", editor_.marked_line},
                                      {"unsaved", editor_.has_unsaved_work()},
                                      {"conflict", editor_.in_conflict}}));
    editor_.camera.describe(state);
    report_pane_.describe(state);
}

}  // namespace ww
