#include "game/ui/battle/ring_menu.hpp"

#include <set>
#include "game/run/figures.hpp"
#include "game/sim/wave_flow.hpp"
#include "game/ui/battle/board_cursor.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {
namespace {

constexpr float ring_radius = 58;
constexpr float ring_button_radius = 25;

struct RingItem {
    std::string id;
    std::string icon;
    /// Clockwise from the top.
    float bearing = 0;
    Tooltip tip;
    Action action;
    std::optional<Command> command;
    Gold price = 0;
    std::optional<Highlights::Placement> preview;
};

void draw_arc(const Ui& ui, Vec2 centre, float radius, float share, Color color, float thickness) {
    constexpr int pieces = 48;
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.push_back(centre + Vec2::towards(2 * pi * share * to_float(piece) / pieces) * radius);
    ui.line(points, color, thickness);
}

std::vector<RingItem> offers_for_spot(const Battle& battle, Cell spot) {
    const Client& client = battle.client;
    const std::size_t count = std::min<std::size_t>(battle.tables().towers.size(), build_keys);
    std::vector<RingItem> items;
    for (std::size_t index = 0; index < count; ++index) {
        const auto kind = static_cast<RowId>(index);
        const TowerRow& row = battle.tables().towers[kind];
        const std::string icon = "icons/family_" + row.id;
        items.push_back({"ring." + row.id, battle.client.graphics.images.has(icon) ? icon : tower_sprite(row, 0),
                         2 * pi * (to_float(index) - 0.5F) / to_float(count), tower_tip(client, row, 0),
                         action_after(Action::build_1, index), Command{Build{spot, kind}}, row.levels.front().price,
                         Highlights::Placement{spot, kind, true}});
    }
    return items;
}

std::vector<RingItem> offers_for_tower(const Battle& battle, const Tower& tower) {
    const Client& client = battle.client;
    const TowerRow& row = battle.tables().towers[tower.kind];
    const TowerLevel& level = row.levels[tower.level];
    const bool forks = level.upgrades.size() > 1;
    std::vector<RingItem> items;
    for (std::size_t choice = 0; choice < level.upgrades.size(); ++choice) {
        const LevelId next = level.upgrades[choice];
        items.push_back({"ring.upgrade." + std::to_string(choice + 1), tower_sprite(row, next),
                         forks ? (to_float(choice) - 0.5F) * pi / 2 : 0, tower_tip(client, row, next),
                         forks ? action_after(Action::build_1, choice) : Action::upgrade,
                         Command{Upgrade{tower.cell, static_cast<std::uint8_t>(choice)}}, row.levels[next].price,
                         Highlights::Placement{tower.cell, tower.kind, true, next}});
    }
    items.push_back({"ring.sell",
                     "icons/sell",
                     pi,
                     {client.text("tower.sell")},
                     Action::sell,
                     Command{Sell{tower.cell}},
                     refund_for(battle.match(), tower)});
    if (level.soldiers > 0)
        items.push_back({"ring.rally", "icons/rally", 0.62F * pi,
                         client.tip(Action::rally, client.text("road.rally.help")), Action::rally});
    return items;
}

void keep_focus_in_ring(KeyFocus& focus, const std::vector<RingItem>& items) {
    if (focus.is_on(board_control)) focus.move_to(items.front().id);
    const auto place_of = [](const RingItem& item) {
        return Rect::around(Vec2::towards(item.bearing) * ring_radius, 8, 8);
    };
    const auto focused = std::ranges::find_if(items, [&](const RingItem& item) { return focus.is_on(item.id); });
    const Cell step = focused == items.end() ? Cell{} : focus.take_step();
    if (step == Cell{}) return;
    std::vector<Rect> places(items.size());
    std::ranges::transform(items, places.begin(), place_of);
    if (const auto next = nearest_towards(place_of(*focused), step, places)) focus.move_to(items[*next].id);
}

void carry_out(Battle& battle, const Command& command) {
    if (!battle.act(command) || std::holds_alternative<Upgrade>(command.action)) return;
    battle.clear_choice();
    if (const auto* build = std::get_if<Build>(&command.action); build != nullptr && Ui::shift_held())
        battle.building = build->kind;
}

/// Returns whether it was chosen.
bool draw_item(Battle& battle, RingItem item, Vec2 centre, Highlights& highlights) {
    Ui& ui = battle.client.ui;
    const Rect box = Rect::around(centre, 2 * ring_button_radius, 2 * ring_button_radius);
    // With its price.
    const Touch touch = ui.touch(item.id, box.inset(-6).moved(0, 3));
    const bool possible = !item.command || !battle.session.check(*item.command);
    ui.disc(centre, ring_button_radius + 2, palette::ink);
    ui.disc(centre, ring_button_radius, touch.hovered && possible ? palette::gold : rgb(0xb9a27a));
    ui.disc(centre, ring_button_radius - 3, possible ? rgb(0x5b6b8c) : palette::panel);
    ui.icon(box.inset(7), item.icon, white.faded(possible ? 1 : 0.45F));
    if (item.price > 0) {
        const Rect tag = Rect::around({centre.x, box.bottom() + 1}, 38, 16);
        ui.fill(tag, palette::window, 6);
        ui.label(tag, ui.number(item.price), Font::caption, possible ? palette::gold : ui.signals().bad, Align::centre);
    }
    item.tip.key = battle.client.settings.keys[item.action].label();
    if (ui.focus.is_shown()) ui.outlined_label(box.corner() + Vec2{5, 8}, item.tip.key, Font::caption, palette::text);
    if (touch.hovered) {
        ui.show(item.tip);
        highlights.placement = item.preview;
    }
    return touch.clicked || battle.client.pressed(item.action);
}

}  // namespace

