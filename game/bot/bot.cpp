#include "game/bot/bot.hpp"

#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

/// A greedy bot calls when no more than this is left of the last wave's health.
constexpr double greedy_leftover = 0.33;

std::variant<RouteMind, MazeMind, RoadMind, VersusMind> mind_for(const Match& match) {
    const Stage& stage = *match.stage;
    if (match.options.is_versus()) return VersusMind(stage);
    if (stage.map->mode == Mode::road) return RoadMind(stage);
    if (stage.maze) return MazeMind(stage);
    return RouteMind(stage);
}

}  // namespace

Bot::Bot(const Match& match, BotStyle style) : mind_(mind_for(match)), style_(std::move(style)) {}

Bot Bot::like(BotStyle style, BoardId board) const {
    Bot other = *this;
    other.style_ = std::move(style);
    other.board_ = board;
    return other;
}

Intent Bot::think(const Match& match) {
    if (match.is_over()) return {};
    return std::visit([&](auto& mind) { return mind.think(match, match.boards[board_], style_); }, mind_);
}

std::optional<Command> Bot::move_now(const Match& match) {
    const Board& board = match.boards[board_];
    if (const auto move = std::exchange(follow_up_, {}); move && follow_up_tick_ == match.tick && !check(match, *move))
        return move;
    const Intent intent = think(match);
    if (intent.step && gold_in_hand(match, board) >= intent.needs && !check(match, *intent.step)) {
        follow_up_ = intent.then;
        follow_up_tick_ = match.tick;
        return intent.step;
    }
    if (!match.is_over() && wants_next_wave(match, board)) return Command{CallWave{}};
    return std::nullopt;
}

std::optional<Command> Bot::advise(const Match& match) {
    const auto move = move_now(match);
    return move ? move : think(match).step;
}

bool Bot::wants_next_wave(const Match& match, const Board& board) const {
    if (match.options.is_versus()) return board_ == 0 && !board.waves.begun;
    const bool past_the_table = match.options.sandbox && board.waves.number() >= match.stage->wave_count();
    if (!has_next_wave(match, board) || past_the_table || !board.spawners.empty()) return false;
    if (get_call_cooldown(match, board) > 0) return false;
    if (board.creeps.alive == 0) return style_.tempo != Tempo::cautious || board.waves.clock_left == 0;
    if (style_.tempo != Tempo::greedy || board.waves.number() != board.waves.cleared() + 1) return false;

    const WavePlan plan = plan_wave(match, board.waves.number());
    double sent = 0;
    for (const WaveGroup& group : plan.row.groups)
        sent += static_cast<double>(group.count) * plan.health_of(match.tables().creeps[group.creep]);
    double left = 0;
    board.creeps.for_each([&](const Creep& creep, PlaceId /*place*/) { left += creep.health; });
    return left <= greedy_leftover * sent;
}

}  // namespace ww
