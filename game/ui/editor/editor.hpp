#pragma once

#include <optional>
#include <string>

#include "game/ui/board_camera.hpp"
#include "game/workshop/document.hpp"
#include "game/workshop/draft.hpp"
#include "game/workshop/map_home.hpp"

namespace ww {

/// A document in the window, with where it is stored and what the map maker is looking at. The editor's panels read
/// this and act through it.
class Editor {
public:
    Editor(Client& owner, MapHome first_home);

    Client& client;
    MapHome home;
    Document document;
    BoardCamera camera;

    std::optional<Cell> chosen_cell;
    /// The line that the text should scroll to, from 1.
    std::optional<int> line_to_show;
    int marked_line = 0;
    /// Another program has changed the files while there was unsaved work here.
    bool in_conflict = false;

    const Map& map() const { return *document.map(); }
    /// A Classic map before its first route, whose errors would only scold.
    bool is_blank() const { return map().mode == Mode::classic && map().segments.empty(); }
    /// Null while the map has errors.
    const SharedStage& stage();
    bool has_unsaved_work() const { return in_conflict || is_storing_ || document.source() != home.stored(); }

    /// Shows a line in the text, and its cell on the board.
    void go_to_line(int line);
    void choose_cell(Cell cell);
    void undo();
    void redo();

    /// Takes in what another program has written, unless that would cover unsaved work. True if anything changed.
    bool poll_files();
    /// Asks first if it would write over another program's change. `then` follows a save that worked.
    void save(const std::function<void()>& then = {});
    void ask_about_conflict(const std::function<void()>& after_saving = {});
    /// Keeps unsaved work in a draft, and removes the draft once there is none.
    void keep_draft();
    void drop_draft();
    void adopt_draft(DraftFile file) { draft_file_ = std::move(file); }

private:
    void take_outside_change(const LoadedMap& loaded, bool had_unsaved_work);
    void write(const std::function<void()>& then);

    SharedStage stage_;
    std::uint64_t stage_revision_ = 0;
    /// The last save has been written, but the platform has not confirmed that it is stored.
    bool is_storing_ = false;
    /// Expires with the editor, for callbacks that may outlive it.
    std::shared_ptr<void> lifetime_ = std::make_shared<bool>();
    DraftFile draft_file_;
    std::uint64_t draft_revision_ = 0;
};

}  // namespace ww
