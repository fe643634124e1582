#include "game/run/history.hpp"

namespace ww {
namespace {

constexpr std::size_t sample_budget = 4096;

template <class Value>
std::size_t bytes_in(const std::vector<Value>& values) {
    constexpr std::size_t allocator_overhead = 16;
    return values.empty() ? 0 : values.size() * sizeof(Value) + allocator_overhead;
}

std::size_t bytes_in(const Match& match) {
    std::size_t bytes = 2 * sizeof(Snapshot) + bytes_in(match.boards);
    for (const Board& board : match.boards) {
        bytes += bytes_in(board.towers) + bytes_in(board.shots) + bytes_in(board.spawners) + bytes_in(board.forks) +
                 bytes_in(board.damage) + bytes_in(board.defenders) + (board.field ? board.field->bytes() : 0) +
                 bytes_in(board.waves.started) + bytes_in(board.waves.splits) + bytes_in(board.creeps.at) +
                 bytes_in(board.creeps.health_ceiling) + bytes_in(board.creeps.occupied.words());
        board.creeps.occupied.for_each([&](PlaceId place) { bytes += bytes_in(board.creeps.at[place]); });
    }
    return bytes;
}

}  // namespace

Sample Sample::of(const Match& match) {
    const Board& board = match.boards.front();
    Sample sample{match.tick, board.gold, board.total_damage(), board.leaks};
    for (const Board& any : match.boards) {
        sample.lives[any.id] = any.lives;
        sample.incomes[any.id] = any.income;
    }
    return sample;
}

History::History(const Match& start) : samples_{Sample::of(start)}, last_wave_(start.boards.front().waves.number()) {
    add_snapshot(start, 0);
}

void History::note_step(const Match& match, Moment before) {
    note_waves(match, before);
    if (match.tick % snapshot_interval_ == 0) add_snapshot(match, before.commands);
    if (match.tick % sample_interval_ != 0) return;
    samples_.push_back(Sample::of(match));
    if (samples_.size() < sample_budget) return;
    sample_interval_ *= 2;
    std::erase_if(samples_, [&](const Sample& sample) { return sample.tick % sample_interval_ != 0; });
}

void History::note_waves(const Match& match, Moment before) {
    while (last_wave_ < match.boards.front().waves.number()) waves_.push_back({++last_wave_, before});
}

void History::drop_after(const Match& match) {
    last_wave_ = match.boards.front().waves.number();
    std::erase_if(waves_, [&](const WaveMark& wave) { return wave.number > last_wave_; });
    std::erase_if(samples_, [&](const Sample& sample) { return sample.tick > match.tick; });
    std::erase_if(snapshots_, [&](const Snapshot& snapshot) { return snapshot.match.tick > match.tick; });
    count_bytes();
}

const Snapshot& History::snapshot_before(Ticks tick) const {
    return *std::prev(
        std::ranges::upper_bound(snapshots_, tick, {}, [](const Snapshot& snapshot) { return snapshot.match.tick; }));
}

void History::add_snapshot(const Match& match, std::size_t commands) {
    snapshots_.push_back({match, commands, bytes_in(match)});
    snapshot_bytes_ += snapshots_.back().bytes;
    while (snapshot_bytes_ > snapshot_budget_bytes && snapshots_.size() > 1) {
        snapshot_interval_ *= 2;
        std::erase_if(snapshots_,
                      [&](const Snapshot& snapshot) { return snapshot.match.tick % snapshot_interval_ != 0; });
        count_bytes();
    }
}

void History::count_bytes() {
    snapshot_bytes_ = 0;
    for (const Snapshot& snapshot : snapshots_) snapshot_bytes_ += snapshot.bytes;
}

}  // namespace ww
