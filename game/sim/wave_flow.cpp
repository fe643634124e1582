#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

constexpr std::int32_t wave_number_limit = 9999;
constexpr std::int64_t per_mille_limit = 1'000'000'000;

constexpr std::int64_t score_per_wave_number = 100;
constexpr std::int64_t score_per_second_called_early = 5;
constexpr std::int64_t score_for_all_lives = 20'000;

/// The wave of the table that a wave repeats, which within the table is itself.
std::int32_t model_of(const Stage& stage, std::int32_t number) {
    const std::int32_t repeated = std::min(stage.tables->rules.endless_waves, stage.wave_count());
    const std::int32_t beyond = number - stage.wave_count();
    return beyond > 0 ? stage.wave_count() - repeated + 1 + (beyond - 1) % repeated : number;
}

/// Calling a wave takes half of the time that it saves off each spell's cooldown.
void reward_early_call(const Turn& turn, Gold gold) {
    const Ticks saved = turn.board.waves.clock_left;
    if (saved == 0) return;
    turn.board.score += saved / ticks_per_second * score_per_second_called_early;
    for (Ticks& ready_at : turn.board.spell_ready_at)
        if (ready_at > turn.match.tick) ready_at = std::max(turn.match.tick, ready_at - saved / 2);
    turn.report({.kind = EventKind::call,
                 .subject = static_cast<std::uint16_t>(turn.board.waves.number() + 1),
                 .amount = gold});
}

/// The gold paid for clearing the wave with this `number`.
Gold compute_clear_reward(const Turn& turn, std::uint16_t number) {
    const WaveState& wave = turn.board.waves.started[number - 1U];
    const Gold full_reward = wave_row(turn.stage, number).bonus + wave.pending_call_gold;
    // A finale creep that leaks starts again, so a cleared finale has been killed whole.
    if (!turn.tables.rules.pay_on_clear || is_finale(turn.match, number)) return full_reward;
    return full_reward * wave.kill_count / (wave.kill_count + wave.leaks);
}

}  // namespace

void end_match(const Turn& turn, Outcome outcome) {
    turn.match.outcome = outcome;
    turn.report({.kind = outcome == Outcome::victory ? EventKind::victory : EventKind::defeat});
}

Health WavePlan::health_of(const CreepRow& creep) const {
    return static_cast<Health>(std::clamp<std::int64_t>(creep.health * health_per_mille / 1000, 1, health_limit));
}

const WaveRow& wave_row(const Stage& stage, std::int32_t number) {
    return stage.waves()[static_cast<std::size_t>(model_of(stage, number) - 1)];
}

WavePlan plan_wave(const Match& match, std::int32_t number) {
    const Stage& stage = *match.stage;
    const Rules& rules = match.tables().rules;
    const std::int32_t model = model_of(stage, number);
    const auto row = static_cast<std::size_t>(model - 1);

    std::int64_t per_mille = std::int64_t{stage.waves()[row].health_percent} * stage.strength_percent[row] *
                             rules.health_percent[static_cast<std::size_t>(match.options.difficulty)] / 1000;
    for (std::int32_t later = model; later < number && per_mille < per_mille_limit; ++later)
        per_mille = std::max(per_mille + 1, per_mille * rules.endless_percent / 100);
    return {stage.waves()[row], std::min(per_mille, per_mille_limit)};
}

bool has_next_wave(const Match& match, const Board& board) {
    return !match.options.is_versus() &&
           board.waves.number() <
               (match.endless || match.options.sandbox ? wave_number_limit : match.stage->wave_count());
}

Ticks get_call_cooldown(const Match& match, const Board& board) {
    if (match.options.sandbox) return 0;
    Ticks allowed_at = std::max(match.tick, board.waves.next_call_at);
    if (!match.tables().rules.call_after_entry) return allowed_at - match.tick;
    for (const Spawner& spawner : board.spawners)
        if (spawner.wave != 0)
            allowed_at =
                std::max(allowed_at, std::max(spawner.next_at, match.tick) + (spawner.left - 1) * spawner.spacing + 1);
    return allowed_at - match.tick;
}

