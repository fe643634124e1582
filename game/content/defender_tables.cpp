#include "game/content/table_fields.hpp"

namespace ww {

void read_heroes(const JsonNode& list, Tables& tables) {
    constexpr std::size_t level_limit = 30;
    constexpr Health gain_limit = 1'000'000;
    for (const JsonNode& node : list.items(1, row_limit)) {
        HeroRow row{.id = read_id(node["id"], tables.heroes)};
        row.levels.push_back(read_fighter(node, row.id, {"id", "experience", "health_per_level", "damage_per_level"}));
        const Health more_health = node["health_per_level"].integer_or(0, gain_limit, 0);
        const Health more_damage = node["damage_per_level"].integer_or(0, gain_limit, 0);
        for (const JsonNode& needed : node["experience"].items(0, level_limit)) {
            row.experience.push_back(
                needed.integer<std::int64_t>(row.experience.empty() ? 1 : row.experience.back() + 1, total_limit));
            Fighter stronger = row.levels.back();
            stronger.health += more_health;
            stronger.weapon.damage += more_damage;
            row.levels.push_back(std::move(stronger));
        }
        tables.heroes.push_back(std::move(row));
    }
}

void read_spells(const JsonNode& list, Tables& tables) {
    for (const JsonNode& node : list.items(0, spell_limit)) {
        node.allow_only({"id", "cooldown", "count", "scatter", "meteor", "soldiers"});
        SpellRow row{.id = read_id(node["id"], tables.spells),
                     .cooldown = node["cooldown"].integer(1, wave_delay_limit),
                     .count = node["count"].integer(1, 20),
                     .scatter_millicells = read_range(node["scatter"], 0)};
        const JsonNode meteor = node["meteor"];
        const JsonNode soldiers = node["soldiers"];
        if (meteor.present() == soldiers.present()) {
            node.error(Message("table.spell_kind"));
        } else if (meteor.present()) {
            meteor.allow_only(with_weapon_fields({}));
            row.caster.weapon = read_weapon(meteor, meteor, row.id);
            row.caster.weapon.splash_millicells = read_range(meteor["splash"], 1);
            row.caster.weapon.shot = ShotKind::shell;
        } else {
            row.caster = read_fighter(soldiers, row.id, {"duration"});
            row.duration = soldiers["duration"].integer(1, wave_delay_limit);
        }
        tables.spells.push_back(std::move(row));
    }
}

}  // namespace ww
