#pragma once

#include <chrono>

namespace ww {

/// Wall time since it was made. For time budgets and benchmarks; the rules never see one.
class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

    /// Returns the time so far and starts again, losing none between the two.
    double lap() {
        const auto before = start_;
        start_ = std::chrono::steady_clock::now();
        return std::chrono::duration<double>(start_ - before).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace ww
