#include "game/run/summary.hpp"

#include "engine/core/text.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_writer.hpp"
#include "game/sim/match_hash.hpp"

namespace ww {

Ticks game_time_of(const Match& match) {
    const Waves& waves = match.boards.front().waves;
    if (!waves.begun) return 0;
    return (match.was_won() && !match.options.is_versus() ? waves.splits[match.stage->waves().size() - 1]
                                                          : match.tick) -
           waves.begun_at;
}

std::vector<Ticks> splits_of(const Match& match) {
    const Waves& waves = match.boards.front().waves;
    std::vector<Ticks> splits(waves.splits.begin(),
                              waves.splits.begin() + std::min(waves.cleared(), match.stage->wave_count()));
    // The leak that loses a match may also be its wave's last creep.
    while (match.outcome == Outcome::defeat && !splits.empty() && splits.back() == match.tick) splits.pop_back();
    for (Ticks& split : splits) split = std::max(0, split - waves.begun_at);
    return splits;
}

Summary summarise(const Match& match) {
    const Board& board = match.boards.front();
    return {match.outcome, match.was_won(), match.tick,      game_time_of(match), board.waves.number(),
            board.lives,   board.gold,      board.kills,     board.leaks,         board.total_damage(),
            board.score,   hash_of(match),  splits_of(match)};
}

Json write_summary(const Summary& summary) {
    return Json::object({{"outcome", name_in(outcome_names, summary.outcome)},
                         {"ticks", summary.ticks},
                         {"wave", summary.wave},
                         {"lives", summary.lives},
                         {"gold", summary.gold},
                         {"kills", summary.kills},
                         {"leaks", summary.leaks},
                         {"damage", summary.damage},
                         {"score", summary.score},
                         {"hash", to_hex(summary.hash)},
                         {"won", summary.won},
                         {"game_time", summary.game_time},
                         {"splits", Json::list_of(summary.splits)}});
}

Summary read_summary(const JsonNode& node) {
    const auto total = [&](std::string_view key) { return node[key].integer<std::int64_t>(0, total_limit); };
    Summary summary{.outcome = node["outcome"].choice<Outcome>(outcome_names),
                    .won = node["won"].flag_or(false),
                    .ticks = node["ticks"].integer(0, tick_limit),
                    .game_time = node["game_time"].integer(0, tick_limit),
                    .wave = node["wave"].integer(0, 1'000'000),
                    .lives = node["lives"].integer(0, lives_limit),
                    .gold = total("gold"),
                    .kills = total("kills"),
                    .leaks = total("leaks"),
                    .damage = total("damage"),
                    .score = total("score"),
                    .hash = node["hash"].hex(),
                    .splits = {}};
    for (const JsonNode& split : node["splits"].items(0, wave_row_limit))
        summary.splits.push_back(split.integer(0, tick_limit));
    return summary;
}

std::vector<std::int64_t> milliseconds_of(const std::vector<Ticks>& times) {
    std::vector<std::int64_t> milliseconds(times.size());
    std::ranges::transform(times, milliseconds.begin(), [](Ticks time) { return milliseconds_of(time); });
    return milliseconds;
}

int stars_for(std::int32_t lives, std::int32_t starting_lives) {
    const std::int64_t percent = std::int64_t{lives} * 100 / starting_lives;
    if (percent >= 90) return 3;
    return percent >= 30 ? 2 : 1;
}

}  // namespace ww
