#include "game/content/table_fields.hpp"

namespace ww {
namespace {

constexpr std::size_t level_limit = 250;
constexpr std::size_t upgrade_limit = 2;

TowerLevel read_level(const JsonNode& node, const JsonNode& shared, const TowerRow& row) {
    node.allow_only(with_weapon_fields({"id", "price", "upgrades", "art", "soldiers"}));
    TowerLevel level{read_weapon(node, shared, row.id)};
    level.id =
        node["id"].present() ? read_id(node["id"], row.levels) : row.id + "_" + std::to_string(row.levels.size() + 1);
    level.art = node["art"].present() ? read_word(node["art"]) : level.id;
    level.price = node["price"].integer<Gold>(1, price_limit);
    if (const JsonNode soldiers = node["soldiers"]; soldiers.present()) {
        level.soldier = read_fighter(soldiers, level.id, {"count"});
        level.soldiers = soldiers["count"].integer(1, 8);
    }
    if (level.range_millicells == 0 && (level.damage > 0 || level.soldiers > 0))
        node["range"].error(Message("table.needs_range"));
    return level;
}

/// A level follows the one before it, unless a list of `upgrades` names it.
void link_levels(const std::vector<JsonNode>& nodes, TowerRow& row) {
    const std::vector<std::string_view> ids = ids_of(row.levels);
    std::vector<bool> reached(nodes.size());
    for (std::size_t from = 0; from < nodes.size(); ++from) {
        TowerLevel& level = row.levels[from];
        const JsonNode named = nodes[from]["upgrades"];
        if (from > 0 && !reached[from]) nodes[from].error(Message("table.unreached_level"));
        for (const JsonNode& choice : named.items(0, upgrade_limit)) {
            const std::size_t to = from + 1 + choice.choice<std::size_t>(std::span(ids).subspan(from + 1));
            if (to < nodes.size() && reached[to]) choice.error(Message("table.level_reached_twice"));
            if (to < nodes.size()) level.upgrades.push_back(static_cast<LevelId>(to));
        }
        if (!named.present() && from + 1 < nodes.size() && !reached[from + 1])
            level.upgrades.push_back(static_cast<LevelId>(from + 1));
        for (const LevelId to : level.upgrades) {
            reached[to] = true;
            row.levels[to].tier = static_cast<std::uint8_t>(level.tier + 1);
            row.levels[to].before = static_cast<LevelId>(from);
        }
    }
}

}  // namespace

void read_towers(const JsonNode& list, Tables& tables) {
    for (const JsonNode& shared : list.items(1, row_limit)) {
        shared.allow_only(with_weapon_fields({"id", "name", "text", "aim", "turret", "levels"}));
        TowerRow row{.id = read_id(shared["id"], tables.towers),
                     .name = shared["name"].text_or(""),
                     .text = shared["text"].text_or(""),
                     .aim = shared["aim"].present() ? shared["aim"].choice<Aim>(aim_names) : Aim::first,
                     .has_turret = shared["turret"].flag_or(true)};
        const std::vector<JsonNode> levels = shared["levels"].items(1, level_limit);
        for (const JsonNode& node : levels) {
            row.levels.push_back(read_level(node, shared, row));
            if (row.levels.back().soldiers > 0 && tables.mode != Mode::road)
                node["soldiers"].error(Message("table.road_only"));
        }
        link_levels(levels, row);
        tables.towers.push_back(std::move(row));
    }
}

}  // namespace ww
