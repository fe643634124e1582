#include "engine/core/change.hpp"
#include "game/bot/minds.hpp"

namespace ww {
namespace {

/// Of all its gold, how much the maze bot has in walls at most.
constexpr Gold wall_percent = 36;

RowId wall_kind(const Tables& tables) {
    const auto cheapest =
        std::ranges::min_element(tables.towers, {}, [](const TowerRow& row) { return row.levels.front().price; });
    return static_cast<RowId>(cheapest - tables.towers.begin());
}

}  // namespace

Intent RouteMind::think(const Match& match, const Board& board, const BotStyle& style) {
    if (const auto aim = better_aim(match, board)) return {aim};
    const Market market{match, board, *survey_, style};
    return shopper_.intent(market, [&] { return empty_cells_of(market); });
}

std::optional<Command> MazeMind::next_wall(const Match& match, const Board& board) const {
    const RowId kind = wall_kind(match.tables());
    const Gold price = match.tables().towers[kind].levels.front().price;
    const Gold in_hand = gold_in_hand(match, board);
    Gold allowance = (fortune_in_towers(board) + in_hand) * wall_percent / 100;
    for (const std::vector<Cell>& wall : plan_->walls) {
        allowance -= price * std::ssize(wall);
        if (allowance < 0 || in_hand < price) break;
        for (const Cell cell : wall)
            if (const Command build{Build{cell, kind}}; !board.field->is_blocked(cell) && !check(match, build))
                return build;
    }
    return std::nullopt;
}

void MazeMind::follow_maze(const Stage& stage, const Board& board) {
    if (!note_change(seen_field_, board.field)) return;
    if (!survey_ ||
        survey_->exposure() != exposure_of(*board.field, stage.maze->spawns, stage.map->width(), stage.map->height()))
        survey_ = std::make_shared<const Survey>(stage, *board.field);
}

Intent MazeMind::think(const Match& match, const Board& board, const BotStyle& style) {
    if (const auto wall = board.creeps.alive == 0 ? next_wall(match, board) : std::nullopt) return {wall};
    follow_maze(*match.stage, board);
    const Market market{match, board, *survey_, style};
    return shopper_.intent(market, [&] {
        Grid<std::uint8_t> needed = plan_->kept_open;
        mark_ways(*match.stage->maze, *board.field, needed);
        std::vector<Cell> cells = empty_cells_of(market);
        std::erase_if(cells, [&](Cell cell) { return needed[cell] != 0 && !board.field->is_blocked(cell); });
        return cells;
    });
}

}  // namespace ww
