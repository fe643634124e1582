#pragma once

#include <SDL.h>

#include <string_view>

#include "engine/core/handle.hpp"

namespace ww {

struct Image;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;
using Stream = Handle<SDL_RWops, SDL_RWclose>;

/// `bytes` must outlive it.
inline Stream stream_of(std::string_view bytes) {
    return Stream(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
}

Texture make_texture(SDL_Renderer* renderer, const Image& image, SDL_BlendMode blend = SDL_BLENDMODE_NONE);

}  // namespace ww
