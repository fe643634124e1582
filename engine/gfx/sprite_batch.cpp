#include "engine/gfx/sprite_batch.hpp"

namespace ww {
namespace {

int sides_for(float radius) { return std::clamp(round_int(radius / 8), 8, 24) * 4; }

Vec2 on_circle(Vec2 centre, float radius, int corner, int sides) {
    return centre + Vec2::towards(2 * pi * to_float(corner) / to_float(sides)) * radius;
}

}  // namespace

void SpriteBatch::add_quad(const Sprite& sprite, Corner a, Corner b, Corner c, Corner d) {
    if (sprite.texture != texture_) flush();
    texture_ = sprite.texture;
    const auto add = [&](Corner corner, float u, float v) {
        vertices_.push_back({{corner.at.x, corner.at.y},
                             {corner.color.red, corner.color.green, corner.color.blue, corner.color.alpha},
                             {u, v}});
    };
    const auto first = static_cast<int>(vertices_.size());
    add(a, sprite.uv.x, sprite.uv.y);
    add(b, sprite.uv.right(), sprite.uv.y);
    add(c, sprite.uv.right(), sprite.uv.bottom());
    add(d, sprite.uv.x, sprite.uv.bottom());
    if (indices_.size() < vertices_.size() / 4 * 6)
        indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void SpriteBatch::draw(const Sprite& sprite, Rect box, Color tint) {
    if (noted_ != nullptr) noted_->push_back(Rect::between(box.corner(), box.far_corner()));
    add_quad(sprite, {box.corner(), tint}, {{box.right(), box.y}, tint}, {box.far_corner(), tint},
             {{box.x, box.bottom()}, tint});
}

void SpriteBatch::draw_turned(const Sprite& sprite, Rect box, float bearing, Color tint) {
    if (noted_ != nullptr) noted_->push_back(box);
    const Vec2 forward = Vec2::towards(bearing);
    const Vec2 up = forward * (box.height / 2);
    const Vec2 right = Vec2{-forward.y, forward.x} * (box.width / 2);
    const Vec2 centre = box.centre();
    add_quad(sprite, {centre + up - right, tint}, {centre + up + right, tint}, {centre - up + right, tint},
             {centre - up - right, tint});
}

void SpriteBatch::fill(Rect box, Color color) {
    add_quad(atlas_.blank(), {box.corner(), color}, {{box.right(), box.y}, color}, {box.far_corner(), color},
             {{box.x, box.bottom()}, color});
}

void SpriteBatch::outline(Rect box, float thickness, Color color) {
    fill(box.cut_top(thickness), color);
    fill(box.cut_bottom(thickness), color);
    fill(box.cut_left(thickness), color);
    fill(box.cut_right(thickness), color);
}

void SpriteBatch::line(Vec2 from, Vec2 to, float thickness, Color color) {
    const Vec2 along = (to - from) / std::max(1e-3F, (to - from).length());
    const Vec2 side = Vec2{-along.y, along.x} * thickness;
    const Color clear = color.faded(0);
    add_quad(atlas_.blank(), {from, color}, {to, color}, {to + side, clear}, {from + side, clear});
    add_quad(atlas_.blank(), {from, color}, {to, color}, {to - side, clear}, {from - side, clear});
}

void SpriteBatch::disc(Vec2 centre, float radius, Color color) {
    const int sides = sides_for(radius);
    const auto rim = [&](int corner) { return Corner{on_circle(centre, radius, corner, sides), color}; };
    for (int corner = 0; corner < sides; corner += 2)
        add_quad(atlas_.blank(), {centre, color}, rim(corner), rim(corner + 1), rim(corner + 2));
}

void SpriteBatch::ring(Vec2 centre, float radius, float thickness, Color color, bool dashed) {
    const int sides = sides_for(radius);
    for (int corner = 0; corner < sides; corner += dashed ? 2 : 1)
        line(on_circle(centre, radius, corner, sides), on_circle(centre, radius, corner + 1, sides), thickness, color);
}

void SpriteBatch::flush() {
    if (!vertices_.empty())
        SDL_RenderGeometry(renderer_, texture_, vertices_.data(), static_cast<int>(vertices_.size()), indices_.data(),
                           static_cast<int>(vertices_.size() / 4 * 6));
    vertices_.clear();
}

}  // namespace ww
