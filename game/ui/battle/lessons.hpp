#pragma once

#include <span>
#include "game/ui/battle/battle.hpp"

namespace ww {

struct LessonStep {
    /// Its line is `lesson.NAME`, in which {0} and {1} are the keys of `actions`.
    std::string_view name;
    std::array<Action, 2> actions{};
    /// The id of a control to point out.
    std::string_view control;
    /// Null if it is only to be read, as a last step is: the board must not change its size under the player's hand.
    bool (*is_done)(const Battle&) = nullptr;
    /// Cells to point out, one after the other as they are built on.
    std::vector<Cell> (*sites)(const Map&) = nullptr;
};

/// The guided first match, or the hints of a mode.
struct Lesson {
    std::string_view name;
    std::span<const LessonStep> steps;
};

/// The guide if the battle was opened or saved as that. Otherwise the hints of its mode, for someone who is playing it
/// casually for the first time, or whose save has them in progress.
std::optional<Lesson> lesson_for(const Battle& battle);
void note_lesson_done(Settings& settings, std::string_view name);

}  // namespace ww
