#include "engine/audio/mixer.hpp"

#include <SDL.h>
#include <fmt/core.h>

namespace ww {
namespace {

/// The sounds are mastered so that this many, over the music, do not clip.
constexpr int background_voices = 5;
constexpr int signal_voices = 3;
constexpr Uint64 background_gap_ms = 90;
constexpr Uint64 signal_gap_ms = 60;

SDL_RWops* stream_over(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace

Mixer::Mixer(const Assets& assets, Output output)
    : assets_(assets),
      subsystem_started_(output == Output::device && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
      open_(subsystem_started_ && Mix_OpenAudio(44'100, AUDIO_S16SYS, 2, 1024) == 0) {
    if (!open_) return;
    Mix_AllocateChannels(background_voices + signal_voices);
    Mix_GroupChannels(0, background_voices - 1, static_cast<int>(Role::background));
    Mix_GroupChannels(background_voices, background_voices + signal_voices - 1, static_cast<int>(Role::signal));
}

Mixer::~Mixer() {
    sounds_.clear();
    music_.reset();
    if (open_) Mix_CloseAudio();
    if (subsystem_started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Mixer::Sound& Mixer::load(std::string_view name) {
    if (const auto known = sounds_.find(name); known != sounds_.end()) return known->second;
    Sound& sound = sounds_[std::string(name)];
    const auto next_take = [&] { return fmt::format("sounds/{}_{}.ogg", name, sound.takes.size() + 1); };
    for (const std::size_t layer = assets_.layer_of(next_take()); layer > 0 && assets_.layer_of(next_take()) >= layer;)
        sound.takes.emplace_back(Mix_LoadWAV_RW(stream_over(assets_.read(next_take()).value_or("")), 1));
    return sound;
}

void Mixer::play(std::string_view name, Role role) {
    if (!open_) return;
    Sound& sound = load(name);
    const Uint64 now = SDL_GetTicks64();
    if (sound.takes.empty() || now - sound.last_played_ms < (role == Role::signal ? signal_gap_ms : background_gap_ms))
        return;
    int voice = Mix_GroupAvailable(static_cast<int>(role));
    if (voice < 0 && role == Role::signal) voice = Mix_GroupOldest(static_cast<int>(role));
    if (voice < 0) return;
    sound.last_played_ms = now;
    Mix_PlayChannel(voice, sound.takes[sound.times_played++ % sound.takes.size()].get(), 0);
}

void Mixer::play_music(std::string_view name) {
    if (!open_ || name == music_name_) return;
    constexpr int forever = -1;
    constexpr int fade_ms = 800;
    music_name_ = name;
    music_.reset();
    music_bytes_ = assets_.read(fmt::format("music/{}.ogg", name)).value_or("");
    if (!music_bytes_.empty()) music_.reset(Mix_LoadMUS_RW(stream_over(music_bytes_), 1));
    if (music_) Mix_FadeInMusic(music_.get(), forever, fade_ms);
}

void Mixer::reload() {
    sounds_.clear();
    if (music_bytes_ != assets_.read(fmt::format("music/{}.ogg", music_name_)).value_or(""))
        play_music(std::exchange(music_name_, {}));
}
void Mixer::set_volumes(int music, int effects) const {
    if (!open_) return;
    Mix_VolumeMusic(music * MIX_MAX_VOLUME / 100);
    Mix_Volume(-1, effects * MIX_MAX_VOLUME / 100);
}

}  // namespace ww
