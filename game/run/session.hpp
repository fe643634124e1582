#pragma once

#include <optional>

#include "engine/core/step_clock.hpp"
#include "game/bot/bot.hpp"
#include "game/run/director.hpp"
#include "game/run/playthrough.hpp"
#include "game/run/run_log.hpp"

namespace ww {

/// A match over time. It owns what the rules must not see: speed, pause, the real-time clock, the category and who is
/// playing. The window, the command line and the editor all drive one of these.
class Session {
public:
    /// A ranked category replaces the seed, and a sandbox or test play makes the category casual.
    Session(const SharedStage& stage, MatchOptions options, Category category,
            Playthrough::Keep keep = Playthrough::Keep::history);
    /// Goes on with a run that was saved.
    Session(Playthrough playthrough, RunLog log);
    /// Shows a run from its start, and takes no commands until `take_over`.
    static Session watch(Playthrough playthrough, RunLog log);

    const Match& match() const { return playthrough_.match(); }
    const Board& board() const { return match().boards.front(); }
    const Playthrough& playthrough() const { return playthrough_; }
    const RunLog& log() const { return log_; }
    Allowances allowances() const;
    bool is_watching() const { return watching_; }
    /// What has happened since the caller last cleared it.
    Events& events() { return events_; }

    std::optional<Refusal> check(const Command& command) const;
    std::optional<Refusal> submit(const Command& command);
    /// Commands until the next call are one action to `undo`.
    void begin_action();
    bool has_actions() const { return !actions_.empty() && !playthrough_.commands().empty(); }
    /// Leaves the other players of a Versus match to a command file.
    void dismiss_rivals() { rivals_.clear(); }
    /// One tick, after the bot's moves if it is playing.
    void step();

    /// Runs the ticks that are due after a frame of `seconds`, for no longer than `budget_seconds`. What does not fit
    /// is dropped, so a slow machine runs slower and stays responsive.
    void advance(double seconds, double budget_seconds);
    /// The match one tick ago, and how far to draw it towards the present one, from 0 to 1.
    const Match& previous() const { return blending_ ? previous_ : match(); }
    float blend() const { return blending_ ? static_cast<float>(clock_.fraction()) : 1; }
    /// Whether time passes by itself.
    bool is_running() const;
    /// In multiples of real time, over the last moments.
    double achieved_speed() const { return achieved_speed_; }

    Speed speed() const { return speed_; }
    bool paused() const { return paused_; }
    void set_speed(Speed speed);
    void set_paused(bool paused);
    /// Pauses, and takes one tick.
    void single_step();
    void set_pause_on_leak(bool on) { pause_on_leak_ = on; }
    /// Calls each wave but the first as soon as the board is clear.
    void set_auto_call(bool on) { auto_call_ = on; }

    const Bot* bot() const { return bot_ ? &*bot_ : nullptr; }
    void start_bot(BotStyle style);
    void stop_bot() { bot_.reset(); }
    /// The bot's next move, without making it. Nothing where the category forbids help.
    std::optional<Command> advice();

    /// Like the bot, it makes the run an assisted and casual one.
    void set_director(std::shared_ptr<Director> director);
    Director* director() const { return director_.get(); }
    /// Drops this match for a new one, at the same speed and with the same director.
    void start_again(const SharedStage& stage, MatchOptions options);
    bool may_rewind() const { return allowances().rewind_and_bot; }
    /// Looks at another tick. What came after it stays until the next command.
    void seek(Ticks tick) { seek({tick, playthrough_.commands().size()}); }
    void seek(Moment moment);
    /// Goes back and pauses. A player loses what came after; a watcher keeps it.
    void rewind_to(Moment moment);
    /// Goes back to just before the player's last action. False if there is none.
    bool undo();
    /// Turns the moment being watched into a casual match of one's own.
    void take_over();
    /// Carries on as a new, unranked run.
    void make_casual();
    /// Updates the log for a save that is about to be written.
    void begin_save(bool keeps_running) {
        ++log_.save_number;
        log_.was_running = keeps_running;
    }
    void set_lesson(LessonPosition lesson) { log_.lesson = std::move(lesson); }

private:
    void let_players_move();
    void let_move(Bot& bot);
    /// One that has not played yet, to make others like.
    const Bot& first_bot();
    void note_pace();
    void note_jump();
    void run_ticks(std::int64_t due, double budget_seconds);

    Playthrough playthrough_;
    RunLog log_;
    Events events_;
    std::optional<Bot> first_bot_;
    std::optional<Bot> bot_;
    std::optional<Bot> adviser_;
    /// The other players of a Versus match.
    std::vector<Bot> rivals_;
    std::shared_ptr<Director> director_;
    bool watching_ = false;
    /// For each action that can be undone, how many commands came before it.
    std::vector<std::size_t> actions_;

    Speed speed_ = normal_speed;
    bool paused_ = false;
    bool pause_on_leak_ = false;
    bool auto_call_ = false;
    StepClock clock_;
    StepClock real_clock_;
    Match previous_;
    bool blending_ = false;
    double achieved_speed_ = 0;
    double measured_seconds_ = 0;
    Ticks measured_ticks_ = 0;
};

}  // namespace ww
