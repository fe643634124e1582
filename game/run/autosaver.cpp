#include "game/run/autosaver.hpp"

namespace ww {
namespace {

/// Coalesces the commands of a drag while time stands still.
constexpr double idle_interval_seconds = 0.2;
/// Timed saves take at most a twentieth of the time, however long the replay has grown.
constexpr double min_interval_per_duration = 20;

bool has_progress(const Session& session) {
    const LessonPosition& lesson = session.log().lesson;
    return !session.playthrough().commands().empty() || session.playthrough().present().boards.front().waves.begun ||
           (lesson.name == guide_lesson && lesson.step_index > 0);
}

}  // namespace

Autosaver::Autosaver(const SaveStore& store, const Session& session, double interval_seconds)
    : store_(store), interval_seconds_(interval_seconds) {
    begin_run(session);
}

Autosaver::State Autosaver::capture_state(const Session& session) {
    const Match& match = session.playthrough().present();
    const Waves& waves = match.boards.front().waves;
    return {match.tick, session.playthrough().revision(), session.log().lesson, session.is_running(),
            waves.number() + waves.cleared()};
}

void Autosaver::begin_run(const Session& session) {
    run_id_ = session.log().id;
    slot_ = get_save_slot(session);
    save_path_ = store_.get_save_path(session);
    owns_slot_ = file_exists(save_path_);
    saved_state_ = flushed_state_ = owns_slot_ ? std::optional(capture_state(session)) : std::nullopt;
    const std::optional<Path> offered_save = owns_slot_ ? std::nullopt : store_.find_save(slot_);
    replaced_save_ = offered_save ? std::optional(StampedSave{*offered_save, file_stamp(*offered_save)}) : std::nullopt;
}

void Autosaver::follow_run(const Session& session) {
    if (session.log().id == run_id_) return;
    const SaveSlot previous_slot = slot_;
    const StampedSave previous_save{save_path_, file_stamp(save_path_)};
    const std::optional<StampedSave> pending_replacement = replaced_save_;
    begin_run(session);
    if (slot_ != previous_slot) return;
    // A restart, or taking one back, replaces the run that was on screen and no other.
    const bool previous_has_save = file_exists(previous_save.path);
    replaced_save_ = previous_has_save ? previous_save : pending_replacement;
    owns_slot_ |= previous_has_save;
    saved_state_ = flushed_state_ = std::nullopt;
}

Result<> Autosaver::update(Session& session) {
    if (session.playthrough().present().is_over()) return flush(session);
    follow_run(session);
    const State state = capture_state(session);
    if (state == saved_state_) return {};
    const bool is_urgent =
        !saved_state_ || state.is_running != saved_state_->is_running || state.wave_mark != saved_state_->wave_mark;
    const double interval = std::max(state.is_running ? interval_seconds_ : idle_interval_seconds,
                                     min_interval_per_duration * save_duration_seconds_);
    return is_urgent || since_save_.seconds() >= interval ? save(session, SaveReason::checkpoint, state) : Result<>{};
}

Result<> Autosaver::flush(Session& session) {
    follow_run(session);
    State state = capture_state(session);
    state.is_running = false;
    const bool is_stored = state == flushed_state_ && state == saved_state_;
    if (is_stored && (!owns_slot_ || file_exists(save_path_) || store_.is_superseded(session))) return {};
    flushed_state_ = state;
    return save(session, SaveReason::leaving, state);
}

Result<> Autosaver::save(Session& session, SaveReason reason, const State& state) {
    if (session.is_watching() || (!owns_slot_ && !has_progress(session))) return {};
    since_save_.lap();
    Result<> result = store_.save_session(session, reason);
    save_duration_seconds_ = since_save_.lap();
    saved_state_ = state;
    // A match that goes on is tried again when it is left. One that is over would fail again in every frame.
    if (!result && !session.playthrough().present().is_over()) flushed_state_.reset();

    has_forked_ |= std::exchange(run_id_, session.log().id) != session.log().id;
    save_path_ = store_.get_save_path(session);
    owns_slot_ = file_exists(save_path_);
    if (const auto replaced = owns_slot_ ? std::exchange(replaced_save_, std::nullopt) : std::nullopt;
        replaced && file_stamp(replaced->path) == replaced->stamp)
        store_.archive_save(replaced->path);
    return result;
}

}  // namespace ww
