#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// Each board's colour, in labels and charts.
std::string player_name(const Battle& battle, BoardId board);

constexpr float send_panel_width = 150;
void draw_send_panel(Battle& battle, Rect box);
/// The income and its clock, then the start button or the other players.
void draw_versus_bar(Battle& battle, Rect box);
/// Every player's lives and income, and whom creeps go to.
void draw_standings(Battle& battle, Rect box);
/// A name on each board, and a veil over those that are out.
void draw_seat_labels(const Battle& battle, Rect board);

}  // namespace ww
