#include "engine/gfx/camera.hpp"

namespace ww {
namespace {

/// Zooming in stops when the viewport is this many cells high.
constexpr float fewest_cells_shown = 7;

}  // namespace

void Camera::frame(Rect world, Rect viewport_pixels) {
    world_ = world;
    viewport_ = viewport_pixels;
    settle();
}

float Camera::fitting_cell_pixels() const {
    return std::max(1.0F, std::min(viewport_.width / world_.width, viewport_.height / world_.height));
}

void Camera::zoom_at(Vec2 screen, float factor) {
    const Vec2 held = to_world(screen);
    zoom_ *= factor;
    settle();
    look_at(held + (viewport_.centre() - screen) / cell_pixels_);
}

void Camera::pan(Vec2 pixels) { look_at(centre_ - pixels / cell_pixels_); }

void Camera::look_at(Vec2 world) {
    centre_ = world;
    settle();
}

void Camera::zoom_to(float pixels) {
    zoom_ = pixels / fitting_cell_pixels();
    settle();
}
void Camera::zoom_out() {
    zoom_ = 1;
    settle();
}

void Camera::settle() {
    const float closest = viewport_.height / fewest_cells_shown / fitting_cell_pixels();
    zoom_ = zoom_ < 1.01F ? 1 : std::max(1.0F, std::min(zoom_, closest));
    cell_pixels_ = std::floor(fitting_cell_pixels() * zoom_);
    const Vec2 slack = (world_.size() - viewport_.size() / cell_pixels_) / 2;
    const auto within = [](float value, float middle, float room) {
        return room > 0 ? std::clamp(value, middle - room, middle + room) : middle;
    };
    centre_ = {within(centre_.x, world_.centre().x, slack.x), within(centre_.y, world_.centre().y, slack.y)};
    const Vec2 origin = viewport_.centre() - centre_ * cell_pixels_;
    origin_ = {std::round(origin.x), std::round(origin.y)};
}

}  // namespace ww
