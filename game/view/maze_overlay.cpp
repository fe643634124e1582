#include "game/view/maze_overlay.hpp"

#include "engine/core/change.hpp"

namespace ww {

void draw_vortices(UnitArt& art, const Layout& layout, float seconds) {
    for (const Maelstrom& maelstrom : layout.maelstroms) {
        const float spin = maelstrom.clockwise ? 1 : -1;
        const float size = std::max(1.4F, 2 * in_cells(maelstrom.radius_millicells) + 0.6F);

        art.draw_sprite("scenery/maelstrom", middle_of(maelstrom.centre), spin * size, white.faded(0.55F),
                        spin * seconds);

        art.draw_sprite("scenery/maelstrom", middle_of(maelstrom.centre), spin * 1.2F, white, 3 * spin * seconds);
    }
    for (const Wormhole& wormhole : layout.wormholes) {
        art.draw_sprite("scenery/wormhole", middle_of(wormhole.entry),
                        1.25F + 2 * std::floor(in_cells(wormhole.horizon_millicells)), white, 2 * seconds);
        art.draw_sprite("scenery/wormhole_exit", middle_of(wormhole.exit), 1.25F, white, seconds);
    }
}

void WayLine::draw(SpriteBatch& batch, const Camera& camera, const MazeGround& maze,
                   const std::shared_ptr<const FlowField>& field, Color color) {
    if (note_change(field_, field)) {
        steps_.clear();
        for (const Cell spawn : maze.spawns) {
            const std::vector<Cell> way = field->way_from(spawn);
            for (std::size_t at = 1; at < way.size(); ++at)
                if (field->landing(way[at - 1]) == way[at - 1]) steps_.emplace_back(way[at - 1], way[at]);
        }
        std::ranges::sort(steps_);
        steps_.erase(std::unique(steps_.begin(), steps_.end()), steps_.end());
    }
    const Rect in_sight = camera.visible().inset(-1.5F);
    const float thickness = std::max(2.0F, camera.cell_pixels() / 8);
    for (const bool on_top : {false, true}) {
        for (const auto& [from, to] : steps_) {
            if (!in_sight.contains(middle_of(from))) continue;
            const auto along = [&, start = middle_of(from), end = middle_of(to)](float share) {
                return camera.to_screen(mix(start, end, share));
            };
            if (on_top)
                batch.line(along(0.2F), along(0.8F), thickness, color);
            else
                batch.line(along(0), along(1), thickness * 2, palette::ink.faded(0.55F * to_float(color.alpha) / 255));
        }
    }
}

}  // namespace ww