void draw_ring_menu(Battle& battle, Rect board, Highlights& highlights) {
    if (!battle.spot || battle.order || battle.session.is_watching()) return;
    Ui& ui = battle.client.ui;
    const Tower* tower = battle.session.board().tower_at(*battle.spot);
    const Rect room = board.inset(ring_radius + ring_button_radius + 6);
    const Vec2 wanted = battle.camera.on_screen(ui, middle_of(*battle.spot) - Vec2{0, tower != nullptr ? 0.4F : 0});
    if (!board.contains(wanted) || room.width < 0 || room.height < 0) return;
    const Vec2 centre{std::clamp(wanted.x, room.x, room.right()), std::clamp(wanted.y, room.y, room.bottom())};
    draw_arc(ui, centre, ring_radius, 1, palette::ink.faded(0.75F), 8);
    draw_arc(ui, centre, ring_radius, 1, rgb(0xe6d3a8), 4);

    constexpr float across = 2 * (ring_radius + ring_button_radius + 6);
    const std::vector<RingItem> items =
        tower != nullptr ? offers_for_tower(battle, *tower) : offers_for_spot(battle, *battle.spot);
    if (ui.is_live()) keep_focus_in_ring(ui.focus, items);
    for (RingItem item : items) {
        item.tip.beside = Rect::around(centre, across, across);
        if (!draw_item(battle, item, centre + Vec2::towards(item.bearing) * ring_radius, highlights)) continue;
        if (item.command)
            carry_out(battle, *item.command);
        else
            battle.order = Order{Order::Kind::rally};
        return;
    }
}

void draw_wave_markers(Battle& battle, Rect board) {
    Client& client = battle.client;
    Ui& ui = client.ui;
    const Match& match = battle.match();
    const Waves& waves = battle.session.board().waves;
    if (check(match, {CallWave{}}) || !battle.session.board().spawners.empty()) return;

    // Roads that begin together share a marker.
    std::map<Cell, std::vector<WaveGroup>> mouths;
    for (const WaveGroup& group : wave_row(*match.stage, waves.number() + 1).groups) {
        std::set<Cell> cells;
        for (std::uint32_t road = 0; road < match.stage->entrance_count(); ++road)
            if (group.road == 0 || static_cast<std::uint32_t>(group.road - 1) % match.stage->entrance_count() == road)
                cells.insert(cell_at(match.stage->entrance(road)));
        for (const Cell cell : cells) mouths[cell].push_back(group);
    }
    const Rect room = board.inset(30);
    int number = 0;
    for (const auto& [cell, groups] : mouths) {
        const Vec2 wanted = battle.camera.on_screen(ui, middle_of(cell));
        const Vec2 centre{std::clamp(wanted.x, room.x, room.right()), std::clamp(wanted.y, room.y, room.bottom())};
        const Touch touch = ui.touch("marker." + std::to_string(number++), Rect::around(centre, 46, 46));
        ui.disc(centre, 24, palette::ink);
        ui.disc(centre, 21, touch.hovered ? rgb(0xd94a55) : rgb(0x9c2f3f));
        draw_arc(ui, centre, 21, waves.clock_left > 0 ? 1 - to_float(waves.clock_left) / to_float(waves.clock) : 1,
                 palette::gold, 3);
        ui.icon(Rect::around(centre, 32, 32), creep_sprite(battle.tables().creeps[groups.front().creep]));
        ui.icon(Rect::around(centre + Vec2{17, 17}, 20, 20), "icons/wave_marker");
        if (touch.clicked) return static_cast<void>(battle.act({CallWave{}}));
        if (!touch.hovered) continue;
        std::string body;
        for (const WaveGroup& group : groups)
            body += client.text("road.group", group.count, client.name_of(battle.tables().creeps[group.creep])) + "\n";
        ui.show({client.text("wave.number", waves.number() + 1), body + client.text("road.marker.help"),
                 client.settings.keys[Action::call_wave].label()});
    }
}

}  // namespace ww
