#pragma once

#include <cstdint>

namespace ww {

/// Turns frame times into whole fixed steps, and keeps the remainder for drawing between two steps.
class StepClock {
public:
    /// Adds time, measured in steps, and returns how many steps are due.
    std::int64_t advance(double steps) {
        fraction_ += steps;
        const auto due = static_cast<std::int64_t>(fraction_);
        fraction_ -= static_cast<double>(due);
        return due;
    }

    /// How far it is from the last step to the next, from 0 to 1.
    double fraction() const { return fraction_; }

private:
    double fraction_ = 0;
};

}  // namespace ww
