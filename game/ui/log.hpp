#pragma once

#include <fmt/core.h>
#include <deque>
#include <string>
#include "engine/core/stopwatch.hpp"

namespace ww {

/// The last things that the window showed and said, for a bug report. It is kept nowhere else.
class Log {
public:
    void add(std::string_view line) {
        constexpr std::size_t line_limit = 1000;
        if (lines_.size() == line_limit) lines_.pop_front();
        lines_.push_back(fmt::format("{:8.1f} {}", since_start_.seconds(), line));
    }
    const std::deque<std::string>& lines() const { return lines_; }

private:
    Stopwatch since_start_;
    std::deque<std::string> lines_;
};

}  // namespace ww
