#include "game/view/terrain_painter.hpp"

#include "game/view/painted_terrain.hpp"
#include "game/view/picture_terrain.hpp"

namespace ww {
namespace {

Image decode_or_drop(std::shared_ptr<const Map>& map) {
    if (!map->picture) return {};
    if (Result<Image> picture = decode_picture(*map->picture)) return std::move(*picture);
    auto plain = std::make_shared<Map>(*map);
    plain->picture.reset();
    map = std::move(plain);
    return {};
}

}  // namespace

TerrainPainter::TerrainPainter(std::shared_ptr<const Map> map, float dimming)
    : map_(std::move(map)), picture_(decode_or_drop(map_)), landscape_(*map_), dimming_(dimming) {
    if (!picture_.empty()) backdrop_ = resized(picture_, 6, 6);
}

Image TerrainPainter::paint(const Patch& patch, SpriteImages& sprites) {
    if (picture_.empty()) return paint_landscape(*map_, landscape_, patch, sprites);
    const int width = round_int(to_float(map_->width()) * patch.cell_pixels);
    if (width >= picture_.width)
        return paint_picture(*map_, landscape_, {picture_, backdrop_, dimming_}, patch, sprites);
    if (shrunk_.width != width)
        shrunk_ = resized(picture_, width, round_int(to_float(map_->height()) * patch.cell_pixels));
    return paint_picture(*map_, landscape_, {shrunk_, backdrop_, dimming_}, patch, sprites);
}

Image TerrainPainter::paint_board(float cell_pixels, float margin, SpriteImages& sprites) {
    const int border = round_int(margin * cell_pixels);
    return paint({-border, -border, round_int(to_float(map_->width()) * cell_pixels) + 2 * border,
                  round_int(to_float(map_->height()) * cell_pixels) + 2 * border, cell_pixels},
                 sprites);
}

}  // namespace ww
