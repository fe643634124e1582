#include "game/run/verify.hpp"

#include "engine/core/text.hpp"

namespace ww {
namespace {

using Mismatch = std::optional<Message>;

Mismatch check_category(const Replay& replay) {
    if (replay.log.category == Category::casual) return std::nullopt;
    if (replay.options.may_spawn() || replay.options.is_versus() || replay.log.assisted)
        return Message("verify.ranked_with_help");
    if (replay.options.seed != ranked_seed(replay.stage->map_hash)) return Message("verify.seed");
    const Allowances allowed = allowances_of(replay.log.category);
    for (const PaceChange& change : replay.log.pace)
        if (change.speed < allowed.least_speed || change.speed > allowed.top_speed || (change.paused && !allowed.pause))
            return Message("verify.pace", change.tick);
    return std::nullopt;
}

Mismatch check_result(const Summary& claimed, const Summary& played) {
    const Ticks last_hashed = played.ticks / Playthrough::hash_interval * Playthrough::hash_interval;
    if (claimed.hash != played.hash) return Message("verify.interval", last_hashed, played.ticks);
    if (claimed.splits != played.splits) {
        const auto agreeing = std::ranges::mismatch(claimed.splits, played.splits).in1 - claimed.splits.begin();
        return Message("verify.split", agreeing + 1);
    }
    if (claimed != played)
        return Message("verify.result", name_in(outcome_names, played.outcome), played.game_time, played.lives);
    return std::nullopt;
}

Mismatch play_again(const Replay& replay, Playthrough& playthrough,
                    const std::function<void(const Match&)>& on_progress) {
    constexpr Ticks interval = Playthrough::hash_interval;
    const Match& match = playthrough.match();
    if (std::ssize(replay.hashes) != replay.result.ticks / interval + 1)
        return Message("verify.hash_count", replay.result.ticks);
    if (replay.hashes.front() != playthrough.hashes().front()) return Message("verify.start");
    Events events;
    auto next = replay.commands.begin();
    while (true) {
        const Ticks from = match.tick / interval * interval;
        for (; next != replay.commands.end() && next->tick == match.tick; ++next)
            if (playthrough.submit(next->command, next->real_ms, events))
                return Message("verify.refused", from, from + interval, write_command(next->command, match.tables()),
                               match.tick);
        if (match.tick == replay.result.ticks) break;
        if (match.is_over()) return Message("verify.ends_early", from, from + interval, match.tick);
        events.clear();
        playthrough.step(events);
        if (match.tick % interval != 0) continue;
        if (playthrough.hashes().back() != replay.hashes[playthrough.hashes().size() - 1])
            return Message("verify.interval", from, match.tick);
        if (on_progress) on_progress(match);
    }
    if (next != replay.commands.end()) return Message("verify.late_command", next->tick);
    return check_result(replay.result, summarise(match));
}

}  // namespace

Verified verify(const Replay& replay, Playthrough::Keep keep, const std::function<void(const Match&)>& on_progress) {
    Verified verified{Playthrough(Match(replay.stage, replay.options), keep), std::nullopt};
    verified.mismatch = play_again(replay, verified.playthrough, on_progress);
    if (!verified.mismatch) verified.mismatch = check_category(replay);
    if (replay.rules != rules_version) verified.mismatch = Message("verify.other_rules", replay.rules, rules_version);
    return verified;
}

}  // namespace ww
