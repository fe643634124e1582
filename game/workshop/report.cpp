#include "game/workshop/report.hpp"

#include <numeric>

#include "game/run/command_text.hpp"
#include "game/sim/step.hpp"

namespace ww {
namespace {

/// The rating plays the map at each of these percentages of its waves' health. Each is about 1.17 times the last.
constexpr std::array<std::int32_t, 12> ladder{53, 62, 73, 85, 100, 117, 137, 160, 187, 219, 256, 300};
constexpr std::int64_t whole_rung = 1000;

/// Plays to the end, and calls `observe(events)` after each tick. Returns a hash of the commands.
template <class Observe>
Hash play_out(Match& match, Bot bot, const std::atomic<bool>& cancelled, Observe observe) {
    std::string commands;
    Events events;
    while (!match.is_over() && !cancelled.load(std::memory_order_relaxed)) {
        events.clear();
        while (const auto move = bot.next_move(match)) {
            ww::apply(match, *move, events);
            commands += write_command(*move, match.tables());
        }
        step(match, events);
        observe(events);
    }
    return hash_of(commands);
}

/// The health at which the bot stops winning lies as many rungs up the ladder as it won. Counting wins, instead of
/// looking for the first loss, keeps one unlucky game from deciding it.
std::int32_t rating_from(std::span<const std::int64_t> rungs) {
    const std::int64_t climbed = std::accumulate(rungs.begin(), rungs.end(), -whole_rung / 2);
    const std::int64_t place = std::clamp<std::int64_t>(climbed, 0, (std::ssize(ladder) - 1) * whole_rung - 1);
    const auto below = static_cast<std::size_t>(place / whole_rung);
    const std::int64_t limit = ladder[below] * whole_rung + (ladder[below + 1] - ladder[below]) * (place % whole_rung);
    return static_cast<std::int32_t>((whole_rung * 100 * 100 + limit / 2) / limit);
}

Report empty_report(const Stage& stage, std::int32_t games) {
    const Grid<std::int64_t> zeros(stage.map->width(), stage.map->height());
    return {.games = games,
            .leaks_by_wave = std::vector<std::int64_t>(stage.waves().size()),
            .damage_by_tower = std::vector<std::int64_t>(stage.tables->towers.size()),
            .coverage = zeros,
            .deaths = zeros,
            .damage_from = zeros,
            .rating = {}};
}

}  // namespace

std::vector<Cell> Report::best_cells(std::size_t count) const {
    std::vector<Cell> cells;
    damage_from.for_each_cell([&](Cell cell) {
        if (damage_from[cell] > 0) cells.push_back(cell);
    });
    std::ranges::stable_sort(cells, std::greater{}, [&](Cell cell) { return damage_from[cell]; });
    cells.resize(std::min(count, cells.size()));
    return cells;
}

ReportJob::ReportJob(SharedStage stage, Difficulty difficulty, std::int32_t games, unsigned threads)
    : stage_(std::move(stage)),
      difficulty_(difficulty),
      sums_(empty_report(*stage_, games)),
      rungs_(2 * ladder.size()),
      job_(rungs_.size() + static_cast<std::size_t>(games), threads,
           [this](std::size_t piece) { piece < rungs_.size() ? play_rung(piece) : play_game(piece - rungs_.size()); }) {
}

Bot ReportJob::bot_for(const Match& match, Tempo tempo) {
    std::call_once(surveyed_, [&] { first_bot_.emplace(match, BotStyle{}); });
    return first_bot_->like({tempo, {}});
}

void ReportJob::play_game(std::size_t number) {
    Match match(stage_, {.difficulty = difficulty_,
                         .seed = static_cast<std::uint32_t>(number),
                         .hero = static_cast<RowId>(number % std::max<std::size_t>(1, stage_->tables->heroes.size()))});
    std::vector<Cell> deaths;
    const Hash commands = play_out(match, bot_for(match, static_cast<Tempo>(number % tempo_names.size())), cancelled_,
                                   [&](const Events& events) {
                                       for (const Event& event : events)
                                           if (event.kind == EventKind::kill) deaths.push_back(cell_at(event.at));
                                   });

    const Board& board = match.boards.front();
    const std::scoped_lock lock(sums_mutex_);
    command_lists_.insert(commands);
    sums_.wins += match.was_won() ? 1 : 0;
    sums_.lives_left += board.lives;
    for (std::size_t wave = 0; wave < board.waves.started.size(); ++wave)
        sums_.leaks_by_wave[wave] += board.waves.started[wave].leaks;
    for (std::size_t kind = 0; kind < board.damage.size(); ++kind)
        add_to_total(sums_.damage_by_tower[kind], board.damage[kind]);
    for (const Cell cell : deaths)
        if (sums_.deaths.contains(cell)) ++sums_.deaths[cell];
    for (const Tower& tower : board.towers) {
        const TowerLevel& level = match.level_of(tower);
        add_to_total(sums_.damage_from[tower.cell], tower.damage);
        sums_.coverage.for_each_cell_near(tower.cell, level.range_millicells, [&](Cell cell) {
            add_to_total(sums_.coverage[cell], std::int64_t{level.damage} * ticks_per_second / level.reload);
        });
    }
}

void ReportJob::play_rung(std::size_t number) {
    const bool with_scaling = number < ladder.size();
    auto stage = std::make_shared<Stage>(*stage_);
    for (std::int32_t& strength : stage->strength_percent)
        strength = std::clamp((with_scaling ? strength : 100) * ladder[number % ladder.size()] / 100, 1, percent_limit);
    Match match(stage, {.difficulty = difficulty_, .seed = static_cast<std::uint32_t>(number % ladder.size())});
    play_out(match, bot_for(match, Tempo::normal), cancelled_, [](const Events& /*events*/) {});

    // A narrow win or a late loss counts as part of a rung.
    const Board& board = match.boards.front();
    const std::int64_t got_through = whole_rung * board.waves.cleared() / stage->wave_count();
    rungs_[number] = match.was_won() ? whole_rung / 2 + whole_rung / 2 * board.lives / stage->starting_lives()
                                     : got_through * got_through * got_through / (2 * whole_rung * whole_rung);
}

Report ReportJob::result() const {
    Report report = sums_;
    report.distinct_games = static_cast<std::int32_t>(command_lists_.size());
    report.rating = {rating_from(std::span(rungs_).first(ladder.size())),
                     rating_from(std::span(rungs_).last(ladder.size()))};
    return report;
}

}  // namespace ww
