#pragma once

#include "game/view/effects.hpp"
#include "game/view/highlights.hpp"
#include "game/view/maze_overlay.hpp"
#include "game/view/terrain_layer.hpp"
#include "game/view/troupe.hpp"

namespace ww {

/// Draws a session's boards as one picture, between their last two ticks. It never changes the match.
class BoardView {
public:
    BoardView(const Match& match, float dimming);

    /// Swaps in another picture or theme for the same routes.
    void repaint(const std::shared_ptr<const Map>& map, float dimming) {
        terrain_ = TerrainLayer(seating_.join(map), dimming);
    }

    /// Call once a frame, with what has happened since the last.
    void update(const Session& session, const Events& events, float seconds);
    void draw(Graphics& graphics, const Camera& camera, const Session& session, const Highlights& highlights);

    bool is_moving() const { return !effects_.is_idle() || turning_ || terrain_.is_unsettled(); }
    const std::vector<Floater>& floaters() const { return effects_.floaters(); }
    SDL_Texture* overview(Graphics& graphics) { return terrain_.overview(graphics); }
    const Seating& seating() const { return seating_; }
    /// All the boards as one.
    const Map& picture_map() const { return terrain_.map(); }

private:
    struct Turret {
        float bearing = 0.8F;
        float wanted_bearing = bearing;
        float recoil = 0;
    };

    void turn_turrets(const Board& board, float seconds);
    void draw_maze(Graphics& graphics, UnitArt& art, const Camera& camera, const Session& session,
                   const Highlights& highlights);
    struct Unit;

    std::vector<Unit> units_back_to_front(const Camera& camera, const Match& match) const;
    void draw_units(UnitArt& art, const Camera& camera, const Match& match);
    void draw_shots(UnitArt& art, const Session& session, const Board& board);

    Seating seating_;
    TerrainLayer terrain_;
    Effects effects_;
    Troupe troupe_;
    WayLine way_;
    WayLine new_way_;
    /// By their cell in the picture.
    std::map<Cell, Turret> turrets_;
    bool turning_ = false;
    float frame_seconds_ = 0;
    float frame_pace_ = 1;
    Ticks last_tick_ = 0;
    bool tick_passed_ = false;
};

}  // namespace ww
