#pragma once

#include <string>

#include "engine/gfx/sprite_images.hpp"
#include "game/content/tables.hpp"
#include "game/map/map.hpp"

/// A map in the form that CreepTD's guide asks for. None of it needs a display.
namespace ww {

/// A JPEG of 20n+1 pixels: the map's own picture, or else its painted terrain.
std::string export_picture(const std::shared_ptr<const Map>& map, SpriteImages& sprites);

/// A PNG of the same size to paint over: the grid, with the routes and blocked cells shaded.
std::string export_grid(const Map& map);

/// `NAME.map` in strict syntax and `NAME.jpg`. `NAME.waveward.json` is added only if it changes the match.
/// A Maze or Road map is packed as it is, with its picture if it has one.
Result<std::string> export_zip(const std::shared_ptr<const Map>& map, const std::string& name, const Rulebook& tables,
                               SpriteImages& sprites);

}  // namespace ww
