#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// The build spot or tower of a Road board that a point is on, or else the point's own cell.
Cell spot_near(const Battle& battle, Vec2 world);
/// Shows where the armed order would take effect, and gives it on a click.
void aim_order(Battle& battle, const Touch& touch, Highlights& highlights);
/// A plain click: it arms the hero, or opens or closes the ring menu of a spot.
void click_on_road(Battle& battle, Vec2 world);

}  // namespace ww
