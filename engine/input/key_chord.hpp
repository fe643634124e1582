#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <string_view>

namespace ww {

/// A key with its modifiers. The key is a position on the keyboard, so a binding stays put when the layout changes.
/// With Ctrl, a letter key goes by its letter instead: `key` is then where the US layout has that letter.
struct KeyChord {
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    bool control = false;
    bool shift = false;

    bool operator==(const KeyChord&) const = default;
    bool is_bound() const { return key != SDL_SCANCODE_UNKNOWN; }

    /// Nothing for a modifier on its own.
    static std::optional<KeyChord> pressed_in(const SDL_KeyboardEvent& event);

    /// As it is stored: by the US layout, like `Shift+U`. Empty if it is not bound. A Ctrl chord other than the
    /// action's `default_chord` is spelt `ctrl+`, since release 1 stored positions as `Ctrl+`, and those stay on their
    /// keys.
    std::string stored_name(const KeyChord& default_chord) const;
    static std::optional<KeyChord> from_stored_name(std::string_view name, const KeyChord& default_chord);
    /// As it is printed on the user's keyboard.
    std::string label() const;
};

}  // namespace ww
