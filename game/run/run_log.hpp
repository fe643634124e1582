#pragma once

#include <string>
#include <vector>

#include "engine/core/hash.hpp"
#include "game/content/units.hpp"
#include "game/run/category.hpp"

namespace ww {

class JsonNode;

struct PaceChange {
    Ticks tick = 0;
    std::int64_t real_ms = 0;
    Speed speed = normal_speed;
    bool paused = false;
};

constexpr std::string_view guide_lesson = "guide";

/// How far the tutorial, or a mode's hints, have got.
struct LessonPosition {
    /// Empty if no lesson is in progress.
    std::string name;
    std::int32_t step_index = 0;

    bool operator==(const LessonPosition&) const = default;
};

/// What is known of a run beyond its commands. None of it can be proved by playing them again.
struct RunLog {
    /// Random; it names the run's files.
    Hash id = 0;
    /// Milliseconds since 1970.
    std::int64_t date = 0;
    Category category = Category::casual;
    /// A bot played some of it, or it was taken over from a replay. It earns no medal.
    bool assisted = false;
    /// From the first wave's start to victory, pauses included.
    std::int64_t real_ms = 0;
    std::vector<std::int64_t> real_splits_ms;
    std::vector<PaceChange> pace;
    /// Counts the run's saves, so that an outdated one, and a second process playing the same run, can be detected.
    std::int32_t save_number = 0;
    /// Time was running when this was saved, so the match may have gone further than the save shows.
    bool was_running = false;
    LessonPosition lesson;

    /// A new id, dated now.
    static RunLog begin(Category category);
};

/// A stored date or real time in milliseconds, and a list of them.
std::int64_t read_time(const JsonNode& node);
std::vector<std::int64_t> read_split_times(const JsonNode& list);

/// Like `7K3M-Q9TX`. Shown during the run and printed by `verify`, it ties a video to its replay.
std::string run_code(Hash run_id, Hash map_hash);

/// Ranked runs of a map all use this seed.
constexpr std::uint32_t ranked_seed(Hash map_hash) { return static_cast<std::uint32_t>(map_hash); }

}  // namespace ww
