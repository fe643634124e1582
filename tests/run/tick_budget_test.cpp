#include "game/run/tick_budget.hpp"

#include <cmath>

#include "tests/support/catch.hpp"

namespace ww::testing {
namespace {

/// Simulates frames that use their whole tick budget, take `draw_seconds` more, and wait for a 60 Hz screen.
struct VsyncedLoop {
    TickBudget budget;
    double frame_seconds = 0;

    /// The mean budget and frame time.
    std::pair<double, double> run_frames(double nominal_seconds, double draw_seconds) {
        constexpr int frame_count = 320;
        std::pair<double, double> means;
        for (int frame = 0; frame < frame_count; ++frame) {
            const double tick_seconds = budget.compute_seconds(frame_seconds, nominal_seconds);
            frame_seconds = std::ceil((tick_seconds + draw_seconds) * 60) / 60;
            means.first += tick_seconds / frame_count;
            means.second += frame_seconds / frame_count;
        }
        return means;
    }
};

}  // namespace

TEST_CASE("ticks get their share of the frame time that is achieved, whatever the cap", "[run]") {
    const double nominal_seconds = 1.0 / GENERATE(60, 120, 1000);
    VsyncedLoop loop;
    loop.run_frames(nominal_seconds, 0.002);
    const auto [tick_seconds, frame_seconds] = loop.run_frames(nominal_seconds, 0.002);
    CHECK(frame_seconds == Approx(1.0 / 60));
    CHECK(tick_seconds / frame_seconds > 0.9 * TickBudget::frame_share);
}

TEST_CASE("the frame rate recovers after a period of slow frames", "[run]") {
    VsyncedLoop loop;
    loop.run_frames(1.0 / 60, 0.2);
    loop.run_frames(1.0 / 60, 0.002);
    CHECK(loop.run_frames(1.0 / 60, 0.002).second == Approx(1.0 / 60));
}

}  // namespace ww::testing
