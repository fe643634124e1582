#include "game/view/highlights.hpp"

namespace ww {
namespace {

void draw_circle(SpriteBatch& batch, const Camera& camera, Vec2 world, float cells, Color color) {
    if (cells <= 0) return;
    const Vec2 centre = camera.to_screen(world);
    const float radius = cells * camera.cell_pixels();
    const float thickness = std::max(2.0F, camera.cell_pixels() / 16);
    batch.disc(centre, radius, color.faded(0.14F));
    batch.ring(centre, radius + thickness * 0.8F, thickness, palette::ink.faded(0.7F));
    batch.ring(centre, radius, thickness, color);
    batch.ring(centre, radius, thickness, color);
}

void draw_ghost(UnitArt& art, const Board& ghost, const Board& ours) {
    for (const Tower& tower : ghost.towers) {
        const Tower* same_cell = ours.tower_at(tower.cell);
        if (same_cell == nullptr || same_cell->kind != tower.kind || same_cell->level < tower.level)
            art.draw_tower_outline({tower.cell, tower.kind, tower.level}, rgb(0x5b4bff));
    }
}

void draw_chosen(Graphics& graphics, UnitArt& art, const Camera& camera, const Match& match, const Tower& tower) {
    const TowerLevel& level = match.level_of(tower);
    draw_circle(graphics.batch, camera, middle_of(tower.cell), in_cells(level.range_millicells), palette::gold);
    if (level.soldiers > 0) art.draw_sprite("scenery/rally_flag", in_cells(tower.rally) - Vec2{0, 0.35F}, 1);
    if (level.upgrades.size() == 1)
        graphics.batch.ring(
            camera.to_screen(middle_of(tower.cell)),
            in_cells(match.tables().towers[tower.kind].levels[level.upgrades.front()].range_millicells) *
                camera.cell_pixels(),
            2, white.faded(0.8F), true);
}

}  // namespace

void draw_ground_highlights(Graphics& graphics, UnitArt& art, const Camera& camera, const Match& match,
                            const Seating& seating, const Highlights& highlights) {
    const Board& board = match.boards.front();
    // Nearly all of a maze is free, and a road's spots are painted.
    if (highlights.building && match.stage->map->mode == Mode::classic)
        for (const Cell cell : match.stage->map->free_cells())
            graphics.batch.fill(box_on_screen(camera, cell).inset(1), white.faded(0.1F));
    if (highlights.ghost != nullptr) draw_ghost(art, highlights.ghost->boards.front(), board);

    if (const auto& placement = highlights.placement)
        draw_circle(graphics.batch, camera, middle_of(placement->cell),
                    in_cells(match.tables().towers[placement->kind].levels[placement->level].range_millicells),
                    placement->allowed ? white : graphics.signals.bad);
    if (const auto& hovered = highlights.hovered_tower;
        hovered && (hovered->board != 0 || highlights.selected != std::vector{hovered->cell}))
        if (const Tower* tower = match.boards[hovered->board].tower_at(hovered->cell))
            graphics.batch.ring(camera.to_screen(middle_of(seating.place(hovered->board, tower->cell))),
                                in_cells(match.level_of(*tower).range_millicells) * camera.cell_pixels(), 2,
                                white.faded(0.7F));
    if (const Tower* chosen = highlights.selected.size() == 1 ? board.tower_at(highlights.selected.front()) : nullptr)
        draw_chosen(graphics, art, camera, match, *chosen);
    if (const Defender* hero = board.hero(); hero != nullptr && hero->health > 0 && highlights.hero_selected)
        draw_circle(graphics.batch, camera, in_cells(hero->position), 0.6F, graphics.signals.good);
    if (const auto& target = highlights.target)
        draw_circle(graphics.batch, camera, target->at, target->radius, graphics.signals.good);
}

void draw_top_highlights(Graphics& graphics, UnitArt& art, const Camera& camera, const Match& match,
                         const Highlights& highlights) {
    // On a road the ring menu marks a single tower.
    if (match.stage->map->mode != Mode::road || highlights.selected.size() > 1)
        for (const Cell cell : highlights.selected)
            art.draw_sprite("effects/select",
                            middle_of(cell) - Vec2{0, 0.4F * muzzle_height(match.tables(), Source::tower)},
                            2.6F * tower_radius(match.tables()));
    if (const auto& placement = highlights.placement)
        art.draw_tower({placement->cell, placement->kind, placement->level},
                       (placement->allowed ? white : graphics.signals.bad).faded(0.75F));
    if (!highlights.advice) return;
    constexpr Color advice_color = rgb(0x39b8ff);
    const float radius = tower_radius(match.tables()) + 0.1F;
    graphics.batch.disc(camera.to_screen(*highlights.advice), radius * camera.cell_pixels(), advice_color.faded(0.35F));
    draw_circle(graphics.batch, camera, *highlights.advice, radius, advice_color);
    art.draw_sprite("icons/arrow_right", *highlights.advice - Vec2{0, radius + 0.45F}, 0.9F, white, pi / 2);
}

}  // namespace ww
