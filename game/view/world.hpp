#pragma once

#include "engine/core/geometry.hpp"
#include "engine/gfx/camera.hpp"
#include "engine/gfx/sprite_batch.hpp"
#include "game/view/palette.hpp"

/// The view measures in cells, as floats; the rules in whole millicells.
namespace ww {

constexpr Vec2 in_cells(Point point) { return Vec2{to_float(point.x), to_float(point.y)} / millicells_per_cell; }
constexpr float in_cells(std::int32_t millicells) { return to_float(millicells) / millicells_per_cell; }
constexpr Vec2 middle_of(Cell cell) { return in_cells(centre_of(cell)); }
inline Point point_at(Vec2 world) {
    return {round_int(world.x * millicells_per_cell), round_int(world.y * millicells_per_cell)};
}

inline Cell cell_under(Vec2 world) { return {floor_int(world.x), floor_int(world.y)}; }

inline Rect box_on_screen(const Camera& camera, Cell cell) {
    return Rect::around(camera.to_screen(middle_of(cell)), camera.cell_pixels(), camera.cell_pixels());
}

/// What is needed to draw, shared by every view.
struct Graphics {
    SDL_Renderer* renderer;
    SpriteImages images;
    Atlas atlas{renderer, images};
    SpriteBatch batch{renderer, atlas};

    Signals signals;
    /// Nothing moves or flashes that is only for show.
    bool reduced_motion = false;

    Graphics(SDL_Renderer* target, const Assets& assets) : renderer(target), images(assets) {}
};

}  // namespace ww
