#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/gfx/sdl.hpp"
#include "engine/gfx/sprite_images.hpp"

namespace ww {

/// Where a picture is on the graphics card. It holds until the atlas is next tidied.
struct Sprite {
    SDL_Texture* texture = nullptr;
    Rect uv;
};

enum class Coat : std::uint8_t {
    plain,
    /// Icy fills, with the ink left as it is.
    frozen,
    /// All white, to be tinted.
    silhouette
};

/// Packs sprites into a few textures as they are first asked for, at their size on screen, so they are always sharp
/// and a whole board is drawn in one or two calls.
class Atlas {
public:
    static constexpr int largest_side = 512;

    Atlas(SDL_Renderer* renderer, SpriteImages& images);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas();

    /// `tick` picks the frame of an animation.
    Sprite get(std::string_view name, float side, Coat coat = Coat::plain, std::int32_t tick = 0);
    /// Solid white, on the newest page, for bars and lines.
    Sprite blank();

    /// Call between frames. Starts afresh once sizes that are no longer used have piled up.
    void tidy();
    void clear();

private:
    struct Page;

    void add_page();
    std::optional<Sprite> place(const Image& image);

    SDL_Renderer* renderer_;
    SpriteImages& images_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::map<std::tuple<int, int, Coat, std::string>, Sprite, std::less<>> sprites_;
    Sprite blank_;
    /// How many pages one frame was last seen to need.
    std::size_t pages_in_use_ = 0;
};

}  // namespace ww
