#pragma once

#include "engine/audio/mixer.hpp"
#include "game/run/session.hpp"

namespace ww {

/// Sounds a frame's events, and picks the music for the wave. The faster the game, the fewer of them are heard.
void play_battle_sounds(Mixer& mixer, const Session& session, const Events& events);

}  // namespace ww
