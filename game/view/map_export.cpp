#include "game/view/map_export.hpp"

#include "engine/io/picture_size.hpp"
#include "engine/io/zip.hpp"
#include "game/map/formats/creeptd.hpp"
#include "game/map/formats/creeptd_script.hpp"
#include "game/map/map_sidecars.hpp"
#include "game/map/map_source.hpp"
#include "game/view/terrain_painter.hpp"

namespace ww {
namespace {

constexpr int jpeg_quality = 75;

/// CreepTD's 20, or as many as keep a large maze within the limit for pictures.
int cell_pixels_of(const Map& map) {
    return std::min(creeptd_cell_pixels, (picture_side_limit - 1) / std::max(map.width(), map.height()));
}
PictureSize exported_size(const Map& map) {
    return {map.width() * cell_pixels_of(map) + 1, map.height() * cell_pixels_of(map) + 1};
}

}  // namespace

std::string export_picture(const std::shared_ptr<const Map>& map, SpriteImages& sprites) {
    const PictureSize size = exported_size(*map);
    // Compressing a JPEG again would only make it worse.
    if (map->picture && is_portable_jpeg(*map->picture) && picture_size(*map->picture) == size) return *map->picture;
    if (const Result<Image> own = map->picture ? decode_picture(*map->picture) : failure("picture.unreadable"))
        return encode_jpeg(resized(*own, size.width, size.height), jpeg_quality);
    return encode_jpeg(
        TerrainPainter(map, 0).paint({0, 0, size.width, size.height, to_float(cell_pixels_of(*map))}, sprites),
        jpeg_quality);
}

std::string export_grid(const Map& map) {
    constexpr std::array<Color, 3> by_use{white, rgb(0xeadcc0), rgb(0xd5dbe3)};
    const PictureSize size = exported_size(map);
    const int cell = cell_pixels_of(map);
    Image image(size.width, size.height, rgb(0x9aa0a8));
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (x % cell != 0 && y % cell != 0)
                image.row(y)[x] = by_use[static_cast<std::size_t>(map.cells[{x / cell, y / cell}])];
    return encode_png(image);
}

Result<std::string> export_zip(const std::shared_ptr<const Map>& map, const std::string& name, const Rulebook& tables,
                               SpriteImages& sprites) {
    if (map->mode != Mode::classic) return make_zip(MapSource::of(*map, tables).files(name, tables));
    std::vector<NamedBytes> files{{name + ".map", strict_text(*map)}, {name + ".jpg", export_picture(map, sprites)}};
    if (map->options.changes_the_match())
        files.push_back({name + std::string(own_options_suffix), write_map_options(map->options, *tables[map->mode])});
    return make_zip(files);
}

}  // namespace ww
