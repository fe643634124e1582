#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

#include "engine/core/job.hpp"
#include "game/bot/bot.hpp"

namespace ww {

/// How hard a map is: its waves' health as a percentage of the most that the bot can beat. Above 100 the bot loses.
struct Rating {
    std::int32_t with_scaling = 0;
    std::int32_t without_scaling = 0;

    bool operator==(const Rating&) const = default;
};

/// What many games of the bot say about a map. It holds only sums, so the order in which games finish cannot show.
struct Report {
    std::int32_t games = 0;
    std::int32_t wins = 0;
    /// How many different lists of commands were played.
    std::int32_t distinct_games = 0;
    std::int64_t lives_left = 0;
    std::vector<std::int64_t> leaks_by_wave;
    std::vector<std::int64_t> damage_by_tower;
    /// For each cell: the damage per second that the final towers could deal there, the creeps that died there, and
    /// the damage that towers standing there dealt.
    Grid<std::int64_t> coverage;
    Grid<std::int64_t> deaths;
    Grid<std::int64_t> damage_from;
    Rating rating;

    bool operator==(const Report&) const = default;

    /// Those whose towers dealt the most damage, best first.
    std::vector<Cell> best_cells(std::size_t count) const;
};

/// Plays a report's games on other threads. Destroying it cancels them.
class ReportJob {
public:
    /// Each game has a seed of its own, and the bot's tempos and heroes take turns. The rating takes some more games.
    ReportJob(SharedStage stage, Difficulty difficulty, std::int32_t games, unsigned threads);
    ReportJob(const ReportJob&) = delete;
    ReportJob& operator=(const ReportJob&) = delete;
    ~ReportJob() { cancelled_ = true; }

    const Job& progress() const { return job_; }
    /// Only once it has finished.
    Report result() const;

private:
    void play_game(std::size_t number);
    void play_rung(std::size_t number);
    Bot bot_for(const Match& match, Tempo tempo);

    SharedStage stage_;
    Difficulty difficulty_;
    std::once_flag surveyed_;
    std::optional<Bot> first_bot_;
    std::atomic<bool> cancelled_ = false;
    std::mutex sums_mutex_;
    Report sums_;
    std::set<Hash> command_lists_;
    /// For each rung of the rating's two ladders, how far the bot got, in thousandths.
    std::vector<std::int64_t> rungs_;
    /// Last, so that its threads start after and stop before all the rest.
    Job job_;
};

}  // namespace ww
