#include "engine/input/key_chord.hpp"

namespace ww {
namespace {

constexpr std::string_view control_prefix = "Ctrl+";
constexpr std::string_view shift_prefix = "Shift+";

/// Marks a stored chord whose key is a character of the layout. With `control_prefix` it is a position.
constexpr std::string_view layout_control_prefix = "ctrl+";

bool is_letter(SDL_Scancode key) { return key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z; }

/// The key that has `character` on the US layout, if that or `position` is a letter; otherwise `position`.
/// On a layout without Latin letters the positions stay, as they do in other programs.
SDL_Scancode resolve_by_character(SDL_Scancode position, SDL_Keycode character) {
    if (character <= ' ' || character > '~') return position;
    const SDL_Scancode us_key = SDL_GetScancodeFromName(std::string(1, static_cast<char>(character)).c_str());
    return us_key != SDL_SCANCODE_UNKNOWN && (is_letter(us_key) || is_letter(position)) ? us_key : position;
}

std::string with_modifiers(const KeyChord& chord, std::string_view key, std::string_view control = control_prefix) {
    if (!chord.is_bound()) return {};
    return std::string(chord.control ? control : "").append(chord.shift ? shift_prefix : "").append(key);
}

}  // namespace

std::optional<KeyChord> KeyChord::pressed_in(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    if (key == SDL_SCANCODE_UNKNOWN || (key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI)) return std::nullopt;
    const bool control = (event.keysym.mod & KMOD_CTRL) != 0;
    return KeyChord{control ? resolve_by_character(key, event.keysym.sym) : key, control,
                    (event.keysym.mod & KMOD_SHIFT) != 0};
}

std::string KeyChord::stored_name(const KeyChord& default_chord) const {
    return with_modifiers(*this, SDL_GetScancodeName(key),
                          *this == default_chord ? control_prefix : layout_control_prefix);
}

std::optional<KeyChord> KeyChord::from_stored_name(std::string_view name, const KeyChord& default_chord) {
    KeyChord chord;
    if (name.empty()) return chord;
    const bool is_position = name.starts_with(control_prefix);
    chord.control = is_position || name.starts_with(layout_control_prefix);
    if (chord.control) name.remove_prefix(control_prefix.size());
    chord.shift = name.starts_with(shift_prefix);
    if (chord.shift) name.remove_prefix(shift_prefix.size());
    chord.key = SDL_GetScancodeFromName(std::string(name).c_str());
    if (!chord.is_bound()) return std::nullopt;
    if (is_position && chord != default_chord)
        chord.key = resolve_by_character(chord.key, SDL_GetKeyFromScancode(chord.key));
    return chord;
}

std::string KeyChord::label() const {
    const std::string_view printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    // With no window there is no layout to ask.
    return with_modifiers(*this, printed.empty() || (control && is_letter(key)) ? SDL_GetScancodeName(key) : printed);
}

}  // namespace ww
