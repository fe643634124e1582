#pragma once

#include <optional>

#include "engine/core/stopwatch.hpp"
#include "game/run/save_store.hpp"

namespace ww {

/// Keeps the stored state of one battle equal to what is on screen. It follows the session through restarts, which it
/// detects by the run's id, and writes nothing while nothing changes.
class Autosaver {
public:
    /// While time runs, it saves every `interval_seconds`.
    Autosaver(const SaveStore& store, const Session& session, double interval_seconds);

    /// Call every frame, and a few times a second while no frames are drawn. Saves at once when time starts or stops,
    /// and when a wave starts or is cleared.
    Result<> update(Session& session);
    /// Stores everything, the replay included. Call when the match is left, covered or hidden.
    Result<> flush(Session& session);
    /// True once after a save has split the run off from another process's copy of it.
    bool take_fork_event() { return std::exchange(has_forked_, false); }

private:
    struct State {
        Ticks tick = 0;
        std::uint64_t revision = 0;
        LessonPosition lesson;
        bool is_running = false;
        /// Rises when a wave starts or is cleared.
        std::int32_t wave_mark = 0;

        bool operator==(const State&) const = default;
    };

    struct StampedSave {
        Path path;
        std::uint64_t stamp = 0;
    };

    static State capture_state(const Session& session);
    void begin_run(const Session& session);
    void follow_run(const Session& session);
    Result<> save(Session& session, SaveReason reason, const State& state);

    const SaveStore& store_;
    double interval_seconds_;
    Hash run_id_ = 0;
    SaveSlot slot_;
    Path save_path_;
    /// The save that this run replaces when it is first saved, unless another process changes it before then.
    std::optional<StampedSave> replaced_save_;
    /// The run has a save, or restarts a run that has. It is then saved even with no moves, and its save is restored
    /// if another process archives it.
    bool owns_slot_ = false;
    bool has_forked_ = false;
    std::optional<State> saved_state_;
    std::optional<State> flushed_state_;
    Stopwatch since_save_;
    double save_duration_seconds_ = 0;
};

}  // namespace ww
