#include "game/run/playthrough.hpp"

#include "game/sim/match_hash.hpp"
#include "game/sim/step.hpp"

namespace ww {

Playthrough::Playthrough(Match start, Keep keep)
    : match_(std::move(start)), hashes_{hash_of(match_)}, history_(match_), keep_(keep) {}

std::optional<Refusal> Playthrough::submit(const Command& command, std::int64_t real_ms, Events& events) {
    if (auto refusal = check(match_, command)) return refusal;
    drop_future();
    const Moment before = moment();
    ww::apply(match_, command, events);
    commands_.push_back({match_.tick, command, real_ms});
    ++applied_;
    ++revision_;
    if (keep_ == Keep::history) history_.note_waves(match_, before);
    return std::nullopt;
}

void Playthrough::step(Events& events) {
    if (in_the_past()) return repeat_step(commands_.size(), events);
    if (match_.is_over()) return;
    const Moment before = moment();
    ww::step(match_, events);
    if (match_.tick % hash_interval == 0) hashes_.push_back(hash_of(match_));
    if (keep_ == Keep::history) history_.note_step(match_, before);
}

void Playthrough::seek(Moment moment) {
    moment.tick = std::clamp(moment.tick, 0, present().tick);
    if (!present_) present_ = match_;
    const Snapshot& snapshot = history_.snapshot_before(moment.tick);
    const bool on_the_way =
        match_.tick <= moment.tick && applied_ <= moment.commands && match_.tick >= snapshot.match.tick;
    if (!on_the_way) {
        match_ = snapshot.match;
        applied_ = snapshot.commands;
    }
    Events unheard;
    repeat_commands(moment.commands, unheard);
    while (match_.tick < moment.tick) {
        unheard.clear();
        repeat_step(moment.commands, unheard);
    }
}

void Playthrough::drop_future() {
    if (!in_the_past()) return;
    ++revision_;
    present_.reset();
    commands_.resize(applied_);
    hashes_.resize(static_cast<std::size_t>(match_.tick / hash_interval) + 1);
    history_.drop_after(match_);
}

void Playthrough::repeat_commands(std::size_t up_to, Events& events) {
    for (; applied_ < up_to && commands_[applied_].tick == match_.tick; ++applied_)
        ww::apply(match_, commands_[applied_].command, events);
    if (match_.tick == present().tick && applied_ == commands_.size()) present_.reset();
}

void Playthrough::repeat_step(std::size_t up_to, Events& events) {
    repeat_commands(commands_.size(), events);
    if (!in_the_past()) return;
    ww::step(match_, events);
    repeat_commands(up_to, events);
}

}  // namespace ww
