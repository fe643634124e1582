#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/audio/mixer.hpp"
#include "game/run/livesplit.hpp"
#include "game/run/save_store.hpp"
#include "game/ui/kit/widgets.hpp"
#include "game/ui/log.hpp"
#include "game/ui/notices.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/settings.hpp"

namespace ww {

/// What only the platform can do.
struct Services {
    /// False for screenshots and benchmarks, which neither read the user's settings nor store their matches.
    bool keeps_user_data = true;
    Mixer::Output sound = Mixer::Output::none;
    /// To a port on this machine.
    std::function<std::unique_ptr<LineLink>(int port)> open_link;
    std::function<Result<>(const Path& folder)> show_folder;
    /// Only in a web page, where the game's files are out of the user's reach.
    std::function<void(const Path& file)> download;
    /// The answer comes as a dropped file. `endings` is like `.map,.zip`.
    std::function<void(const std::string& endings)> ask_for_file;
    /// Only where a written file is stored later, and may fail to be. Calls `on_done` once everything written so far
    /// is stored, or has failed.
    std::function<void(std::function<void(const Result<>&)> on_done)> wait_until_stored;
    /// How often a running match is saved.
    double autosave_interval_seconds = 5;
    Path home;
    /// Left out of bug reports, as `home` is.
    std::string user_name;
    /// The system's, best first, as codes like `de` and `pt_br`.
    std::vector<std::string> languages;
};

/// All that the screens share.
struct Client {
    const Installation stock;
    /// With the packs and the language that are in use. `Wardrobe` keeps it so.
    Installation game;
    /// Rises when the sprites have changed, for whatever keeps pictures made of them.
    int look_version = 0;
    Log log;
    const Catalogue& text = game.text;
    Display& display;
    Services services;
    Diagnostics start_up_problems;
    SettingsFile settings_file;
    Settings& settings = settings_file.values;
    Graphics graphics;
    Ui ui;
    Mixer mixer;
    SaveStore saves;
    /// Null unless the settings ask for it.
    std::unique_ptr<LineLink> livesplit;
    /// Outlives a battle, so that a run which is left and continued stays one attempt.
    LiveSplitFeed livesplit_feed;

    Path picker_folder = services.home;
    bool has_focus = true;
    bool wants_to_quit = false;
    bool wants_bug_report = false;
    /// The key that went down in this frame. A frame has at most one.
    std::optional<KeyChord> key;
    bool key_is_repeat = false;
    SDL_Scancode key_let_go = SDL_SCANCODE_UNKNOWN;
    Notices notices;
    /// Screens that go on the stack at the end of the frame.
    std::vector<std::unique_ptr<Screen>> opening;

    Client(Installation installation, Display& target, Services platform);

    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        opening.push_back(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }

    /// Whether the action's key was pressed for the screen being drawn. The first to ask uses it up.
    bool pressed(Action action);
    bool held(Action action) const;
    /// What this frame's key asks of the keyboard's focus.
    Steering steering() const;
    /// The action's name and key.
    Tooltip tip(Action action, std::string body = {}) const;
    /// A button that shows an action's key and answers to it.
    bool action_button(Rect box, Action action, Button spec);
    /// A button whose label is a catalogue line, and whose id is that line's key.
    bool text_button(Rect box, const std::string& key_in_catalogue, std::string_view icon = {}, Look look = Look::plain,
                     bool enabled = true);
    /// One choice for each of `names`, labelled by the line `PREFIX.NAME` and explained by `PREFIX.NAME.help`.
    template <class Enum>
    bool choose(const std::string& prefix, Rect box, std::span<const std::string_view> names, Enum& value,
                std::size_t per_row = 0) {
        const auto clicked =
            segmented(ui, prefix, box, choices(prefix, names), static_cast<std::size_t>(value), per_row);
        if (clicked) value = static_cast<Enum>(*clicked);
        return clicked.has_value();
    }
    std::vector<Choice> choices(const std::string& prefix, std::span<const std::string_view> names) const;
    /// Fills the screen, with a bar that holds a way back and a title. Returns the rest of the bar, and the room below.
    std::pair<Rect, Rect> page(Screen& screen, std::string_view title);

    void notify(const Message& message, bool is_problem = false);
    /// Tells the player if it failed, and returns whether it worked.
    bool report(const Result<>& outcome);
    /// In a web page it is downloaded as a ZIP.
    void show_folder(const Path& folder);
    /// Shows `message` and calls `on_stored` once all that has been written is stored; otherwise shows the error.
    void confirm_stored(const Message& message, const std::function<void()>& on_stored = {});
    /// Writes a file for use outside the game, under `file` or the first unused name like it, which it returns. In a
    /// web page it is downloaded too. A failure is shown.
    std::optional<Path> export_file(const Path& file, std::string_view bytes, const FileFormat& format = opaque_format);
    bool is_in_page() const { return services.download != nullptr; }
    /// How long a frame is meant to take.
    double frame_seconds() const {
        return 1.0 / (settings.frame_cap > 0 ? settings.frame_cap : display.refresh_rate());
    }
    /// The frame time that ticks are budgeted by: a cap above the screen's rate does not shorten it.
    double get_nominal_frame_seconds() const { return std::max(frame_seconds(), 1.0 / display.refresh_rate()); }
    float dimming() const { return to_float(settings.dimming_percent) / 100; }

    std::string name_of(const TowerRow& row) const {
        return text.line_or("tower." + row.id, row.name.empty() ? row.id : row.name);
    }
    /// A specialisation has a name of its own.
    std::string name_of(const TowerRow& row, std::size_t level) const {
        return text.line_or("tower." + row.levels[level].id, name_of(row));
    }
    std::string name_of(const CreepRow& row) const {
        return text.line_or("creep." + row.id, row.name.empty() ? row.id : row.name);
    }
    std::string name_of(const HeroRow& row) const { return text.line_or("hero." + row.id, row.id); }
    std::string name_of(const SpellRow& row) const { return text.line_or("spell." + row.id, row.id); }
    std::string name_of(Difficulty difficulty) const;
    std::string name_of(Category category) const;
    /// The `text` of a map or a wave.
    std::string hint(const std::string& given) const { return given.starts_with("hint.") ? text(given) : given; }
    RowId chosen_hero(const Stage& stage) const;
};

}  // namespace ww
