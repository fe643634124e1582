#pragma once

#include <map>
#include <memory>

#include "game/view/terrain_painter.hpp"
#include "game/view/world.hpp"

namespace ww {

/// The terrain on screen. It is painted once, in chunks, as they come into view. While the zoom is changing the old
/// chunks are stretched, and they are painted anew when it rests.
class TerrainLayer {
public:
    TerrainLayer(std::shared_ptr<const Map> map, float dimming) : painter_(std::move(map), dimming) {}

    void draw(Graphics& graphics, const Camera& camera, float seconds);
    /// The scale that it is painted at, which sprites follow.
    float cell_pixels() const { return cell_pixels_; }
    bool is_unsettled() const { return stretched_ || !outdated_.empty(); }
    const Map& map() const { return painter_.map(); }

    /// Shows another map, repainting one chunk a frame so that none is held up.
    void change_gradually(std::shared_ptr<const Map> map, float dimming);

    /// The whole board, small.
    SDL_Texture* overview(Graphics& graphics);

private:
    void follow_zoom(const Camera& camera, float seconds);

    TerrainPainter painter_;
    float cell_pixels_ = 0;
    float wanted_cell_pixels_ = 0;
    float seconds_at_rest_ = 0;
    bool stretched_ = false;
    std::map<Cell, Texture> chunks_;
    std::vector<Cell> outdated_;
    Texture overview_;
};

/// What a camera should show of a map when zoomed out: the board, with room for what stands on its top row.
Rect framing_of(const Map& map);

/// While it lives, drawing stays inside the camera's viewport.
class ViewportClip {
public:
    ViewportClip(Graphics& graphics, const Camera& camera);
    ViewportClip(const ViewportClip&) = delete;
    ViewportClip& operator=(const ViewportClip&) = delete;
    ~ViewportClip();

private:
    Graphics& graphics_;
};

}  // namespace ww
