#pragma once

#include <optional>
#include <vector>

#include "game/run/record.hpp"

namespace ww {

/// What a runner has achieved in one contest on one map.
struct Standing {
    /// Oldest first.
    std::vector<Record> attempts;
    std::optional<Record> best;
    /// The shortest time from each split to the next, in any attempt that got that far.
    std::vector<std::int64_t> best_segments_ms;
    std::vector<std::int64_t> best_game_segments_ms;
    std::vector<std::int64_t> best_real_segments_ms;

    Standing() = default;
    Standing(const std::vector<Record>& records, const Contest& contest);

    /// Known once a run has been finished.
    std::optional<std::int64_t> sum_of_best_ms() const;
};

}  // namespace ww
