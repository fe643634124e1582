#include "game/run/standing.hpp"

#include <numeric>

namespace ww {
namespace {

void improve_segments(std::vector<std::int64_t>& best, const std::vector<std::int64_t>& splits) {
    for (std::size_t wave = 0; wave < splits.size(); ++wave) {
        const std::int64_t segment = splits[wave] - (wave > 0 ? splits[wave - 1] : 0);
        if (wave == best.size()) best.push_back(segment);
        best[wave] = std::min(best[wave], segment);
    }
}

}  // namespace

Standing::Standing(const std::vector<Record>& records, const Contest& contest) {
    for (const Record& record : records) {
        if (record.contest != contest) continue;
        attempts.push_back(record);
        if (record.result.won && (!best || record.time_ms() < best->time_ms())) best = record;
        improve_segments(best_game_segments_ms, milliseconds_of(record.result.splits));
        improve_segments(best_real_segments_ms, record.real_splits_ms);
    }
    best_segments_ms = contest.category == Category::real_time ? best_real_segments_ms : best_game_segments_ms;
}

std::optional<std::int64_t> Standing::sum_of_best_ms() const {
    if (!best) return std::nullopt;
    return std::accumulate(best_segments_ms.begin(), best_segments_ms.end(), std::int64_t{0});
}

}  // namespace ww
