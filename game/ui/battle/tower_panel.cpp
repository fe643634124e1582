#include <fmt/core.h>

#include "game/run/figures.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/battle/selection.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {
namespace {

/// `next` is null where there is no upgrade to show.
void draw_figures(const Client& client, Rect box, const TowerRow& row, const TowerLevel& level,
                  const TowerLevel* next) {
    const Ui& ui = client.ui;
    const TowerLevel& later = next != nullptr ? *next : level;
    const auto applies = [&](const TowerFigure& figure) { return figure.of(level) > 0 || figure.of(later) > 0; };
    const float row_height = std::min(21.0F, box.height / to_float(std::ranges::count_if(tower_figures(), applies)));
    for (const TowerFigure& figure : tower_figures()) {
        if (!applies(figure)) continue;
        double top = 0;
        for (const TowerLevel& any : row.levels) top = std::max(top, figure.of(any));
        Rect line = box.cut_top(row_height);
        ui.label(line.cut_left(66), client.text(figure.name), Font::small, palette::dim);
        if (next != nullptr) {
            const Color change = figure.of(later) < figure.of(level) ? ui.signals().bad : ui.signals().good;
            ui.label(line.cut_right(40), figure.text_for(client, later), Font::caption,
                     figure.of(later) == figure.of(level) ? palette::dim : change, Align::right);
            ui.label(line.cut_right(18), "→", Font::small, palette::dim, Align::right);
        }
        ui.label(line.cut_right(42, 4), figure.text_for(client, level), Font::caption, palette::text, Align::right);
        const Rect bar = line.middle(line.width, 6);
        ui.fill(bar, palette::window, 3);
        meter(ui, bar, to_float(figure.of(later) / top), ui.signals().good);
        meter(ui, bar, to_float(figure.of(level) / top), palette::dim);
    }
}

/// Returns the room under the title.
Rect draw_heading(const Battle& battle, Rect box, const TowerRow& row, std::size_t level, const std::string& title) {
    const Ui& ui = battle.client.ui;
    const Rect portrait = box.cut_left(box.height, 10);
    ui.fill(portrait, palette::line, 8);
    if (row.has_turret) ui.icon(portrait.inset(5).moved(0, 3), base_sprite(battle.tables(), row, level));
    ui.icon(row.has_turret ? portrait.inset(8).moved(0, -4) : portrait.inset(3), tower_sprite(row, level));
    ui.label(box.cut_top(22), title, Font::bold);
    return box;
}

std::string target_of(const Battle& battle, const Tower& tower) {
    std::string target = battle.client.text("tower.no_target");
    battle.session.board().creeps.for_each([&](const Creep& creep, PlaceId /*place*/) {
        if (creep.id == tower.target)
            target = battle.client.text("tower.target", battle.client.name_of(battle.tables().creeps[creep.kind]),
                                        battle.client.ui.number(creep.health));
    });
    return target;
}

void draw_identity(const Battle& battle, Rect box, const std::vector<Tower>& towers) {
    const Client& client = battle.client;
    const Tower& first = towers.front();
    const TowerRow& row = battle.tables().towers[first.kind];
    std::int64_t kills = 0;
    std::int64_t damage = 0;
    for (const Tower& tower : towers) {
        kills += tower.kills;
        add_to_total(damage, tower.damage);
    }
    const bool alone = towers.size() == 1;
    Rect rest = draw_heading(battle, box, row, first.level,
                             alone ? client.name_of(row, first.level) : client.text("tower.several", towers.size()));
    if (alone) {
        const std::size_t tiers = std::min(12U, row.levels.back().tier + 1U);
        const Rect pips = box.cut_top(22).cut_right(std::min(72.0F, 16 * to_float(tiers)));
        for (std::size_t tier = 0; tier < tiers; ++tier)
            client.ui.fill(pips.column(tier, tiers, 3).inset(0, 8),
                           tier <= row.levels[first.level].tier ? palette::gold : palette::line, 3);
    }
    client.ui.label(rest.cut_top(17), client.text("tower.tally", client.ui.number(kills), client.ui.number(damage)),
                    Font::small, palette::dim);
    if (alone && row.levels[first.level].fires())
        client.ui.label(rest.cut_top(17), target_of(battle, first), Font::small, palette::dim);
}

void draw_targeting(Battle& battle, Rect box, const std::vector<Tower>& towers) {
    Client& client = battle.client;
    const auto all = [&](auto test) { return std::ranges::all_of(towers, test); };
    const bool locked = all([](const Tower& tower) { return tower.locked; });
    if (client.action_button(box.cut_right(34, 6), Action::lock_target,
                             {.icon = locked ? "lock" : "unlock",
                              .look = locked ? Look::chosen : Look::plain,
                              .tip = {{}, client.text("tower.lock.help")}}))
        command_selection(battle, [&](Cell cell) { return Command{SetLock{cell, !locked}}; });

    std::vector<Choice> aims = client.choices("aim", aim_names);
    for (Choice& choice : aims)
        choice.tip = {choice.label, choice.tip.body, client.settings.keys[Action::next_aim].label()};
    const auto first_aim = static_cast<std::size_t>(towers.front().aim);
    const bool agree = all([&](const Tower& tower) { return tower.aim == towers.front().aim; });
    auto chosen = segmented(client.ui, "aim", box, aims, agree ? std::optional(first_aim) : std::nullopt, 3);
    if (client.pressed(Action::next_aim)) chosen = (first_aim + 1) % aims.size();
    if (chosen) command_selection(battle, [&](Cell cell) { return Command{SetAim{cell, static_cast<Aim>(*chosen)}}; });
}

void draw_fork(Battle& battle, Rect box, const Tower& tower) {
    const TowerRow& row = battle.tables().towers[tower.kind];
    const std::vector<LevelId>& upgrades = row.levels[tower.level].upgrades;
    for (std::size_t choice = 0; choice < upgrades.size(); ++choice) {
        const Command upgrade{Upgrade{tower.cell, static_cast<std::uint8_t>(choice)}};
        Tooltip tip = tower_tip(battle.client, row, upgrades[choice]);
        const std::string name = std::exchange(
            tip.title,
            battle.client.text("tower.offer", tip.title, battle.client.ui.number(row.levels[upgrades[choice]].price)));
        if (button(battle.client.ui, box.column(choice, upgrades.size(), 6).middle(box.width / 2 - 3, 30),
                   {.id = "fork." + std::to_string(choice + 1),
                    .label = name,
                    .look = Look::primary,
                    .enabled = !battle.session.check(upgrade),
                    .tip = tip}))
            return static_cast<void>(battle.act(upgrade));
    }
}

void draw_trade(Battle& battle, Rect box, const std::vector<Tower>& towers) {
    Client& client = battle.client;
    Gold next_price = 0;
    Gold top_price = 0;
    Gold refund = 0;
    bool possible = false;
    for (const Tower& tower : towers) {
        const std::vector<TowerLevel>& levels = battle.tables().towers[tower.kind].levels;
        for (LevelId level = tower.level; levels[level].upgrades.size() == 1; level = levels[level].upgrades.front()) {
            const Gold price = levels[levels[level].upgrades.front()].price;
            top_price += price;
            if (level == tower.level) next_price += price;
        }
        refund += refund_for(battle.match(), tower);
        possible |= !battle.session.check({Upgrade{tower.cell}});
    }
    const auto price = [&](Gold gold) { return gold > 0 ? client.ui.number(gold) : ""; };
    const Rect first_row = box.cut_top(36, 6);
    const bool forks = towers.size() == 1 && battle.match().level_of(towers.front()).upgrades.size() > 1;
    if (forks) draw_fork(battle, first_row, towers.front());
    possible &= !forks;
    std::string label = client.text(next_price > 0 ? "tower.upgrade" : "tower.top_level");
    if (const Affordable some = affordable_upgrades(battle); some.upgrades > 0 && some.price < next_price) {
        label = client.text("tower.upgrade_some", some.upgrades, towers.size());
        next_price = some.price;
    }
    const bool upgrade =
        !forks && client.action_button(first_row, Action::upgrade,
                                       {.label = label,
                                        .look = Look::primary,
                                        .enabled = possible,
                                        .price = price(next_price),
                                        .tip = {{}, towers.size() > 1 ? client.text("tower.several.help") : ""}});
    const bool to_top =
        client.action_button(box.column(0, 2, 6), Action::upgrade_to_top,
                             {.label = client.text("tower.to_top"), .enabled = possible, .price = price(top_price)});
    // A key that cannot do its work still says why.
    if (upgrade || to_top || client.pressed(Action::upgrade) || client.pressed(Action::upgrade_to_top))
        upgrade_selection(battle, to_top);
    if (client.action_button(box.column(1, 2, 6), Action::sell,
                             {.label = client.text("tower.sell"),
                              .enabled = !battle.session.check({Sell{towers.front().cell}}),
                              .price = price(refund)}))
        command_selection(battle, [](Cell cell) { return Command{Sell{cell}}; });
}

void draw_offer_details(const Battle& battle, Rect box, const TowerRow& row) {
    const Client& client = battle.client;
    const Rect rest = draw_heading(battle, box.cut_top(56, 8), row, 0, client.name_of(row));
    client.ui.paragraph(rest, client.text("tower.placing"), Font::small, palette::dim);
    if (!row.levels.front().is_bare_wall()) draw_figures(client, box.cut_top(100, 6), row, row.levels.front(), nullptr);
    client.ui.paragraph(box, tower_help(client, row, 0), Font::small);
}

}  // namespace

