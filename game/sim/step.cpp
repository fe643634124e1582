#include "game/sim/step.hpp"

#include <algorithm>
#include "game/sim/combat.hpp"
#include "game/sim/conditions.hpp"
#include "game/sim/creep_life.hpp"
#include "game/sim/melee.hpp"
#include "game/sim/versus.hpp"
#include "game/sim/wave_flow.hpp"

namespace ww {

void step(Match& match, Events& events) {
    if (match.is_over()) return;
    for (Board& board : match.boards) {
        const Turn turn{match, board, events};
        spawn_creeps(turn);
        if (!board.defenders.empty()) defend(turn);
        fire_towers(turn);
        fly_shots(turn);
        if (turn.tables.has_conditions) apply_conditions(turn);
        walk_creeps(turn);
    }
    ++match.tick;
    // After the count, so that a wave that comes by itself starts just as one called before the next step would.
    if (match.options.is_versus()) return settle_versus(match, events);
    const Turn turn{match, match.boards.front(), events};
    decide_outcome(turn);
    if (!match.is_over()) run_wave_clock(turn);
}

bool is_waiting_for_player(const Match& match) {
    const Board& board = match.boards.front();
    if (match.options.is_versus()) return !board.waves.begun;
    return board.is_quiet() && board.waves.clock_left == 0 &&
           std::ranges::all_of(board.defenders, &Defender::is_at_rest);
}

}  // namespace ww
