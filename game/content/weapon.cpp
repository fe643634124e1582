#include "game/content/weapon.hpp"

#include "game/content/table_fields.hpp"

namespace ww {
namespace {

constexpr Ticks effect_time_limit = 10'000;

/// Looks a field up in a level, then in what the levels of its row share.
struct WeaponFields {
    const JsonNode& own;
    const JsonNode& shared;

    JsonNode operator[](std::string_view key) const {
        return own[key].present() || !shared[key].present() ? own[key] : shared[key];
    }
};

void read_damage(const JsonNode& node, Weapon& weapon) {
    if (!node.is_list()) {
        weapon.damage = node.integer_or(0, health_limit, 0);
    } else if (const std::vector<JsonNode> ends = node.items(2, 2); !ends.empty()) {
        weapon.damage = ends[0].integer(0, health_limit);
        weapon.damage_spread = ends[1].integer(weapon.damage, health_limit) - weapon.damage;
    }
}

void read_shot(const WeaponFields& fields, Weapon& weapon) {
    constexpr std::int32_t speed_limit = 10'000;
    if (const JsonNode flight = fields["flight"]; flight.present()) {
        flight.allow_only({"start_speed", "gain", "top_speed"});
        weapon.shot = ShotKind::rocket;
        weapon.flight = {flight["start_speed"].integer(10, speed_limit), flight["gain"].integer(0, speed_limit),
                         flight["top_speed"].integer(10, speed_limit)};
    }
    if (fields["shot"].present()) weapon.shot = fields["shot"].choice<ShotKind>(shot_kind_names);
    if (weapon.travels() && weapon.flight.start_speed == 0)
        weapon.flight.start_speed = weapon.flight.top_speed = fields["shot_speed"].integer(10, speed_limit);
    weapon.arc_millicells = read_range(fields["arc"], 0);
    weapon.targets = fields["targets"].integer_or(1, volley_limit, 1);
    weapon.hits =
        static_cast<Layers>((fields["hits_ground"].flag_or(true) ? 1 : 0) + (fields["hits_air"].flag_or(true) ? 2 : 0));
    if (weapon.hits == Layers::hidden) fields["hits_ground"].error(Message("table.hits_nothing"));
    if (fields["color"].present()) weapon.color = fields["color"].color();
}

void read_effects(const WeaponFields& fields, Weapon& weapon) {
    const auto percent = [&](std::string_view key) { return fields[key].integer_or(0, 100, 0); };
    weapon.splash_millicells = read_range(fields["splash"], 0);
    weapon.splash_loss_percent = percent("splash_loss");
    weapon.slow_percent = fields["slow"].integer_or(0, 95, 0);
    if (weapon.slow_percent > 0) weapon.slow_time = fields["slow_ticks"].integer(1, effect_time_limit);
    weapon.chain_jumps = fields["chain"].integer_or(0, volley_limit, 0);
    if (weapon.chain_jumps > 0) weapon.chain_millicells = read_range(fields["chain_range"], 1);
    weapon.chain_loss_percent = percent("chain_loss");
    weapon.crit_percent = percent("crit_chance");
    if (weapon.crit_percent > 0) weapon.crit_damage_percent = fields["crit_percent"].integer(100, percent_limit);
    weapon.poison_per_second = fields["poison"].integer_or(0, 30'000, 0);
    if (weapon.poison_per_second > 0) weapon.poison_time = fields["poison_ticks"].integer(1, effect_time_limit);
    weapon.smite_percent = percent("instakill");
    weapon.shred = percent("armor_shred");
    weapon.stun_percent = percent("stun_chance");
    if (weapon.stun_percent > 0) weapon.stun_time = fields["stun_ticks"].integer(1, effect_time_limit);
}

}  // namespace

std::vector<std::string_view> with_weapon_fields(std::vector<std::string_view> others) {
    others.insert(others.end(),
                  {"range",       "reload",       "damage",     "kind",         "shot",        "shot_speed",
                   "flight",      "arc",          "targets",    "hits_air",     "hits_ground", "splash",
                   "splash_loss", "slow",         "slow_ticks", "chain",        "chain_range", "chain_loss",
                   "crit_chance", "crit_percent", "poison",     "poison_ticks", "instakill",   "armor_shred",
                   "stun_chance", "stun_ticks",   "color",      "shot_art",     "sound"});
    return others;
}

Weapon read_weapon(const JsonNode& node, const JsonNode& shared, const std::string& name) {
    const WeaponFields fields{node, shared};
    Weapon weapon;
    weapon.range_millicells = read_range(fields["range"], 0);
    read_damage(fields["damage"], weapon);
    if (fields["kind"].present()) weapon.damage_kind = fields["kind"].choice<DamageKind>(damage_kind_names);
    if (fields["reload"].present() || (weapon.range_millicells > 0 && fields["damage"].present())) {
        const std::int32_t milliticks = fields["reload"].thousandths(1000, 100'000'000);
        weapon.reload = milliticks / 1000;
        weapon.reload_remainder = milliticks % 1000;
    }
    read_shot(fields, weapon);
    read_effects(fields, weapon);
    weapon.shot_art = fields["shot_art"].present() ? read_word(fields["shot_art"]) : name;
    weapon.sound = fields["sound"].present() ? read_word(fields["sound"]) : name;
    return weapon;
}

Fighter read_fighter(const JsonNode& node, const std::string& name, std::vector<std::string_view> other_fields) {
    other_fields.insert(other_fields.end(), {"health", "armor", "speed", "respawn", "regen", "heal"});
    node.allow_only(with_weapon_fields(std::move(other_fields)));
    constexpr Health healing_limit = 1'000'000;
    Fighter fighter{.health = node["health"].integer(1, health_limit),
                    .weapon = read_weapon(node, node, name),
                    .armor_percent = node["armor"].integer_or(0, 100, 0),
                    .steps_per_tick = node["speed"].integer(1, steps_per_segment),
                    .respawn = node["respawn"].integer_or(1, wave_delay_limit, 1),
                    .regen_per_second = node["regen"].integer_or(0, healing_limit, 0),
                    .heal_per_second = node["heal"].integer_or(0, healing_limit, 0)};
    if (!fighter.is_ranged()) fighter.weapon.hits = Layers::ground;
    return fighter;
}

}  // namespace ww