void draw_tower_panel(Battle& battle, Rect box) {
    Client& client = battle.client;
    box = framed(client.ui, box);
    if (battle.building) return draw_offer_details(battle, box, battle.tables().towers[*battle.building]);
    const std::vector<Tower> towers = selected_towers(battle);
    if (towers.empty()) return;

    draw_identity(battle, box.cut_top(56, 4), towers);
    const Rect trade = box.cut_bottom(70, 6);
    const Rect targeting = box.cut_bottom(50, 3);
    const Tower& first = towers.front();
    const TowerRow& row = battle.tables().towers[first.kind];
    if (std::ranges::all_of(towers,
                            [&](const Tower& tower) { return tower.kind == first.kind && tower.level == first.level; }))
        draw_figures(client, box, row, row.levels[first.level],
                     row.levels[first.level].upgrades.size() == 1
                         ? &row.levels[row.levels[first.level].upgrades.front()]
                         : nullptr);
    else
        client.ui.paragraph(box.inset(0, 8), client.text("tower.several.help"), Font::small, palette::dim);
    if (towers.size() > 1 || row.levels[first.level].fires())
        draw_targeting(battle, targeting, towers);
    else
        client.ui.paragraph(targeting, tower_help(client, row, first.level), Font::small, palette::dim);
    draw_trade(battle, trade, towers);
    if (client.pressed(Action::select_alike)) select_alike(battle, first.kind);
}

}  // namespace ww
