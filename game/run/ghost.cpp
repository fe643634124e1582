#include "game/run/ghost.hpp"

#include "game/run/verify.hpp"

namespace ww {

Ghost::Ghost(const Replay& replay)
    : playthrough_(verify(replay, Playthrough::Keep::history).playthrough),
      begun_at_(match().boards.front().waves.begun_at) {
    anchors_.push_back({0, begun_at_});
    for (const TimedCommand& timed : replay.commands) anchors_.push_back({timed.real_ms, timed.tick});
    for (const PaceChange& change : replay.log.pace) anchors_.push_back({change.real_ms, change.tick});
    for (std::size_t wave = 0; wave < std::min(replay.result.splits.size(), replay.log.real_splits_ms.size()); ++wave)
        anchors_.push_back({replay.log.real_splits_ms[wave], begun_at_ + replay.result.splits[wave]});
    std::ranges::sort(anchors_);
}

Ticks Ghost::tick_at(std::int64_t real_ms) const {
    const auto after = std::ranges::upper_bound(anchors_, real_ms, {}, &Anchor::real_ms);
    if (after == anchors_.end()) return playthrough_.present().tick;
    const Anchor before = *std::prev(after);
    const double share =
        static_cast<double>(real_ms - before.real_ms) / static_cast<double>(after->real_ms - before.real_ms);
    return before.tick + static_cast<Ticks>(share * (after->tick - before.tick));
}

void Ghost::follow(const Session& session) {
    const Ticks tick = session.log().category == Category::real_time ? tick_at(session.log().real_ms)
                                                                     : begun_at_ + game_time_of(session.match());
    if (std::min(tick, playthrough_.present().tick) != match().tick) playthrough_.seek(tick);
}

}  // namespace ww
