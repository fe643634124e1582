#include "engine/gfx/particles.hpp"

namespace ww {

void Particles::update(float seconds) {
    for (Particle& particle : all_) particle.age += seconds;
    std::erase_if(all_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(SpriteBatch& batch, Atlas& atlas, const Camera& camera, float sprite_cell_pixels) const {
    for (const Particle& particle : all_) {
        if (particle.age < 0) continue;
        const float time = particle.age / particle.life;
        const float eased = 1 - (1 - time) * (1 - time);
        const float side = std::lerp(particle.size, particle.end_size, eased) * camera.cell_pixels();
        const float opacity = time <= particle.fades_from ? 1 : (1 - time) / (1 - particle.fades_from);
        // Half a cell apart, so that particles of all sizes share a few rasters.
        const float raster_cells = std::ceil(std::max(particle.size, particle.end_size) * 2) / 2;
        batch.draw_turned(atlas.get(particle.sprite, raster_cells * sprite_cell_pixels),
                          Rect::around(camera.to_screen(mix(particle.from, particle.to, time)), side, side),
                          particle.bearing, particle.tint.faded(opacity));
    }
}

}  // namespace ww
