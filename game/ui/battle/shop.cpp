#include "game/run/figures.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {
namespace {

constexpr float shop_row_height = 82;

std::size_t shop_columns(const Battle& battle) { return battle.tables().towers.size() > 6 ? 4 : 3; }

void draw_offer(Battle& battle, Rect box, RowId kind) {
    Client& client = battle.client;
    Ui& ui = client.ui;
    const TowerRow& row = battle.tables().towers[kind];
    const Gold price = row.levels.front().price;
    const bool affordable = battle.match().options.sandbox || battle.session.board().gold >= price;
    const bool has_key = kind < build_keys;
    const std::string key = has_key ? client.settings.keys[action_after(Action::build_1, kind)].label() : "";

    const Touch touch = tile(ui, "shop." + row.id, box, battle.building == kind);
    if (touch.clicked || (has_key && client.pressed(action_after(Action::build_1, kind)))) {
        battle.building = battle.building == kind ? std::nullopt : std::optional(kind);
        battle.selection.clear();
    }
    if (touch.hovered) ui.show({client.name_of(row), tower_help(client, row, 0), key});

    ui.label({box.x + 6, box.y + 3, 22, 16}, key, Font::caption, palette::dim);
    box = box.inset(3, 4);
    price_tag(ui, box.cut_bottom(16), ui.number(price), Font::caption, affordable ? palette::gold : ui.signals().bad);
    ui.label(box.cut_bottom(16), client.name_of(row), Font::caption, affordable ? palette::text : palette::dim,
             Align::centre);
    ui.disc(box.centre(), 20, palette::dim.faded(affordable ? 0.3F : 0.12F));
    ui.icon(box.middle(40, 40), tower_sprite(row, 0), white.faded(affordable ? 1 : 0.5F));
}

}  // namespace

float shop_height(const Battle& battle) {
    return std::ceil(to_float(battle.tables().towers.size()) / to_float(shop_columns(battle))) * (shop_row_height + 6) -
           6;
}

void draw_shop(Battle& battle, Rect box) {
    const std::size_t columns = shop_columns(battle);
    Rect row;
    for (RowId kind = 0; kind < battle.tables().tower_count(); ++kind) {
        if (kind % columns == 0) row = box.cut_top(shop_row_height, 6);
        draw_offer(battle, row.column(kind % columns, columns, 6), kind);
    }
}

}  // namespace ww
