#pragma once

#include <optional>
#include <vector>

#include "game/run/command_text.hpp"
#include "game/run/history.hpp"

namespace ww {

/// A match with its past: the commands that led here, and hashes along the way. It can go back to any moment. From
/// there, stepping repeats what was recorded until it reaches the present again, and a new command drops that future.
/// Rewind, the replay viewer, ghosts and resumed saves are all this one mechanism.
class Playthrough {
public:
    static constexpr Ticks hash_interval = 200;

    /// Without history it is quicker, but can only go forward.
    enum class Keep : std::uint8_t { commands_only, history };

    Playthrough(Match start, Keep keep);

    const Match& match() const { return match_; }
    /// The match at the end of what is recorded, wherever `match` is.
    const Match& present() const { return present_ ? *present_ : match_; }
    bool in_the_past() const { return present_.has_value(); }
    Moment moment() const { return {match_.tick, applied_}; }

    const std::vector<TimedCommand>& commands() const { return commands_; }
    /// Hash n is of the match at tick n × `hash_interval`, before that tick's commands.
    const std::vector<Hash>& hashes() const { return hashes_; }
    const History& history() const { return history_; }
    /// Rises whenever a command is added or the future is dropped.
    std::uint64_t revision() const { return revision_; }
    Keep keep() const { return keep_; }

    std::optional<Refusal> submit(const Command& command, std::int64_t real_ms, Events& events);
    void step(Events& events);

    /// Goes to a tick, after its commands.
    void seek(Ticks tick) { seek({tick, commands_.size()}); }
    void seek(Moment moment);
    /// Makes the moment that it is at the present.
    void drop_future();

private:
    void repeat_commands(std::size_t up_to, Events& events);
    void repeat_step(std::size_t up_to, Events& events);

    Match match_;
    std::optional<Match> present_;
    std::vector<TimedCommand> commands_;
    std::size_t applied_ = 0;
    std::vector<Hash> hashes_;
    History history_;
    Keep keep_;
    std::uint64_t revision_ = 0;
};

}  // namespace ww
