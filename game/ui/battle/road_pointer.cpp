#include "game/ui/battle/road_pointer.hpp"

namespace ww {
namespace {

Command command_for(const Battle& battle, const Order& order, Point at) {
    if (order.kind == Order::Kind::spell) return {Cast{order.spell, at}};
    return order.kind == Order::Kind::rally ? Command{Rally{battle.spot.value_or(Cell{}), at}} : Command{MoveHero{at}};
}

/// Where an order would really take effect.
Highlights::Target target_of(const Battle& battle, const Order& order, Point at) {
    const RouteGraph& routes = battle.match().stage->routes;
    const Tower* barracks = battle.spot ? battle.session.board().tower_at(*battle.spot) : nullptr;
    if (order.kind == Order::Kind::rally && barracks != nullptr)
        return {
            in_cells(
                routes.nearest_point(at, centre_of(barracks->cell), battle.match().level_of(*barracks).range_millicells)
                    .value_or(at)),
            0.7F};
    if (order.kind != Order::Kind::spell) return {in_cells(at), 0.45F};
    const SpellRow& spell = battle.tables().spells[order.spell];
    if (!spell.calls_soldiers())
        return {in_cells(at), in_cells(spell.caster.weapon.splash_millicells + spell.scatter_millicells / 2)};
    return {in_cells(routes.nearest_point(at, at, 200 * millicells_per_cell).value_or(at)), 0.7F};
}

}  // namespace

Cell spot_near(const Battle& battle, Vec2 world) {
    Cell nearest = cell_under(world);
    float least = tower_radius(battle.tables());
    const Map& map = *battle.match().stage->map;
    map.cells.for_each_cell_near(nearest, 2500, [&](Cell cell) {
        const float raised = battle.session.board().tower_at(cell) != nullptr ? 0.35F : 0;
        if (const float away = (middle_of(cell) - Vec2{0, raised} - world).length();
            map.can_build_on(cell) && away < least) {
            least = away;
            nearest = cell;
        }
    });
    return nearest;
}

void aim_order(Battle& battle, const Touch& touch, Highlights& highlights) {
    const Order order = battle.order.value_or(Order{});
    const Point at = point_at(battle.camera.world_under_mouse(battle.client.ui));
    highlights.hero_selected = order.kind == Order::Kind::hero;
    if (touch.hovered) highlights.target = target_of(battle, order, at);
    if (touch.clicked && battle.act(command_for(battle, order, at))) battle.clear_choice();
}

void click_on_road(Battle& battle, Vec2 world) {
    const Defender* hero = battle.session.board().hero();
    const Cell cell = spot_near(battle, world);
    const bool was_open = battle.spot == cell;
    battle.clear_choice();
    // The keyboard's cursor is only ever on a spot, and has a key for the hero.
    if (hero != nullptr && hero->health > 0 && (in_cells(hero->position) - Vec2{0, 0.4F} - world).length() < 0.7F &&
        !battle.session.is_watching() && !battle.client.ui.focus.is_shown())
        battle.order = Order{Order::Kind::hero};
    else if (!was_open && battle.match().stage->map->can_build_on(cell))
        battle.spot = cell;
}

}  // namespace ww
