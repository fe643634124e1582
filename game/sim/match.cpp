#include "game/sim/match.hpp"

#include "game/sim/commands.hpp"
#include "game/sim/defence.hpp"
#include "game/sim/wave_strength.hpp"

namespace ww {

const Tower* Board::tower_at(Cell cell) const {
    const auto found = std::ranges::find(towers, cell, &Tower::cell);
    return found == towers.end() ? nullptr : &*found;
}

Tower* Board::tower_at(Cell cell) {
    const auto found = std::ranges::find(towers, cell, &Tower::cell);
    return found == towers.end() ? nullptr : &*found;
}

std::int64_t Board::total_damage() const {
    std::int64_t total = other_damage;
    for (const std::int64_t dealt : damage) add_to_total(total, dealt);
    return total;
}

namespace {

/// Leaves out what cannot apply, so that the same match always has the same options.
MatchOptions possible_options(MatchOptions options, const Stage& stage) {
    const Tables& tables = *stage.tables;
    options.skipped_waves = options.test_play ? std::clamp(options.skipped_waves, 0, stage.wave_count() - 1) : 0;
    if (!options.test_play) options.extra_gold = 0;
    if (options.hero >= tables.heroes.size() || !stage.map->layout.hero) options.hero = 0;
    options.players = tables.versus && !options.may_spawn() ? std::clamp<BoardId>(options.players, 1, board_limit) : 1;
    if (!options.is_versus() || (options.variant == Variant::teams && options.players != board_limit))
        options.variant = Variant::next;
    return options;
}

void set_up_board(Match& match, Board& board) {
    const Stage& stage = *match.stage;
    const MatchOptions& options = match.options;
    board.lives = match.starting_lives();
    board.damage.resize(stage.tables->towers.size());
    board.creeps = Crowd(stage.place_count());
    board.forks.resize(stage.routes.fork_count);
    if (options.is_versus()) {
        board.gold = stage.tables->versus->gold;
        board.income = stage.tables->versus->income;
        return;
    }
    board.gold = gold_before_wave(stage, options.skipped_waves + 1);
    add_to_total(board.gold, options.extra_gold);
    board.waves.started.resize(static_cast<std::size_t>(options.skipped_waves));
    board.waves.splits.resize(board.waves.started.size());
    if (!options.sandbox) board.waves.clock = board.waves.clock_left = stage.map->options.first_wait.value_or(0);

    if (stage.maze) board.field = stage.maze->first_field;
    Events unheard;
    const Turn turn{match, board, unheard};
    for (const StandingTower& tower : stage.map->layout.towers) raise_tower(turn, tower.cell, tower.kind);
    if (const auto post = stage.map->layout.hero) post_hero(turn, *post);
}

}  // namespace

Match::Match(SharedStage played_stage, const MatchOptions& chosen)
    : stage(std::move(played_stage)), options(possible_options(chosen, *stage)), boards(options.players) {
    for (BoardId id = 0; id < options.players; ++id) {
        boards[id].id = id;
        set_up_board(*this, boards[id]);
    }
}

}  // namespace ww
