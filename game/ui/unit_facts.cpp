#include "game/ui/unit_facts.hpp"

#include <fmt/core.h>
#include "engine/core/text.hpp"
#include "game/run/figures.hpp"

namespace ww {
namespace {

const Weapon& weapon_of(const TowerLevel& level) { return level.soldiers > 0 ? level.soldier.weapon : level; }
double cells_of(std::int32_t millicells) { return static_cast<double>(millicells) / millicells_per_cell; }

constexpr std::array<TowerFigure, 8> all_figures{{
    {"figure.damage",
     [](const TowerLevel& level) { return weapon_of(level).damage + weapon_of(level).damage_spread / 2.0; }, ""},
    {"figure.rate",
     [](const TowerLevel& level) {
         return level.fires() ? ticks_per_second / (level.reload + level.reload_remainder / 1000.0) : 0;
     },
     ""},
    {"figure.health", [](const TowerLevel& level) { return level.soldiers > 0 ? level.soldier.health : 0.0; }, ""},
    {"figure.armor", [](const TowerLevel& level) { return static_cast<double>(level.soldier.armor_percent); }, "%"},
    {"figure.range", [](const TowerLevel& level) { return cells_of(level.range_millicells); }, ""},
    {"figure.splash", [](const TowerLevel& level) { return cells_of(level.splash_millicells); }, ""},
    {"figure.slow", [](const TowerLevel& level) { return static_cast<double>(level.slow_percent); }, "%"},
    {"figure.targets",
     [](const TowerLevel& level) {
         return level.targets + level.chain_jumps > 1 ? level.targets + level.chain_jumps : 0.0;
     },
     ""},
}};

struct MoveDescriber {
    const Client& client;
    const Match& match;
    using Words = std::pair<std::string, std::optional<Point>>;

    Words operator()(const Build& build) const {
        return {client.text("advice.build", client.name_of(match.tables().towers[build.kind])), centre_of(build.cell)};
    }
    Words operator()(const Upgrade& upgrade) const {
        const Tower& tower = *match.boards.front().tower_at(upgrade.cell);
        const TowerRow& row = match.tables().towers[tower.kind];
        return {client.text("advice.upgrade", client.name_of(row, match.level_of(tower).upgrades[upgrade.choice])),
                centre_of(upgrade.cell)};
    }
    Words operator()(const Sell& sell) const { return {client.text("advice.sell"), centre_of(sell.cell)}; }
    Words operator()(const SetAim& aim) const {
        return {client.text("advice.aim", client.text("aim." + std::string(name_in(aim_names, aim.aim)))),
                centre_of(aim.cell)};
    }
    Words operator()(const MoveHero& move) const { return {client.text("advice.hero"), move.to}; }
    Words operator()(const Cast& cast) const {
        return {client.text("advice.cast", client.name_of(match.tables().spells[cast.spell])), cast.at};
    }
    Words operator()(const Send& send) const {
        return {client.text("advice.send", send.count, client.name_of(match.tables().creeps[send.kind])), {}};
    }
    Words operator()(CallWave /*call*/) const { return {client.text("advice.call"), {}}; }
    Words operator()(const auto& /*never_advised*/) const { return {}; }
};

}  // namespace

std::string TowerFigure::text_for(const Client& client, const TowerLevel& level) const {
    const double value = of(level);
    return (value >= 10 ? client.ui.number(std::llround(value))
                        : client.text.numerals(fmt::format("{:g}", std::round(value * 100) / 100))) +
           std::string(unit);
}

std::span<const TowerFigure> tower_figures() { return all_figures; }

std::string tower_help(const Client& client, const TowerRow& row, std::size_t level) {
    return client.text.line_or("tower." + row.levels[level].id + ".help",
                               client.text.line_or("tower." + row.id + ".help", row.text));
}

Tooltip tower_tip(const Client& client, const TowerRow& row, std::size_t level) {
    std::vector<std::string> figures;
    for (const TowerFigure& figure : all_figures)
        if (figure.of(row.levels[level]) > 0)
            figures.push_back(
                client.text("unit.named", client.text(figure.name), figure.text_for(client, row.levels[level])));
    return {client.name_of(row, level),
            tower_help(client, row, level) + (figures.empty() ? "" : "\n") + join(figures, "\n")};
}

std::vector<std::string> traits_of(const Tables& tables, const CreepRow& creep, bool in_swarm) {
    const std::array<std::pair<bool, std::string_view>, 12> all{
        {{creep.boss || creep.lives >= 5, "boss"},
         {creep.flying, "flying"},
         {creep.armor > 0, "armor"},
         {creep.magic_resist_percent > 0, "magic_resist"},
         {creep.mends.every > 0, "mends"},
         {creep.splits.count > 0, "splits"},
         {creep.summons_every > 0, "summons"},
         {creep.silences.every > 0, "silences"},
         {in_swarm, "swarm"},
         {creep.healing_per_tick > 0, "heals"},
         {creep.unslowable, "unslowable"},
         {creep.steps_per_tick >= (tables.mode == Mode::maze ? 120 : 78), "fast"}}};
    std::vector<std::string> traits;
    for (const auto& [has, name] : all)
        if (has) traits.emplace_back(name);
    return traits;
}

std::string trait_line(const Client& client, const Tables& tables, const CreepRow& creep, const std::string& trait) {
    const std::string armor = tables.rules.armor == ArmorModel::share ? client.text("unit.percent", creep.armor)
                                                                      : client.ui.number(creep.armor);
    return client.text("trait." + trait, armor, creep.magic_resist_percent);
}

const Terrain* terrain_at(const Layout& layout, Cell cell) {
    const Ground ground = layout.ground.value_or(cell, Ground::open);
    const std::array<bool, terrains.size()> is_there{
        ground == Ground::hurts, ground == Ground::hastens, ground == Ground::slows,
        std::ranges::any_of(layout.wormholes,
                            [&](const Wormhole& hole) { return hole.entry == cell || hole.exit == cell; }),
        std::ranges::count(layout.maelstroms, cell, &Maelstrom::centre) > 0};
    const auto index = static_cast<std::size_t>(std::ranges::find(is_there, true) - is_there.begin());
    return index < terrains.size() ? &terrains[index] : nullptr;
}

Tooltip terrain_tip(const Client& client, const Tables& tables, const Terrain& terrain) {
    const auto& [hurts, hastens, slows] = tables.rules.ground;
    const std::string name(terrain.name);
    return {client.text("tool." + name), client.text("terrain." + name, hurts, hastens, slows)};
}

Tooltip creep_tip(const Client& client, const Tables& tables, const CreepRow& creep, Health health, bool in_swarm) {
    std::string body = client.text("creep.figures", client.ui.number(health), creep.steps_per_tick,
                                   client.ui.number(creep.bounty), creep.lives);
    for (const std::string& trait : traits_of(tables, creep, in_swarm))
        body += "\n" + trait_line(client, tables, creep, trait);
    return {client.name_of(creep), body};
}

std::pair<std::string, std::optional<Point>> describe_move(const Client& client, const Match& match,
                                                           const Command& command) {
    return std::visit(MoveDescriber{client, match}, command.action);
}

}  // namespace ww