Gold gold_for_calling(const Match& match, const Board& board) {
    if (board.waves.clock_left == 0) return 0;
    const Gold rate = match.stage->map->options.call_rate.value_or(match.tables().rules.call_rate);
    return wave_row(*match.stage, board.waves.number() + 1).call_gold * board.waves.clock_left / board.waves.clock +
           rate * (board.waves.clock_left / ticks_per_second);
}

bool is_finale(const Match& match, std::int32_t wave) {
    return wave == match.stage->wave_count() && !match.options.sandbox && match.tables().rules.finale_returns;
}

void earn(const Turn& turn, Gold gold) { add_to_total(turn.board.gold, gold); }

void start_next_wave(const Turn& turn) {
    Waves& waves = turn.board.waves;
    const Gold early_gold = gold_for_calling(turn.match, turn.board);
    const Rules& rules = turn.tables.rules;
    const Gold paid_gold = rules.pay_on_clear ? 0 : early_gold;
    earn(turn, paid_gold);
    reward_early_call(turn, early_gold);
    if (rules.call_delay > 0) waves.next_call_at = turn.match.tick + rules.call_delay;
    if (!waves.begun) waves.begun_at = turn.match.tick;
    waves.begun = true;

    const auto number = static_cast<std::uint16_t>(waves.number() + 1);
    const WavePlan plan = plan_wave(turn.match, number);
    waves.started.push_back({.creeps_left = plan.row.creep_count(), .pending_call_gold = early_gold - paid_gold});
    for (const WaveGroup& group : plan.row.groups)
        turn.board.spawners.push_back({.next_at = turn.match.tick + group.delay,
                                       .spacing = group.spacing,
                                       .left = group.count,
                                       .health = plan.health_of(turn.tables.creeps[group.creep]),
                                       .kind = group.creep,
                                       .wave = number,
                                       .road = static_cast<std::uint8_t>(group.road)});
    wind_wave_clock(turn, plan.row.spawn_time());
    turn.report({.kind = EventKind::wave_start, .subject = number, .amount = paid_gold});
}

void wind_wave_clock(const Turn& turn, Ticks spawn_time) {
    const Rules& rules = turn.tables.rules;
    const bool comes_by_itself = !turn.match.options.sandbox && has_next_wave(turn.match, turn.board);
    const Ticks pause = turn.stage.map->options.gap.value_or(rules.wave_pause + rules.wave_pause_per_segment *
                                                                                    turn.stage.routes.longest_route);
    turn.board.waves.clock = turn.board.waves.clock_left =
        comes_by_itself ? (rules.build_phases ? 0 : spawn_time) + pause : 0;
}

void run_wave_clock(const Turn& turn) {
    if (is_clock_running(turn.match, turn.board) && --turn.board.waves.clock_left == 0) start_next_wave(turn);
}

void retire_creep(const Turn& turn, const Creep& creep) {
    Waves& waves = turn.board.waves;
    --turn.board.creeps.alive;
    if (creep.wave == 0 || --waves.started[creep.wave - 1U].creeps_left > 0) return;
    const Gold reward = compute_clear_reward(turn, creep.wave);
    earn(turn, reward);
    turn.board.score += score_per_wave_number * creep.wave;
    turn.report({.kind = EventKind::wave_end, .subject = creep.wave, .amount = reward});
    // The step under way counts, so that the last split equals the match's length.
    while (waves.cleared() < waves.number() && waves.started[waves.splits.size()].creeps_left == 0)
        waves.splits.push_back(turn.match.tick + 1);
}

void decide_outcome(const Turn& turn) {
    if (turn.match.options.sandbox) return;
    if (turn.board.lives == 0) return end_match(turn, Outcome::defeat);
    if (turn.match.endless || turn.board.waves.cleared() < turn.stage.wave_count()) return;
    turn.board.score += score_for_all_lives * turn.board.lives / turn.stage.starting_lives();
    end_match(turn, Outcome::victory);
}

}  // namespace ww
