#pragma once

#include "game/sim/events.hpp"

namespace ww {

/// A wave as it will come in this match: map, difficulty and endless play all scale its creeps' health.
struct WavePlan {
    const WaveRow& row;
    std::int64_t health_per_mille;

    Health health_of(const CreepRow& creep) const;
};

// `number` counts from 1, and may be beyond the table.
const WaveRow& wave_row(const Stage& stage, std::int32_t number);
WavePlan plan_wave(const Match& match, std::int32_t number);

bool has_next_wave(const Match& match, const Board& board);
/// Ticks until the rules allow the next wave to be called; 0 if they do now.
Ticks get_call_cooldown(const Match& match, const Board& board);
/// What calling the next wave now would earn. With `Rules::pay_on_clear` it is paid when that wave is cleared.
Gold gold_for_calling(const Match& match, const Board& board);
/// Whether a creep of this wave starts again after it has got through.
bool is_finale(const Match& match, std::int32_t wave);

void earn(const Turn& turn, Gold gold);
void start_next_wave(const Turn& turn);
/// Sets the clock for the next wave, after one that takes `spawn_time` to come in.
void wind_wave_clock(const Turn& turn, Ticks spawn_time);
inline bool is_clock_running(const Match& match, const Board& board) {
    return board.waves.clock_left > 0 && (!match.tables().rules.build_phases || board.is_quiet());
}
void run_wave_clock(const Turn& turn);
/// Takes a creep that has died or left off its wave's count, and pays when that clears the wave.
void retire_creep(const Turn& turn, const Creep& creep);
void end_match(const Turn& turn, Outcome outcome);
/// Declares a solo match won or lost, at the end of a tick.
void decide_outcome(const Turn& turn);

}  // namespace ww
