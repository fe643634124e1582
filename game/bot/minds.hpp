#pragma once

#include "game/bot/maze_plan.hpp"
#include "game/bot/shopper.hpp"

namespace ww {

/// How a bot plays each kind of match. A mind keeps only what it could work out again from the stage and the match, and
/// copies of one share what is dear to work out.

/// Buys what takes most off the coming waves.
class RouteMind {
public:
    explicit RouteMind(const Stage& stage) : survey_(std::make_shared<const Survey>(stage)) {}
    Intent think(const Match& match, const Board& board, const BotStyle& style);

private:
    std::shared_ptr<const Survey> survey_;
    WaveShopper shopper_;
};

/// Builds its plan's walls between waves, as far as a share of its fortune goes, and shops like `RouteMind` beside
/// them.
class MazeMind {
public:
    explicit MazeMind(const Stage& stage) : plan_(std::make_shared<const MazePlan>(stage)) {}
    Intent think(const Match& match, const Board& board, const BotStyle& style);

private:
    std::optional<Command> next_wall(const Match& match, const Board& board) const;
    void follow_maze(const Stage& stage, const Board& board);

    std::shared_ptr<const MazePlan> plan_;
    std::shared_ptr<const FlowField> seen_field_;
    std::shared_ptr<const Survey> survey_;
    WaveShopper shopper_;
};

/// Spends by a fixed list, saving for the next thing on it, and commands the hero and the spells.
class RoadMind {
public:
    explicit RoadMind(const Stage& stage);
    Intent think(const Match& match, const Board& board, const BotStyle& style);

private:
    /// Get the tower on a spot to a tier, building it first if need be.
    struct Errand {
        std::size_t spot = 0;
        std::uint8_t tier = 0;
    };

    Intent next_purchase(const Match& match, const Board& board, const BotStyle& style);

    /// Those that see most road come first.
    std::vector<Cell> spots_;
    std::vector<Errand> errands_;
    /// For each spot; chosen when the first match shows its seed.
    std::vector<RowId> families_;
    std::optional<std::uint32_t> families_seed_;
    /// Where the hero fights while nothing is about to get through.
    Point front_line_;
};

/// Builds while its opponents could send more than its towers can kill, and otherwise sends.
class VersusMind {
public:
    explicit VersusMind(const Stage& stage) : survey_(std::make_shared<const Survey>(stage)) {}
    Intent think(const Match& match, const Board& board, const BotStyle& style) const;

private:
    std::shared_ptr<const Survey> survey_;
};

}  // namespace ww
