#include "game/ui/kit/key_focus.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ww {
namespace {

Rect transposed(Rect box) { return {box.y, box.x, box.height, box.width}; }

/// Nothing if `to` does not lie to that side.
std::optional<float> effort_across(Rect from, Rect to, bool rightwards) {
    const float ahead = rightwards ? to.x - from.right() : from.x - to.right();
    if (ahead < -std::min(from.width, to.width) / 2) return std::nullopt;
    const float aside = std::max({0.0F, to.y - from.bottom(), from.y - to.bottom()});
    return ahead + 3 * aside + std::abs(to.centre().y - from.centre().y) / 16;
}

}  // namespace

std::optional<std::size_t> nearest_towards(Rect from, Cell direction, std::span<const Rect> boxes) {
    std::optional<std::size_t> nearest;
    float least = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const auto effort = direction.x != 0
                                ? effort_across(from, boxes[index], direction.x > 0)
                                : effort_across(transposed(from), transposed(boxes[index]), direction.y > 0);
        if (!effort || (nearest && *effort >= least)) continue;
        nearest = index;
        least = *effort;
    }
    return nearest;
}

void KeyFocus::begin_frame(std::size_t top_layer, const Steering& steering) {
    if (top_layer + 1 != ids_.size()) held_ = false;
    ids_.resize(top_layer + 1);
    controls_.clear();
    start_y_ = 0;
    waking_ = !shown_ && (steering.step != Cell{} || steering.turn != 0 || steering.press);
    steering_ = shown_ ? steering : Steering{};
    released_ = held_ && steering.release;
    held_ = shown_ && (steering.press || (held_ && !steering.release));
}

void KeyFocus::add(Control control) {
    if (is_on(control.id)) pointer = {control.box.centre().x, control.box.bottom() - 10};
    controls_.push_back(std::move(control));
}

void KeyFocus::end_frame() {
    shown_ |= waking_;
    if (!shown_) return;
    const Control* from = current();
    const Control* to = from == nullptr ? first_choice(Claim::area) : nullptr;
    if (from != nullptr && steering_.step != Cell{}) to = neighbour(*from, steering_.step);
    if (from != nullptr && steering_.turn != 0) to = next_in_turn(*from, steering_.turn);
    if (to != nullptr) move_to(to->id);
}

void KeyFocus::move_to(std::string id) {
    if (!shown_ || ids_.back() == id) return;
    ids_.back() = std::move(id);
    // The key that chose one control is not the start of a click on the next.
    steering_ = {};
    held_ = released_ = false;
}

const KeyFocus::Control* KeyFocus::find(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found == controls_.end() ? nullptr : &*found;
}

Cell KeyFocus::take_step() { return std::exchange(steering_.step, {}); }

int KeyFocus::take_sideways_step() { return std::exchange(steering_.step.x, 0); }

const KeyFocus::Control* KeyFocus::first_choice(Claim strongest) const {
    const Control* claimant = nullptr;
    // Of equals the last drawn, which is the one that came up most lately.
    for (const Control& control : controls_)
        if (control.claim >= (claimant != nullptr ? claimant->claim : Claim::primary) && control.claim <= strongest)
            claimant = &control;
    if (claimant != nullptr || controls_.empty()) return claimant;
    const auto below =
        std::ranges::find_if(controls_, [&](const Control& control) { return control.box.y >= start_y_; });
    return below == controls_.end() ? controls_.data() : &*below;
}

const KeyFocus::Control* KeyFocus::neighbour(const Control& from, Cell direction) const {
    const auto nearest_of = [&](const auto& counts) -> const Control* {
        std::vector<const Control*> others;
        std::vector<Rect> boxes;
        for (const Control& control : controls_) {
            if (&control == &from || !counts(control)) continue;
            others.push_back(&control);
            boxes.push_back(control.box);
        }
        const auto nearest = nearest_towards(from.box, direction, boxes);
        return nearest ? others[*nearest] : nullptr;
    };
    // A list is walked to its end before it is left.
    if (from.list != 0 && direction.y != 0)
        if (const Control* in_list = nearest_of([&](const Control& other) { return other.list == from.list; }))
            return in_list;
    return nearest_of([](const Control& other) { return other.in_sight && other.claim != Claim::area; });
}

const KeyFocus::Control* KeyFocus::next_in_turn(const Control& from, int turn) const {
    if (from.claim == Claim::area) return first_choice(Claim::prompt);
    const auto count = std::ssize(controls_);
    const auto after = [&](const Control& control) -> const Control& {
        return controls_[static_cast<std::size_t>((&control - controls_.data() + turn + count) % count)];
    };
    // From the area it would start over, and never get to the controls beyond.
    return after(from).claim == Claim::area ? &after(after(from)) : &after(from);
}

}  // namespace ww
