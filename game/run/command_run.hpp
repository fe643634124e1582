#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/io/file.hpp"
#include "game/run/session.hpp"

namespace ww {

/// Plays a session with no window, as fast as it can, giving it the commands of a file at their ticks.
struct CommandRun {
    /// Sorted by tick.
    std::vector<TimedCommand> commands;
    /// Whether a command file is playing, even an empty one.
    bool has_command_file = false;
    /// Stops after exactly this many ticks, unless the match is decided first.
    std::optional<Ticks> ticks;

    std::function<void(const Event&)> on_event;
    std::function<void(const TimedCommand&, const Refusal&)> on_refusal;
    /// Called now and then.
    std::function<void(const Match&)> on_progress;

    static CommandRun from_file(const Path& file, const Tables& tables, Diagnostics& diagnostics);

    void play(Session& session) const;

private:
    void pass_events_on(Session& session) const;
};

}  // namespace ww
