#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include "engine/core/geometry.hpp"
#include "engine/gfx/shapes.hpp"

namespace ww {

/// What the keys of one frame ask of the focus.
struct Steering {
    Cell step;
    /// To the next control, or with -1 the one before.
    int turn = 0;
    bool press = false;
    bool release = false;
};

/// Of `boxes`, the one that a step in a direction should lead to.
std::optional<std::size_t> nearest_towards(Rect from, Cell direction, std::span<const Rect> boxes);

/// The control that the keyboard is on. It is hidden until a key steers it, and then stands in for the mouse, so
/// whatever can be pointed at and clicked can be reached by keys.
class KeyFocus {
public:
    /// Where the focus starts, weakest claim first. A `prompt` waits for an answer, and an `area` takes the arrows for
    /// a cursor of its own.
    enum class Claim : std::uint8_t { none, primary, prompt, area };
    struct Control {
        std::string id;
        Rect box;
        /// The scrolling list that it is in, or 0.
        unsigned list = 0;
        bool in_sight = true;
        Claim claim = Claim::none;
    };

    /// Each layer remembers its own control.
    void begin_frame(std::size_t top_layer, const Steering& steering);
    void add(Control control);
    void mark_last(Claim claim) { controls_.back().claim = claim; }
    /// Where no control has a claim, it starts on the first that is below this.
    void start_below(float y) { start_y_ = y; }
    /// Moves it by whatever no control has taken.
    void end_frame();

    bool is_shown() const { return shown_; }
    void hide() { shown_ = false; }
    bool is_on(std::string_view id) const { return shown_ && ids_.back() == id; }
    /// Does nothing while it is hidden.
    void move_to(std::string id);
    const Control* find(std::string_view id) const;
    const Control* current() const { return shown_ ? find(ids_.back()) : nullptr; }

    bool is_pressed() const { return steering_.press; }
    bool is_held() const { return held_; }
    bool is_released() const { return released_; }
    Cell take_step();
    int take_sideways_step();

    /// In points: where the mouse would be.
    Vec2 pointer;

private:
    const Control* first_choice(Claim strongest) const;
    const Control* neighbour(const Control& from, Cell direction) const;
    const Control* next_in_turn(const Control& from, int turn) const;

    std::vector<Control> controls_;
    std::vector<std::string> ids_{""};
    Steering steering_;
    float start_y_ = 0;
    /// A key that comes while it is hidden only shows it.
    bool waking_ = false;
    bool shown_ = false;
    bool held_ = false;
    bool released_ = false;
};

}  // namespace ww
