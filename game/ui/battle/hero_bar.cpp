#include "game/ui/battle/panels.hpp"

namespace ww {
namespace {

/// A tile that arms an order, shaded for as long as it cannot be given. Returns the room inside it.
Rect draw_order_tile(Battle& battle, Rect box, const Order& order, std::optional<Action> action, Tooltip tip,
                     const std::string& id) {
    Client& client = battle.client;
    const Touch touch = tile(client.ui, id, box, battle.order == order);
    tip.key = action ? client.settings.keys[*action].label() : "";
    if (touch.hovered) client.ui.show(tip);
    client.ui.label({box.x + 6, box.y + 3, 22, 16}, tip.key, Font::caption, palette::dim);
    if (!touch.clicked && !(action && client.pressed(*action))) return box.inset(6);

    const Point anywhere = centre_of({0, 0});
    const Command trial =
        order.kind == Order::Kind::spell ? Command{Cast{order.spell, anywhere}} : Command{MoveHero{anywhere}};
    const bool was_armed = battle.order == order;
    battle.clear_choice();
    if (const auto refusal = battle.session.check(trial))
        battle.refuse(*refusal);
    else if (!was_armed)
        battle.order = order;
    return box.inset(6);
}

void draw_wait(const Ui& ui, Rect box, Ticks left, Ticks whole) {
    if (left <= 0) return;
    ui.fill(Rect(box).cut_bottom(box.height * saturate(to_float(left) / to_float(whole))), palette::window.faded(0.7F),
            6);
    ui.outlined_label(box.centre(), std::to_string(ceil_seconds(left)), Font::heading, palette::text);
}

void draw_hero(Battle& battle, Rect box, const Defender& hero) {
    Client& client = battle.client;
    const Ui& ui = client.ui;
    const HeroRow& row = battle.tables().heroes[hero.attacker.kind];
    const Fighter& fighter = row.levels[hero.attacker.level];
    const std::string figures = client.text("road.hero_figures", hero.health, fighter.health, fighter.weapon.damage,
                                            fighter.weapon.damage + fighter.weapon.damage_spread);
    Rect inside = draw_order_tile(battle, box, {Order::Kind::hero}, Action::hero,
                                  {client.name_of(row), figures + "\n" + client.text("road.hero.help")}, "hero");

    const std::int64_t floor = hero.attacker.level == 0 ? 0 : row.experience[hero.attacker.level - 1U];
    const bool at_top = hero.attacker.level == row.experience.size();
    const auto bar = [&](float share, Color color) {
        const Rect track = inside.cut_bottom(5, 2);
        ui.fill(track, palette::window, 2);
        meter(ui, track, share, color);
    };
    bar(at_top ? 1 : to_float(hero.experience - floor) / to_float(row.experience[hero.attacker.level] - floor),
        palette::gold);
    bar(to_float(hero.health) / to_float(fighter.health), ui.signals().health);
    ui.icon(inside, "defenders/" + row.id + "_portrait");
    ui.label(inside.cut_top(14), std::to_string(hero.attacker.level + 1), Font::caption, palette::gold, Align::right);
    draw_wait(ui, box, hero.back_at - battle.match().tick, fighter.respawn);
}

}  // namespace

void draw_hero_bar(Battle& battle, Rect box) {
    Client& client = battle.client;
    const Defender* hero = battle.session.board().hero();
    const std::size_t first_spell = hero != nullptr ? 1 : 0;
    const std::size_t tiles = std::max<std::size_t>(3, first_spell + battle.tables().spells.size());
    if (hero != nullptr) draw_hero(battle, box.column(0, tiles, 6), *hero);

    constexpr RowId keyed_spells = 2;
    for (RowId spell = 0; spell < battle.tables().spell_count(); ++spell) {
        const SpellRow& row = battle.tables().spells[spell];
        const Rect place = box.column(first_spell + spell, tiles, 6);
        Rect inside = draw_order_tile(
            battle, place, {Order::Kind::spell, spell},
            spell < keyed_spells ? std::optional(action_after(Action::spell_1, spell)) : std::nullopt,
            {client.name_of(row), client.text.line_or("spell." + row.id + ".help", "")}, "spell." + row.id);
        client.ui.label(inside.cut_bottom(16).inset(-4, 0), client.name_of(row), Font::caption, palette::text,
                        Align::centre);
        client.ui.icon(inside, "icons/spell_" + row.id);
        draw_wait(client.ui, place, battle.session.board().spell_ready_at[spell] - battle.match().tick, row.cooldown);
    }
}

}  // namespace ww
