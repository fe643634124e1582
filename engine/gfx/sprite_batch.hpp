#pragma once

#include <vector>

#include "engine/gfx/atlas.hpp"

namespace ww {

/// Collects sprites and shapes in screen pixels, and hands all that share a texture to SDL in one call.
class SpriteBatch {
public:
    SpriteBatch(SDL_Renderer* renderer, Atlas& atlas) : renderer_(renderer), atlas_(atlas) {}

    /// A negative width mirrors the sprite.
    void draw(const Sprite& sprite, Rect box, Color tint = white);
    /// Turned clockwise about its centre.
    void draw_turned(const Sprite& sprite, Rect box, float bearing, Color tint = white);
    void fill(Rect box, Color color);
    void outline(Rect box, float thickness, Color color);
    /// It fades towards its sides, which also smooths them.
    void line(Vec2 from, Vec2 to, float thickness, Color color);
    void disc(Vec2 centre, float radius, Color color);
    void ring(Vec2 centre, float radius, float thickness, Color color, bool dashed = false);

    void flush();

    /// Notes the box of each sprite drawn from now on, for the benchmark's bare loop to draw as many. Null stops it.
    void note_sprites_in(std::vector<Rect>* boxes) { noted_ = boxes; }

private:
    struct Corner {
        Vec2 at;
        Color color;
    };

    void add_quad(const Sprite& sprite, Corner a, Corner b, Corner c, Corner d);

    SDL_Renderer* renderer_;
    Atlas& atlas_;
    SDL_Texture* texture_ = nullptr;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::vector<Rect>* noted_ = nullptr;
};

}  // namespace ww
