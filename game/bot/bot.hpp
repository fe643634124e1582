#pragma once

#include <variant>
#include "game/bot/minds.hpp"

namespace ww {

/// A player that only sends commands. Its moves depend on nothing but the match and its style, so it plays on in the
/// same way after a rewind or a save. The match's seed varies its taste in cells and towers.
class Bot {
public:
    Bot(const Match& match, BotStyle style);

    /// One for the same stage, which shares what this one has worked out.
    Bot like(BotStyle style, BoardId board = 0) const;

    /// A command that `check` accepts, or nothing for now. Ask again after carrying it out.
    std::optional<Command> next_move(const Match& match) {
        constexpr Ticks thinking_interval = 10;
        return match.tick % thinking_interval == 0 ? move_now(match) : std::nullopt;
    }
    /// What it would do now, or else what it is saving for.
    std::optional<Command> advise(const Match& match);

    const BotStyle& style() const { return style_; }

private:
    Intent think(const Match& match);
    std::optional<Command> move_now(const Match& match);
    bool wants_next_wave(const Match& match, const Board& board) const;

    std::variant<RouteMind, MazeMind, RoadMind, VersusMind> mind_;
    BotStyle style_;
    BoardId board_ = 0;
    /// It holds only within the tick of the move before it, so nothing is carried over a rewind or a save.
    std::optional<Command> follow_up_;
    Ticks follow_up_tick_ = 0;
};

}  // namespace ww
