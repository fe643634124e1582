#pragma once

#include <vector>

#include "game/sim/match.hpp"

namespace ww {

/// A point in a playthrough. Several commands can share a tick, so it also says how many have been given in all.
struct Moment {
    Ticks tick = 0;
    std::size_t commands = 0;

    auto operator<=>(const Moment&) const = default;
};

/// The match as it was after a step, before that tick's commands.
struct Snapshot {
    Match match;
    std::size_t commands = 0;
    std::size_t bytes = 0;
};

/// A point of the charts and the timeline.
struct Sample {
    Ticks tick = 0;

    Gold gold = 0;
    std::int64_t damage = 0;
    std::int64_t leaks = 0;
    /// By board.
    std::array<std::int32_t, board_limit> lives{};
    std::array<Gold, board_limit> incomes{};

    static Sample of(const Match& match);
};

struct WaveMark {
    std::int32_t number = 0;
    /// Just before it started.
    Moment before;
};

/// What a playthrough remembers in order to seek quickly and draw its timeline. When snapshots or samples reach their
/// budget, every other one goes and the interval doubles, so the memory is bounded however long the match.
class History {
public:
    static constexpr std::size_t snapshot_budget_bytes = std::size_t{32} << 20U;

    explicit History(const Match& start);

    void note_step(const Match& match, Moment before);
    void note_waves(const Match& match, Moment before);
    void drop_after(const Match& match);

    const Snapshot& snapshot_before(Ticks tick) const;
    const std::vector<Sample>& samples() const { return samples_; }
    const std::vector<WaveMark>& waves() const { return waves_; }
    std::size_t snapshot_bytes() const { return snapshot_bytes_; }

private:
    void add_snapshot(const Match& match, std::size_t commands);
    void count_bytes();

    std::vector<Snapshot> snapshots_;
    Ticks snapshot_interval_ = 200;
    std::size_t snapshot_bytes_ = 0;
    std::vector<Sample> samples_;
    Ticks sample_interval_ = ticks_per_second;
    std::vector<WaveMark> waves_;
    std::int32_t last_wave_ = 0;
};

}  // namespace ww
