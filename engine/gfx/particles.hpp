#pragma once

#include <string>
#include <vector>

#include "engine/gfx/camera.hpp"
#include "engine/gfx/sprite_batch.hpp"

namespace ww {

/// A sprite that moves, grows and fades by itself. Places and sizes are in cells, times in seconds.
struct Particle {
    /// The name of a sprite; it must outlive the particle.
    std::string_view sprite;
    Vec2 from;
    Vec2 to = from;
    float size = 1;
    float end_size = size;
    float life = 0.3F;
    float bearing = 0;
    Color tint = white;
    /// The share of its life after which it starts to fade.
    float fades_from = 0.4F;
    /// It appears when this reaches 0.
    float age = 0;
};

class Particles {
public:
    /// Beyond the limit new ones are dropped, which is what keeps a fast game drawable.
    static constexpr std::size_t limit = 260;

    void add(const Particle& particle) {
        if (all_.size() < limit) all_.push_back(particle);
    }
    void update(float seconds);
    /// `sprite_cell_pixels` is the scale at which sprites are rasterised, which may lag behind the camera's.
    void draw(SpriteBatch& batch, Atlas& atlas, const Camera& camera, float sprite_cell_pixels) const;
    std::size_t count() const { return all_.size(); }
    void clear() { all_.clear(); }

private:
    std::vector<Particle> all_;
};

}  // namespace ww
