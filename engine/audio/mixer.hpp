#pragma once

#include <SDL_mixer.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/handle.hpp"
#include "engine/io/assets.hpp"

namespace ww {

/// Plays effects and music. Without a sound device every call does nothing.
class Mixer {
public:
    enum class Output : std::uint8_t { device, none };
    /// Background sounds share a few voices and are dropped when those are busy; signals have voices of their own.
    enum class Role : std::uint8_t { background, signal };

    Mixer(const Assets& assets, Output output);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Plays the next take of `sounds/NAME_1.ogg`, `sounds/NAME_2.ogg` and so on, unless that sound has only just
    /// begun.
    void play(std::string_view name, Role role = Role::signal);
    /// Loops `music/NAME.ogg`. Asking for what is playing changes nothing.
    void play_music(std::string_view name);
    /// For when the assets have changed.
    void reload();
    /// Both in percent.
    void set_volumes(int music, int effects) const;

private:
    struct Sound {
        std::vector<Handle<Mix_Chunk, Mix_FreeChunk>> takes;
        std::size_t times_played = 0;
        Uint64 last_played_ms = 0;
    };

    Sound& load(std::string_view name);

    const Assets& assets_;
    bool subsystem_started_ = false;
    bool open_ = false;
    std::map<std::string, Sound, std::less<>> sounds_;
    std::string music_name_;
    std::string music_bytes_;
    Handle<Mix_Music, Mix_FreeMusic> music_;
};

}  // namespace ww
