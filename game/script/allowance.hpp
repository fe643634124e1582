#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include "engine/core/stopwatch.hpp"
#include "engine/io/file.hpp"

namespace ww {

constexpr std::size_t script_memory_limit = 64 * mebibyte;
constexpr std::size_t script_text_limit = std::size_t{256} * 1024;

/// How much a script may still do. Work is counted in Lua instructions, so it runs out at the same point on every
/// machine. Time is the backstop for single instructions that are slow, such as comparing long texts.
class Allowance {
public:
    /// A call begins, `ticks` after the last one.
    void grant(std::int64_t ticks) {
        work_ = std::min(most_work, work_ + ticks * work_per_tick);
        seconds_ = std::min(most_seconds, seconds_ + static_cast<double>(ticks) * seconds_per_tick);
        since_look_.reset();
    }
    void spend(std::int64_t work) { work_ -= work; }
    void look_at_clock() {
        // A longer gap is a machine that was asleep.
        if (since_look_)
            seconds_ -= std::min(1.0, since_look_->lap());
        else
            since_look_.emplace();
    }
    bool is_spent() const { return work_ < 0 || seconds_ < 0; }

private:
    static constexpr std::int64_t most_work = 50'000'000;
    static constexpr std::int64_t work_per_tick = 100'000;
    static constexpr double most_seconds = 4;
    static constexpr double seconds_per_tick = 0.02;

    std::int64_t work_ = most_work;
    double seconds_ = most_seconds;
    /// Started only by a call that runs for a while, since reading the clock costs as much as a short call.
    std::optional<Stopwatch> since_look_;
};

}  // namespace ww
