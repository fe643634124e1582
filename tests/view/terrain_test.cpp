#include <set>

#include "engine/io/picture_size.hpp"
#include "engine/io/zip.hpp"
#include "game/view/map_export.hpp"
#include "game/view/map_overlay.hpp"
#include "game/view/terrain_layer.hpp"
#include "game/view/unit_art.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {

TEST_CASE("every tower level and creep has art of its own, and every tower a voice", "[view]") {
    std::set<std::string> drawings;
    for (const CreepRow& creep : classic_tables()->creeps)
        drawings.insert(stock().assets.read("sprites/" + creep_sprite(creep) + ".svg").value());
    for (const TowerRow& tower : classic_tables()->towers) {
        for (std::size_t level = 0; level < tower.levels.size(); ++level)
            drawings.insert(stock().assets.read("sprites/" + tower_sprite(tower, level) + ".svg").value());
        CHECK(stock().assets.read("sounds/fire_" + tower.id + "_1.ogg"));
    }
    CHECK(drawings.size() == 16 + 22);
    for (const std::string& svg : drawings) CHECK(rasterise_svg(svg, 32).value().width == 32);
}

TEST_CASE("patches that are painted apart join without a seam", "[view]") {
    SpriteImages sprites(stock().assets);
    TerrainPainter painter(built_in("Millpond")->map, 0);
    const Image whole = painter.paint({-100, -100, 600, 500, 32}, sprites);
    const Image part = painter.paint({-37, -61, 400, 300, 32}, sprites);
    int greatest_difference = 0;
    for (int y = 0; y < part.height; ++y)
        for (int x = 0; x < part.width; ++x)
            greatest_difference =
                std::max(greatest_difference, std::abs(part.row(y)[x].green - whole.row(y + 39)[x + 63].green));
    CHECK(greatest_difference <= 2);
}

TEST_CASE("an exported ZIP is what CreepTD's guide asks for", "[view]") {
    SpriteImages sprites(stock().assets);
    const SharedStage stage = built_in("Warren");
    const auto archive = open_zip(export_zip(stage->map, "warren", stock().tables, sprites).value());
    CHECK((*archive)->names() == std::vector<std::string>{"warren.map", "warren.jpg"});
    const LoadedMap loaded = MapLoader(stock().tables).load(**archive, "warren.zip").front();
    CHECK(loaded.diagnostics.all().empty());
    CHECK(content_hash(*loaded.map) == stage->map_hash);
    CHECK(looks_like_jpeg(*loaded.map->picture));
    CHECK(picture_size(*loaded.map->picture) == PictureSize{321, 641});
    CHECK(picture_size(export_grid(*stage->map)) == PictureSize{321, 641});
}

TEST_CASE("picking is right at every window size and zoom, and zooming keeps what is under the cursor", "[view]") {
    for_many_seeds(100, [](Random& random) {
        Camera camera;
        camera.frame(framing_of(*built_in("Caldera")->map), {random.between(0, 99), random.between(0, 99),
                                                             random.between(400, 3000), random.between(400, 2000)});
        camera.zoom_at(camera.viewport().centre(), random.between(1, 3));
        camera.pan({random.between(-500, 500), random.between(-500, 500)});
        const Cell cell{random.below(32), random.below(32)};
        const Rect box = box_on_screen(camera, cell).inset(0.5F);
        REQUIRE(cell_under(camera.to_world(box.corner())) == cell);
        REQUIRE(cell_under(camera.to_world(box.far_corner())) == cell);
    });
    Camera camera;
    camera.frame({0, 0, 32, 32}, {0, 0, 640, 640});
    camera.zoom_at({160, 480}, 2);
    CHECK(camera.to_world({160, 480}) == Vec2{8, 24});
}

}  // namespace ww::testing
