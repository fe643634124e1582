#pragma once

#include "game/ui/client.hpp"
#include "game/view/terrain_layer.hpp"

namespace ww {

/// A board's place on the screen, and the player's ways of moving it: wheel, right or middle drag, keys and minimap.
class BoardCamera {
public:
    /// `box` is in points. Call once a frame before drawing the board.
    void steer(Client& client, Rect world, Rect box);
    /// For the editor, where the arrows steer no cursor.
    void pan_by_keys(const Client& client);
    /// Pans no further than it takes to have a point well inside the view.
    void keep_in_sight(Vec2 world);
    /// Shows only while zoomed in. Call before the board takes the mouse.
    void draw_minimap(Client& client, const Map& map, const std::function<SDL_Texture*()>& overview,
                      const Board* board);

    const Camera& camera() const { return camera_; }
    Vec2 world_under_mouse(const Ui& ui) const { return camera_.to_world(ui.mouse() * ui.scale()); }
    /// In points.
    Vec2 on_screen(const Ui& ui, Vec2 world) const { return camera_.to_screen(world) / ui.scale(); }
    void look_at(Vec2 world) { camera_.look_at(world); }
    void zoom_out() { camera_.zoom_out(); }
    /// A board that is too large to see whole opens zoomed in on this point.
    void open_at(Vec2 world) { opening_ = world; }
    /// The right button was let go over the board without having dragged it.
    bool right_clicked() const { return right_clicked_; }
    bool is_moving() const { return panning_by_key_; }
    void describe(Json& state) const;

private:
    Camera camera_;
    Rect box_;
    bool dragging_ = false;
    std::optional<Vec2> opening_;
    bool right_clicked_ = false;
    bool panning_by_key_ = false;
};

/// The cells from one to another, each beside the last, without the first. A quick drag skips cells; this has them all.
std::vector<Cell> cells_between(Cell from, Cell to);

}  // namespace ww
