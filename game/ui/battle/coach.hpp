#pragma once

#include "game/ui/battle/lessons.hpp"

namespace ww {

/// Gives a lesson in a strip above the board. A step is over when the player has done it or pressed Next, and nothing
/// waits for it: the match is theirs to play as they like.
class Coach {
public:
    explicit Coach(const Battle& battle) : lesson_(lesson_for(battle)) {}

    /// Takes its room from the top of `board`.
    void draw_strip(Battle& battle, Rect& board);
    /// Where the step wants a tower.
    std::optional<Cell> site(const Battle& battle) const;
    /// Call after the controls have been drawn.
    void point_out(Ui& ui) const;

    /// Null when there is nothing to say.
    const LessonStep* step() const {
        return lesson_ && step_ < lesson_->steps.size() ? &lesson_->steps[step_] : nullptr;
    }

private:
    /// Takes the step from a new or resumed session, skips the steps that are done, and stores the result in its log.
    void sync_with_session(Battle& battle);

    std::optional<Lesson> lesson_;
    std::size_t step_ = 0;
    Hash run_ = 0;
};

}  // namespace ww
