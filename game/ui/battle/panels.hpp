#pragma once

#include "game/ui/battle/battle.hpp"

/// The battle's panels, each in a file of its name. Each draws into the box that it is given, and acts on its keys.
namespace ww {

/// Lives, gold, the wave, what comes next, and the button that calls it.
void draw_top_bar(Battle& battle, Rect box);
/// The map's name, the helpers' switches, restart and the menu.
void draw_corner_bar(Battle& battle, Screen& screen, Rect box);
/// For keys that no panel has answered, because the category forbids them.
void explain_forbidden_keys(Battle& battle);
/// Pause, step and speed.
void draw_speed_bar(Battle& battle, Rect box);
void draw_timeline(Battle& battle, Rect box);

float shop_height(const Battle& battle);
void draw_shop(Battle& battle, Rect box);

constexpr float hero_bar_height = 88;
/// Road's hero and spells.
void draw_hero_bar(Battle& battle, Rect box);
constexpr float tower_panel_height = 288;
/// The selected towers, or the one about to be built.
void draw_tower_panel(Battle& battle, Rect box);
void draw_coming_waves(Battle& battle, Rect box);

/// With room for the clocks alone.
constexpr float least_splits_height = 62;
void draw_splits(Battle& battle, Rect box);

constexpr float replay_panel_height = 186;
void draw_replay_panel(Battle& battle, Rect box);

/// Each kind of creep in a wave as an icon and a count, with its figures in a tooltip.
void draw_wave_creeps(Battle& battle, const std::string& id, Rect row, std::int32_t wave);

}  // namespace ww
