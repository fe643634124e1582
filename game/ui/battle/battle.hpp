#pragma once

#include <optional>
#include <vector>

#include "game/run/autosaver.hpp"
#include "game/run/ghost.hpp"
#include "game/run/standing.hpp"
#include "game/run/tick_budget.hpp"
#include "game/ui/battle/script_desk.hpp"
#include "game/ui/board_camera.hpp"
#include "game/view/board_view.hpp"
#include "game/workshop/map_watch.hpp"

namespace ww {

/// What a battle may come with, besides its session.
struct BattleExtras {
    /// New versions of the map, for live reload.
    MapFeed map_feed;
    /// A run to race instead of the personal best.
    std::optional<Replay> rival;
    /// The file being watched.
    Path replay_file;
    /// What that file says it came to, where playing it again did not.
    std::optional<Summary> unverified_claim;
    bool from_editor = false;
    /// Run at the start, and again at each restart.
    Path script;
};

/// What the next click on a Road board does.
struct Order {
    enum class Kind : std::uint8_t { hero, rally, spell };
    Kind kind = Kind::hero;
    RowId spell = 0;

    bool operator==(const Order&) const = default;
};
/// A session in the window, with what the player has chosen in it. The panels read this and act through it.
class Battle {
public:
    Battle(Client& owner, Session first_session, BattleExtras with);

    Client& client;
    BattleExtras extras;
    Session session;
    BoardView view;
    BoardCamera camera;

    ScriptDesk scripts{client};
    std::vector<Cell> selection;
    /// The kind of tower that a click builds.
    std::optional<RowId> building;
    /// The spot that the ring menu is open on.
    std::optional<Cell> spot;
    std::optional<Order> order;
    bool advising = false;
    /// While `advising`: the bot's next move, as of this frame's start.
    std::string advice;
    /// In Versus: the player's own board fills the view.
    bool own_board_only = false;
    /// The records as they stood when this attempt began.
    Standing standing;
    std::optional<Ghost> ghost;
    /// What is wrong with the map's file, while the last good version is being played.
    std::string map_problem;

    const Match& match() const { return session.match(); }
    const Tables& tables() const { return match().tables(); }
    bool shows_timer() const {
        return !match().options.is_versus() &&
               (session.log().category != Category::casual || client.settings.timer_in_casual || ghost);
    }
    bool is_on_road() const { return match().stage->map->mode == Mode::road; }
    bool has_choice() const { return building || spot || order || !selection.empty(); }
    void clear_choice();

    /// In Versus the others play on.
    bool is_out() const {
        return match().options.is_versus() && session.board().lives == 0 && session.bot() == nullptr &&
               !session.is_watching();
    }
    bool has_console() const { return match().options.may_spawn() && !session.is_watching(); }
    /// `is_on_top` is false while the match runs on under another screen.
    void update(double seconds, bool is_on_top);
    /// One action of the player's. A refusal is sounded and shown.
    bool act(const Command& command);
    void refuse(const Refusal& refusal);

    void restart(std::optional<std::int32_t> skipped_waves = {});
    bool can_undo() const;
    /// The last action, or else the last restart.
    void undo();
    void take_over();
    /// Saves if a save is due.
    void autosave();
    /// Stores the match and its replay as they stand, unless that has been done.
    void flush_save();
    /// True if the map's file has changed.
    bool poll_map();

private:
    /// Returns the session that it replaces.
    Session switch_to(Session next);
    void follow_new_match();
    void load_records();
    void announce_splits();
    void report_save(const Result<>& result);

    std::optional<Session> before_restart_;
    std::vector<Record> records_;
    Hash ghost_run_ = 0;
    /// Empty where the user's data is not kept.
    std::optional<Autosaver> autosaver_;
    TickBudget tick_budget_;
    std::size_t announced_splits_ = 0;
    float dimming_;
    int look_ = client.look_version;
    /// Of the run that the view and the records are for. A script may start another in the session.
    Hash run_ = session.log().id;
};

/// A replay has no running real-time clock, so it is always shown in game time.
inline bool shows_real_time(const Session& session) {
    return session.log().category == Category::real_time && !session.is_watching();
}

/// The run's splits and its time so far, on the clock that it is shown by.
std::vector<std::int64_t> ranked_splits_ms(const Session& session);
std::int64_t ranked_time_ms(const Session& session);

}  // namespace ww
