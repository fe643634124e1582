#include "game/ui/menus/encyclopedia_pages.hpp"

#include "engine/core/text.hpp"
#include "game/run/figures.hpp"
#include "game/ui/unit_facts.hpp"
#include "game/view/unit_art.hpp"

namespace ww {
namespace {

std::string seconds_in(const Client& client, Ticks ticks) {
    return client.text("unit.seconds", format_thousandths(static_cast<std::int32_t>(milliseconds_of(ticks))));
}

std::vector<std::string> sprites_of(const Tables& tables, const TowerRow& row, std::size_t level) {
    if (!row.has_turret) return {tower_sprite(row, level)};
    return {base_sprite(tables, row, level), tower_sprite(row, level)};
}

std::string span_of(const Client& client, std::int64_t low, std::int64_t high) {
    return low == high ? client.ui.number(low)
                       : client.text("unit.range", client.ui.number(low), client.ui.number(high));
}

Page tower_page(const Client& client, const Tables& tables, const TowerRow& row) {
    Page page{row.id, client.name_of(row), sprites_of(tables, row, 0), tower_help(client, row, 0)};
    page.rows.push_back({client.text("figure.price")});
    for (std::size_t level = 0; level < row.levels.size(); ++level) {
        const std::string name = client.name_of(row, level);
        page.columns.push_back(
            {sprites_of(tables, row, level),
             name != page.title ? name : client.text("encyclopedia.level", row.levels[level].tier + 1)});
        page.rows.front().values.push_back(client.ui.number(row.levels[level].price));
        if (const std::string help = tower_help(client, row, level); help != page.text)
            page.remarks.push_back({tower_sprite(row, level), client.text("unit.named", name, help)});
    }
    for (const TowerFigure& figure : tower_figures()) {
        if (std::ranges::none_of(row.levels, [&](const TowerLevel& level) { return figure.of(level) > 0; })) continue;
        page.rows.push_back({client.text(figure.name)});
        for (const TowerLevel& level : row.levels)
            page.rows.back().values.push_back(figure.of(level) > 0 ? figure.text_for(client, level) : "–");
    }
    const TowerLevel& first = row.levels.front();
    if (first.fires() && first.hits != Layers::both)
        page.remarks.push_back(
            {"icons/trait_flying",
             client.text(first.hits == Layers::air ? "encyclopedia.air_only" : "encyclopedia.ground_only")});
    if (first.fires() && first.damage_kind == DamageKind::magic)
        page.remarks.push_back({"icons/trait_armor", client.text("encyclopedia.magic")});
    return page;
}

std::optional<std::size_t> first_wave_with(const Tables& tables, RowId creep) {
    for (std::size_t wave = 0; wave < tables.waves.size(); ++wave)
        if (std::ranges::count(tables.waves[wave].groups, creep, &WaveGroup::creep) > 0) return wave + 1;
    return std::nullopt;
}

Page creep_page(const Client& client, const Tables& tables, RowId kind) {
    const CreepRow& creep = tables.creeps[kind];
    Page page{creep.id, client.name_of(creep), {creep_sprite(creep)}, client.text("encyclopedia.health_varies")};
    const auto add = [&](std::string_view key, std::string value) {
        page.rows.push_back({client.text(key), {std::move(value)}});
    };
    add("figure.health", client.ui.number(creep.health));
    add("figure.speed", std::to_string(creep.steps_per_tick));
    add("figure.bounty", client.ui.number(creep.bounty));
    add("figure.lives", client.ui.number(creep.lives));
    if (creep.damage > 0) add("figure.damage", client.ui.number(creep.damage));
    // Each Road level has waves of its own.
    if (const auto wave = first_wave_with(tables, kind); wave && tables.mode != Mode::road)
        add("figure.first_wave", std::to_string(*wave));
    if (tables.versus && tables.versus->sends[kind].price > 0) {
        add("figure.send_price", client.ui.number(tables.versus->sends[kind].price));
        add("figure.send_income", "+" + client.ui.number(tables.versus->sends[kind].income));
    }
    for (const std::string& trait : traits_of(tables, creep, false))
        page.remarks.push_back({"icons/trait_" + trait, trait_line(client, tables, creep, trait)});
    return page;
}

std::vector<Page::Row> rows_of(const Client& client, const Fighter& first, const Fighter& last) {
    const auto mean_damage = [](const Fighter& fighter) {
        return fighter.weapon.damage + fighter.weapon.damage_spread / 2;
    };
    return {{client.text("figure.damage"), {span_of(client, mean_damage(first), mean_damage(last))}},
            {client.text("figure.health"), {span_of(client, first.health, last.health)}},
            {client.text("figure.armor"), {client.text("unit.percent", first.armor_percent)}}};
}

Page hero_page(const Client& client, const HeroRow& hero) {
    Page page{hero.id,
              client.name_of(hero),
              {"defenders/" + hero.id + "_portrait"},
              client.text.line_or("hero." + hero.id + ".help", "")};
    page.rows = rows_of(client, hero.levels.front(), hero.levels.back());
    page.rows.push_back({client.text("figure.levels"), {std::to_string(hero.levels.size())}});
    page.rows.push_back({client.text("figure.respawn"), {seconds_in(client, hero.levels.front().respawn)}});
    return page;
}

Page spell_page(const Client& client, const SpellRow& spell) {
    Page page{spell.id,
              client.name_of(spell),
              {"icons/spell_" + spell.id},
              client.text.line_or("spell." + spell.id + ".help", "")};
    page.rows = rows_of(client, spell.caster, spell.caster);
    // A meteor has only its damage.
    if (!spell.calls_soldiers()) page.rows.resize(1);
    page.rows.push_back({client.text("figure.count"), {std::to_string(spell.count)}});
    if (spell.calls_soldiers())
        page.rows.push_back({client.text("figure.duration"), {seconds_in(client, spell.duration)}});
    page.rows.push_back({client.text("figure.cooldown"), {seconds_in(client, spell.cooldown)}});
    return page;
}

std::vector<Page> terrain_pages(const Client& client, const Tables& tables) {
    std::vector<Page> pages;
    for (const Terrain& terrain : terrains) {
        const Tooltip tip = terrain_tip(client, tables, terrain);
        pages.push_back({std::string(terrain.name), tip.title, {std::string(terrain.sprite)}, tip.body});
    }
    return pages;
}

}  // namespace

std::vector<Chapter> chapters_of(const Client& client, const Tables& tables) {
    std::vector<Chapter> chapters{{"towers"}, {"creeps"}, {"heroes"}, {"terrain"}};
    for (const TowerRow& row : tables.towers) chapters[0].pages.push_back(tower_page(client, tables, row));
    for (RowId kind = 0; kind < tables.creep_count(); ++kind)
        chapters[1].pages.push_back(creep_page(client, tables, kind));
    for (const HeroRow& hero : tables.heroes) chapters[2].pages.push_back(hero_page(client, hero));
    for (const SpellRow& spell : tables.spells) chapters[2].pages.push_back(spell_page(client, spell));
    if (tables.mode == Mode::maze) chapters[3].pages = terrain_pages(client, tables);
    std::erase_if(chapters, [](const Chapter& chapter) { return chapter.pages.empty(); });
    return chapters;
}

}  // namespace ww
