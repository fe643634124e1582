#pragma once

#include "engine/gfx/shapes.hpp"

namespace ww {

/// Shows a board, measured in cells, in a part of the screen. A cell is a whole number of pixels and the board starts
/// on a whole pixel, so that terrain is drawn exactly as it was painted.
class Camera {
public:
    /// `world` is what must all be seen when it is zoomed out.
    void frame(Rect world, Rect viewport_pixels);

    Rect viewport() const { return viewport_; }
    float cell_pixels() const { return cell_pixels_; }
    Vec2 to_screen(Vec2 world) const { return origin_ + world * cell_pixels_; }
    Vec2 to_world(Vec2 screen) const { return (screen - origin_) / cell_pixels_; }
    Rect visible() const { return Rect::between(to_world(viewport_.corner()), to_world(viewport_.far_corner())); }
    bool is_zoomed() const { return zoom_ > 1; }

    /// Keeps what is under `screen` there.
    void zoom_at(Vec2 screen, float factor);
    void pan(Vec2 pixels);
    /// Zooms in until a cell has this many pixels.
    void zoom_to(float pixels);
    void look_at(Vec2 world);
    void zoom_out();

private:
    void settle();
    float fitting_cell_pixels() const;

    Rect world_{0, 0, 1, 1};
    Rect viewport_{0, 0, 1, 1};
    float zoom_ = 1;
    Vec2 centre_;
    float cell_pixels_ = 1;
    Vec2 origin_;
};

}  // namespace ww
