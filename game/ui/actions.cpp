#include "game/ui/actions.hpp"

#include <algorithm>

namespace ww {

Bindings::Bindings() { std::ranges::transform(action_table, chords_.begin(), &ActionRow::chord); }

void Bindings::bind(Action action, KeyChord chord) {
    if (chord.is_bound()) std::ranges::replace(chords_, chord, (*this)[action]);
    chords_[static_cast<std::size_t>(action)] = chord;
}

std::optional<Action> Bindings::action_for(KeyChord chord) const {
    for (const KeyChord wanted : {chord, KeyChord{chord.key, chord.control, false}})
        if (const auto found = std::ranges::find(chords_, wanted) - chords_.begin(); found < std::ssize(chords_))
            return static_cast<Action>(found);
    return std::nullopt;
}

}  // namespace ww
