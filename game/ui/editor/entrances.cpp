#include "game/ui/editor/entrances.hpp"

#include "game/map/formats/waveward.hpp"
#include "game/ui/editor/editor_screen.hpp"
#include "game/ui/menus/browser_screen.hpp"
#include "game/ui/menus/file_picker.hpp"
#include "game/ui/menus/problems_dialog.hpp"
#include "game/ui/opening.hpp"
#include "game/workshop/draft.hpp"
#include "game/workshop/map_edits.hpp"

namespace ww {
namespace {

MapSource blank_source(const Client& client, Mode mode) {
    if (mode != Mode::classic)
        return MapSource::of(blank_map(mode == Mode::maze ? Cell{24, 15} : Cell{26, 16}, client.text("editor.new_name"),
                                       *client.game.tables[mode]),
                             client.game.tables);
    MapSource source{blank_map_text({16, 16}), {}, nullptr};
    source.options.name = client.text("editor.new_name");
    return source;
}

void restore(Client& client, const Path& draft_file, const Draft& draft) {
    const LoadedMap loaded = draft.file.empty() ? LoadedMap{} : reload_map(draft.file, draft.entry, client.game.tables);
    const bool has_file = loaded.draft && loaded.entry == draft.entry;
    auto screen = std::make_unique<EditorScreen>(
        client,
        has_file ? MapHome(client.game, loaded) : MapHome(client.game, blank_source(client, draft.source.mode)));
    Editor& editor = screen->editor();
    if (auto adopted = DraftFile::adopt(draft_file)) editor.adopt_draft(std::move(*adopted));
    editor.in_conflict = has_file && hash_of(editor.home.stored().text) != draft.stored_text_hash;
    editor.document.change("edit.restored", draft.source);
    client.opening.push_back(std::move(screen));
}

void edit_file(Client& client, const Path& file) {
    Launch launch;
    launch.file = to_utf8(file);
    launch.edit = true;
    open_launch(client, launch);
}

}  // namespace

void open_new_map(Client& client, Mode mode) {
    client.open<EditorScreen>(MapHome(client.game, blank_source(client, mode)));
}

void open_workshop(Client& client) {
    const auto pick = [&client] {
        client.open<FilePicker>(Message("editor.open"), map_file_endings(),
                                [&client](const Path& file) { edit_file(client, file); });
    };
    const auto ask_for_mode = [&client] {
        client.open<QuestionDialog>(
            Message("editor.which_mode"),
            std::vector<Answer>{{"mode.classic", [&client] { open_new_map(client, Mode::classic); }},
                                {"mode.maze", [&client] { open_new_map(client, Mode::maze); }},
                                {"mode.road", [&client] { open_new_map(client, Mode::road); }}});
    };
    std::vector<Answer> answers{{"editor.new", ask_for_mode},
                                {"editor.from_browser", [&client] { client.open<BrowserScreen>(); }},
                                {"editor.open", pick}};
    if (!list_abandoned_drafts(client.game.user).empty())
        answers.push_back({"editor.drafts", [&client] { offer_draft(client); }});
    client.open<QuestionDialog>(Message("editor.which"), std::move(answers));
}

void open_editor(Client& client, const LoadedMap& loaded) { client.open<EditorScreen>(MapHome(client.game, loaded)); }

void offer_draft(Client& client) {
    for (const Path& file : list_abandoned_drafts(client.game.user)) {
        Diagnostics problems;
        const auto draft = read_draft(file, client.game, problems);
        if (!draft) {
            client.notify(Message("editor.file_unreadable", client.text.describe(problems.first_error())), true);
            continue;
        }
        client.open<QuestionDialog>(
            Message("editor.draft_question", draft->source.options.name),
            std::vector<Answer>{{"editor.restore", [&client, file, draft] { restore(client, file, *draft); }},
                                {"editor.later", {}},
                                {"editor.discard", [file] {
                                     if (auto adopted = DraftFile::adopt(file)) adopted->remove();
                                 }}});
        return;
    }
}

}  // namespace ww
