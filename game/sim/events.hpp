#pragma once

#include "engine/core/random.hpp"
#include "game/sim/match.hpp"

namespace ww {

enum class EventKind : std::uint8_t {
    build,
    upgrade,
    sell,
    wave_start,
    wave_end,
    call,
    fire,
    hit,
    boom,
    bolt,
    miss,
    smite,
    kill,
    split,
    leak,
    warp,
    summon,
    heal,
    stun,
    spell,
    meteor,
    rally,
    soldier_dead,
    hero_move,
    hero_strike,
    hero_level,
    hero_dead,
    hero_back,
    send,
    income,
    eliminated,
    victory,
    defeat
};
constexpr std::array<std::string_view, static_cast<std::size_t>(EventKind::defeat) + 1> event_names{
    "build", "upgrade",      "sell",       "wave_start",  "wave_end",   "call",      "fire",
    "hit",   "boom",         "bolt",       "miss",        "smite",      "kill",      "split",
    "leak",  "warp",         "summon",     "heal",        "stun",       "spell",     "meteor",
    "rally", "soldier_dead", "hero_move",  "hero_strike", "hero_level", "hero_dead", "hero_back",
    "send",  "income",       "eliminated", "victory",     "defeat"};

/// Something that happened once. What lasts, such as being slowed, is read from the match instead.
/// `run/event_fields.cpp` shows which fields each kind has.
struct Event {
    EventKind kind = EventKind::build;
    BoardId board = 0;
    Source source = Source::tower;
    LevelId level = 0;
    /// The row of what acted, or a wave's number.
    std::uint16_t subject = 0;
    bool crit = false;
    Ticks tick = 0;
    Point at{};
    /// What it was aimed at. For a `hit`, where it came from.
    Point target{};
    /// Gold, lives or damage.
    std::int64_t amount = 0;

    Attacker attacker() const { return {source, level, subject}; }
};

using Events = std::vector<Event>;

/// What every part of the rules works on: one board of a match, and where to report.
struct Turn {
    Match& match;
    Board& board;
    Events& events;
    const Stage& stage = *match.stage;
    const Tables& tables = *stage.tables;

    void report(Event event) const {
        event.board = board.id;
        event.tick = match.tick;
        events.push_back(event);
    }
    void report(EventKind kind, const Attacker& by, Point at, Point target = {}, std::int64_t amount = 0) const {
        report({.kind = kind,
                .source = by.source,
                .level = by.level,
                .subject = by.kind,
                .at = at,
                .target = target,
                .amount = amount});
    }

    /// From 0 to `bound` - 1.
    std::int32_t roll(std::int32_t bound) const {
        return Random::at(static_cast<std::int32_t>(board.rolls++), board.id, match.options.seed).below(bound);
    }
    bool chance(std::int32_t percent) const { return percent > 0 && roll(100) < percent; }
};

}  // namespace ww
