#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "engine/input/key_chord.hpp"

namespace ww {

enum class Action : std::uint8_t {
    build_1,
    build_2,
    build_3,
    build_4,
    build_5,
    build_6,
    build_7,
    build_8,
    call_wave,
    upgrade,
    upgrade_to_top,
    sell,
    next_aim,
    lock_target,
    select_alike,
    rally,
    hero,
    spell_1,
    spell_2,
    advise,
    console,
    own_board,
    send_1,
    send_2,
    send_3,
    send_4,
    send_5,
    send_6,
    send_7,
    send_8,
    send_9,
    send_10,
    send_11,
    send_12,
    send_13,
    send_14,
    send_15,
    send_16,
    pause,
    step,
    step_back,
    slower,
    faster,
    speed_1,
    speed_2,
    speed_4,
    speed_16,
    speed_64,
    speed_max,
    restart,
    undo,
    redo,
    rewind_wave,
    bot,
    timer,
    pan_left,
    pan_right,
    pan_up,
    pan_down,
    confirm,
    next_control,
    previous_control,
    zoom_in,
    zoom_out,
    zoom_fit,
    test_map,
    save_map,
    full_screen,
    back,
};

constexpr std::size_t build_keys = 8;
constexpr std::size_t send_keys = 16;
struct ActionRow {
    /// Names it in the settings file, and after `action.` in the catalogue.
    std::string_view name;
    KeyChord chord;
    /// Whether holding the key does it again and again.
    bool repeats = false;
};

/// Every key of the game, in the order of `Action`.
constexpr std::array<ActionRow, static_cast<std::size_t>(Action::back) + 1> action_table{{
    {"build_1", {SDL_SCANCODE_1}},
    {"build_2", {SDL_SCANCODE_2}},
    {"build_3", {SDL_SCANCODE_3}},
    {"build_4", {SDL_SCANCODE_4}},
    {"build_5", {SDL_SCANCODE_5}},
    {"build_6", {SDL_SCANCODE_6}},
    {"build_7", {SDL_SCANCODE_7}},
    {"build_8", {SDL_SCANCODE_8}},
    {"call_wave", {SDL_SCANCODE_SPACE}},
    {"upgrade", {SDL_SCANCODE_U}},
    {"upgrade_to_top", {.key = SDL_SCANCODE_U, .shift = true}},
    {"sell", {SDL_SCANCODE_DELETE}},
    {"next_aim", {SDL_SCANCODE_G}},
    {"lock_target", {SDL_SCANCODE_L}},
    {"select_alike", {.key = SDL_SCANCODE_A, .control = true}},
    {"rally", {SDL_SCANCODE_Y}},
    {"hero", {SDL_SCANCODE_W}},
    {"spell_1", {SDL_SCANCODE_R}},
    {"spell_2", {SDL_SCANCODE_T}},
    {"advise", {SDL_SCANCODE_O}},
    {"console", {SDL_SCANCODE_F12}},
    {"own_board", {SDL_SCANCODE_END}},
    {"send_1", {SDL_SCANCODE_A}, true},
    {"send_2", {SDL_SCANCODE_S}, true},
    {"send_3", {SDL_SCANCODE_D}, true},
    {"send_4", {SDL_SCANCODE_F}, true},
    {"send_5", {SDL_SCANCODE_H}, true},
    {"send_6", {SDL_SCANCODE_J}, true},
    {"send_7", {SDL_SCANCODE_K}, true},
    {"send_8", {SDL_SCANCODE_SEMICOLON}, true},
    {"send_9", {SDL_SCANCODE_Z}, true},
    {"send_10", {SDL_SCANCODE_X}, true},
    {"send_11", {SDL_SCANCODE_C}, true},
    {"send_12", {SDL_SCANCODE_V}, true},
    {"send_13", {SDL_SCANCODE_B}, true},
    {"send_14", {SDL_SCANCODE_N}, true},
    {"send_15", {SDL_SCANCODE_M}, true},
    {"send_16", {SDL_SCANCODE_SLASH}, true},
    {"pause", {SDL_SCANCODE_P}},
    {"step", {SDL_SCANCODE_PERIOD}, true},
    {"step_back", {SDL_SCANCODE_COMMA}, true},
    {"slower", {SDL_SCANCODE_Q}},
    {"faster", {SDL_SCANCODE_E}},
    {"speed_1", {SDL_SCANCODE_F1}},
    {"speed_2", {SDL_SCANCODE_F2}},
    {"speed_4", {SDL_SCANCODE_F3}},
    {"speed_16", {SDL_SCANCODE_F4}},
    {"speed_64", {SDL_SCANCODE_F6}},
    {"speed_max", {SDL_SCANCODE_F7}},
    {"restart", {SDL_SCANCODE_F9}},
    {"undo", {.key = SDL_SCANCODE_Z, .control = true}, true},
    {"redo", {SDL_SCANCODE_Z, true, true}, true},
    {"rewind_wave", {SDL_SCANCODE_BACKSPACE}},
    {"bot", {.key = SDL_SCANCODE_B, .control = true}},
    {"timer", {SDL_SCANCODE_I}},
    {"pan_left", {SDL_SCANCODE_LEFT}, true},
    {"pan_right", {SDL_SCANCODE_RIGHT}, true},
    {"pan_up", {SDL_SCANCODE_UP}, true},
    {"pan_down", {SDL_SCANCODE_DOWN}, true},
    {"confirm", {SDL_SCANCODE_RETURN}},
    {"next_control", {SDL_SCANCODE_TAB}, true},
    {"previous_control", {.key = SDL_SCANCODE_TAB, .shift = true}, true},
    {"zoom_in", {SDL_SCANCODE_PAGEUP}, true},
    {"zoom_out", {SDL_SCANCODE_PAGEDOWN}, true},
    {"zoom_fit", {SDL_SCANCODE_HOME}},
    {"test_map", {SDL_SCANCODE_F5}},
    {"save_map", {.key = SDL_SCANCODE_S, .control = true}},
    {"full_screen", {SDL_SCANCODE_F11}},
    {"back", {SDL_SCANCODE_ESCAPE}},
}};

/// The key of each action. No key does two things.
class Bindings {
public:
    Bindings();

    KeyChord operator[](Action action) const { return chords_[static_cast<std::size_t>(action)]; }
    /// An action that had this key gets the one that `action` had.
    void bind(Action action, KeyChord chord);
    /// A key with Shift also counts as the plain key where it has no meaning of its own, since Shift builds several.
    std::optional<Action> action_for(KeyChord chord) const;

    bool operator==(const Bindings&) const = default;

private:
    std::array<KeyChord, action_table.size()> chords_;
};

/// The action that comes `steps` after `first` in the table.
constexpr Action action_after(Action first, std::size_t steps) {
    return static_cast<Action>(static_cast<std::size_t>(first) + steps);
}

}  // namespace ww
