#pragma once

#include <functional>
#include <optional>

#include "game/run/replay.hpp"

namespace ww {

/// A replay played again, as far as it holds.
struct Verified {
    Playthrough playthrough;
    /// The first thing that did not come out as the replay claims.
    std::optional<Message> mismatch;
};

/// Plays a replay from the map's start and checks its seed, every command and hash, its result and its splits. It
/// stops at the first mismatch, and a replay must carry a hash for every interval, so a false claim costs little time.
Verified verify(const Replay& replay, Playthrough::Keep keep,
                const std::function<void(const Match&)>& on_progress = {});

}  // namespace ww
