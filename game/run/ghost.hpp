#pragma once

#include "game/run/replay.hpp"

namespace ww {

/// Another run of the same map, kept level with a live one. Both clocks start at their first wave.
class Ghost {
public:
    explicit Ghost(const Replay& replay);

    /// Moves to where the ghost was at the session's time: real time in that category, game time in the others.
    void follow(const Session& session);
    const Match& match() const { return playthrough_.match(); }

private:
    /// A moment whose tick and real time are both known.
    struct Anchor {
        std::int64_t real_ms = 0;
        Ticks tick = 0;

        auto operator<=>(const Anchor&) const = default;
    };

    Ticks tick_at(std::int64_t real_ms) const;

    Playthrough playthrough_;
    Ticks begun_at_ = 0;
    std::vector<Anchor> anchors_;
};

}  // namespace ww
