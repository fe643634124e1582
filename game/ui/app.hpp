#pragma once

#include <memory>
#include <vector>

#include "engine/core/stopwatch.hpp"
#include "game/ui/client.hpp"
#include "game/ui/launch.hpp"
#include "game/ui/wardrobe.hpp"

namespace ww {

/// The game in a window: a stack of screens, and one frame at a time. The platform owns the loop that calls it.
class App {
public:
    App(const Installation& game, Display& display, Services services)
        : client_(game, display, std::move(services)), wardrobe_(client_) {}
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// Opens the title screen, and over it whatever the command line named.
    void start(const Launch& launch);
    Client& client() { return client_; }
    const Screen& top_screen() const { return *screens_.back(); }

    /// Returns false when no more events should be handed over before the next frame, because ImGui would miss a
    /// press and its release that came in the same one.
    bool take_event(const SDL_Event& event);
    /// Updates and draws. The caller presents the result.
    void frame(double seconds);
    /// One turn of the loop: SDL's events, a frame, and its presenting.
    void run_frame();
    /// How long the loop may sleep, unless there is input, before it asks again. 0 if a frame is needed.
    double seconds_to_rest();
    /// How long it must still wait to keep to the frame cap.
    double seconds_under_frame_cap() const;
    bool is_finished() const { return client_.wants_to_quit || screens_.empty(); }
    /// Pauses what may be paused and stores everything, at once. For platforms that end the process without warning.
    void suspend();
    /// Makes the loop draw, after something other than input has changed the state.
    void request_frames();
    /// Puts away what is open. Nothing can be drawn afterwards.
    void leave_screens_from(std::size_t first);

private:
    void settle_stack();
    void steer_focus();
    void poll_when_due();
    void apply_settings();
    void report_bug();
    void write_trace();

    Client client_;
    Wardrobe wardrobe_;
    std::vector<std::unique_ptr<Screen>> screens_;
    /// ImGui takes a frame or two to answer input.
    int frames_owed_ = 2;
    std::optional<Settings> applied_;
    Stopwatch since_frame_;
    Stopwatch since_poll_;
    Path trace_file_;
    std::int64_t frame_number_ = 0;
};

}  // namespace ww
