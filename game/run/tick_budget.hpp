#pragma once

#include <algorithm>

namespace ww {

/// How long the ticks of one frame may take: a fixed share of the frame time that is really achieved.
///
/// A budget derived from every frame would feed on itself, since longer ticks make longer frames. So only every
/// `probe_interval`th frame is measured, and that one runs on the nominal frame time.
class TickBudget {
public:
    /// The rest of a frame is for drawing, so that the window responds at any speed.
    static constexpr double frame_share = 0.6;

    /// `last_frame_seconds` is the measured duration of the previous frame. `nominal_frame_seconds` is what the frame
    /// cap and the screen suggest.
    double compute_seconds(double last_frame_seconds, double nominal_frame_seconds) {
        frame_index_ = (frame_index_ + 1) % probe_interval;
        if (frame_index_ == 1) measured_seconds_ = std::min(last_frame_seconds, max_frame_seconds);
        return frame_share *
               (frame_index_ == 0 ? nominal_frame_seconds : std::max(nominal_frame_seconds, measured_seconds_));
    }

private:
    static constexpr int probe_interval = 16;
    static constexpr double max_frame_seconds = 0.05;

    int frame_index_ = 0;
    double measured_seconds_ = 0;
};

}  // namespace ww
