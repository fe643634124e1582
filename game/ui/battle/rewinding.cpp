#include "game/ui/battle/rewinding.hpp"

#include "game/sim/versus.hpp"

namespace ww {

void rewind_wave(Battle& battle) {
    const std::vector<WaveMark>& waves = battle.session.playthrough().history().waves();
    const Moment now = battle.session.playthrough().moment();
    const auto latest =
        std::ranges::find_if(waves.rbegin(), waves.rend(), [&](const WaveMark& wave) { return wave.before < now; });
    battle.session.set_paused(true);
    if (battle.match().options.is_versus())
        battle.session.seek(battle.match().tick + ticks_until_income(battle.match()) -
                            2 * battle.tables().versus->income_every);
    else
        battle.session.seek(latest == waves.rend() ? Moment{} : latest->before);
    battle.client.mixer.play("rewind");
}

std::int32_t wave_to_retry(const Battle& battle) {
    const std::vector<Ticks>& splits = battle.session.board().waves.splits;
    // The wave whose last creep took the last life counts as cleared.
    return static_cast<std::int32_t>(std::ranges::lower_bound(splits, battle.match().tick) - splits.begin()) + 1;
}

void retry(Battle& battle) {
    const std::vector<WaveMark>& waves = battle.session.playthrough().history().waves();
    const auto mark = std::ranges::find(waves, wave_to_retry(battle), &WaveMark::number);
    // Versus has no waves, and goes back to a minute before the player went out.
    const Moment a_minute_back{battle.session.board().out_at - 60 * ticks_per_second,
                               battle.session.playthrough().commands().size()};
    const Moment wave_start = mark == waves.end() ? Moment{} : mark->before;
    battle.session.rewind_to(battle.match().options.is_versus() ? a_minute_back : wave_start);
    battle.session.set_speed(normal_speed);
    battle.client.mixer.play("rewind");
}

}  // namespace ww
