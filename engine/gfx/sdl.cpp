#include "engine/gfx/sdl.hpp"

#include "engine/gfx/image.hpp"

namespace ww {

Texture make_texture(SDL_Renderer* renderer, const Image& image, SDL_BlendMode blend) {
    Texture texture(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.width, image.height));
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.width * static_cast<int>(sizeof(Color)));
    SDL_SetTextureBlendMode(texture.get(), blend);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

}  // namespace ww
