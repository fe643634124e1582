#include "game/sim/maze_building.hpp"

#include <algorithm>
#include "game/sim/maze_walk.hpp"

namespace ww {
namespace {

/// A diagonal move also needs the two cells beside it.
bool needs(Move move, Cell cell) {
    return (cell.x == move.from.x || cell.x == move.to.x) && (cell.y == move.from.y || cell.y == move.to.y);
}

/// Whether the open cells beside `cell` are joined round it. Blocking it then cuts nothing off, and needs no flood.
bool can_be_walked_round(const FlowField& field, Cell cell) {
    constexpr std::array<Direction, 8> clockwise{0, 4, 1, 5, 2, 6, 3, 7};
    int stretches = 0;
    for (std::size_t at = 0; at < clockwise.size(); ++at) {
        const Cell here = neighbour_of(cell, clockwise[at]);
        if (field.landing(here) != here) return false;
        stretches +=
            !field.is_blocked(here) && field.is_blocked(neighbour_of(cell, clockwise[(at + 1) % clockwise.size()])) ? 1
                                                                                                                    : 0;
    }
    return stretches <= 1;
}

void change_field(const Turn& turn, std::span<const Cell> cells, bool blocked) {
    turn.board.field = std::make_shared<const FlowField>(turn.board.field->with(cells, blocked));
    turn_walkers(turn);
}

}  // namespace

std::optional<Refusal> check_way(const Stage& stage, const Board& board, Cell cell) {
    if (board.field->is_blocked(cell)) return std::nullopt;
    const std::optional<FlowField> flooded = can_be_walked_round(*board.field, cell)
                                                 ? std::nullopt
                                                 : std::optional(board.field->with(std::array{cell}, true));
    const FlowField& blocked = flooded ? *flooded : *board.field;
    bool on_a_creep = false;
    bool traps_a_creep = false;
    board.creeps.for_each([&](const Creep& creep, PlaceId /*place*/) {
        if (creep.layer == Layers::air) return;
        const Move move = move_of(creep);
        on_a_creep |= needs(move, cell);
        traps_a_creep |= !blocked.reaches_goal(move.from) && !blocked.reaches_goal(move.to);
    });
    if (!std::ranges::all_of(stage.maze->spawns, [&](Cell spawn) { return blocked.reaches_goal(spawn); }))
        return Refusal("refused.seals");
    if (on_a_creep) return Refusal("refused.creep");
    if (traps_a_creep) return Refusal("refused.traps");
    return std::nullopt;
}

void block_cell(const Turn& turn, Cell cell) {
    if (std::erase(turn.board.rubble, cell) == 0) change_field(turn, std::array{cell}, true);
}

void open_cell(const Turn& turn, Cell cell) {
    if (turn.board.creeps.alive > 0)
        turn.board.rubble.push_back(cell);
    else
        change_field(turn, std::array{cell}, false);
}

void clear_rubble(const Turn& turn) {
    if (turn.board.creeps.alive == 0) change_field(turn, std::exchange(turn.board.rubble, {}), false);
}

std::int32_t walk_cost(const MazeGround& maze, const FlowField& field) {
    std::int64_t total = 0;
    for (const Cell spawn : maze.spawns) total += field.distance(spawn);
    return static_cast<std::int32_t>(total / std::ssize(maze.spawns));
}

}  // namespace ww
