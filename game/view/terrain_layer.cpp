#include "game/view/terrain_layer.hpp"

namespace ww {
namespace {

constexpr int chunk_side = 512;
constexpr float rest_seconds = 0.12F;
constexpr float greatest_stretch = 1.8F;

}  // namespace

void TerrainLayer::follow_zoom(const Camera& camera, float seconds) {
    const float wanted = camera.cell_pixels();
    seconds_at_rest_ = wanted == wanted_cell_pixels_ ? seconds_at_rest_ + seconds : 0;
    wanted_cell_pixels_ = wanted;
    const bool far_off = wanted > cell_pixels_ * greatest_stretch || wanted < cell_pixels_ / greatest_stretch;
    if (wanted != cell_pixels_ && (far_off || seconds_at_rest_ > rest_seconds)) {
        cell_pixels_ = wanted;
        chunks_.clear();
    }
    stretched_ = wanted != cell_pixels_;
}

void TerrainLayer::change_gradually(std::shared_ptr<const Map> map, float dimming) {
    painter_ = TerrainPainter(std::move(map), dimming);
    overview_.reset();
    outdated_.clear();
    for (const auto& [place, chunk] : chunks_) outdated_.push_back(place);
}

void TerrainLayer::draw(Graphics& graphics, const Camera& camera, float seconds) {
    follow_zoom(camera, seconds);
    if (!outdated_.empty()) {
        chunks_.erase(outdated_.back());
        outdated_.pop_back();
    }
    const float chunk_cells = chunk_side / cell_pixels_;
    const Cell first = cell_under(camera.visible().corner() / chunk_cells);
    const Cell last = cell_under(camera.visible().far_corner() / chunk_cells);
    std::erase_if(chunks_, [&](const auto& chunk) {
        const Cell at = chunk.first;
        return at.x < first.x - 1 || at.y < first.y - 1 || at.x > last.x + 1 || at.y > last.y + 1;
    });
    const auto corner = [&](int x, int y) { return camera.to_screen(Vec2{to_float(x), to_float(y)} * chunk_cells); };
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            Texture& chunk = chunks_[{x, y}];
            if (!chunk)
                chunk =
                    make_texture(graphics.renderer,
                                 painter_.paint({x * chunk_side, y * chunk_side, chunk_side, chunk_side, cell_pixels_},
                                                graphics.images));
            const SDL_Point from{round_int(corner(x, y).x), round_int(corner(x, y).y)};
            const SDL_Rect box{from.x, from.y, round_int(corner(x + 1, y + 1).x) - from.x,
                               round_int(corner(x + 1, y + 1).y) - from.y};
            SDL_SetTextureScaleMode(chunk.get(), stretched_ ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
            SDL_RenderCopy(graphics.renderer, chunk.get(), nullptr, &box);
        }
    }
}

SDL_Texture* TerrainLayer::overview(Graphics& graphics) {
    const float cell_pixels =
        std::max(1.0F, 320 / std::sqrt(to_float(painter_.map().width() * painter_.map().height())));
    if (!overview_) overview_ = make_texture(graphics.renderer, painter_.paint_board(cell_pixels, 0, graphics.images));
    return overview_.get();
}

Rect framing_of(const Map& map) {
    return {-0.35F, -0.6F, to_float(map.width()) + 0.7F, to_float(map.height()) + 0.95F};
}

ViewportClip::ViewportClip(Graphics& graphics, const Camera& camera) : graphics_(graphics) {
    const Rect box = camera.viewport();
    const SDL_Rect clip{floor_int(box.x), floor_int(box.y), round_int(box.width), round_int(box.height)};
    SDL_RenderSetClipRect(graphics.renderer, &clip);
}

ViewportClip::~ViewportClip() {
    graphics_.batch.flush();
    SDL_RenderSetClipRect(graphics_.renderer, nullptr);
}

}  // namespace ww
