#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>
#include "game/content/units.hpp"

namespace ww {

class JsonNode;

/// Where a creep is, or as a set, where a weapon reaches. Nothing reaches what is `hidden` in a tunnel.
enum class Layers : std::uint8_t { hidden = 0, ground = 1, air = 2, both = 3 };

constexpr bool overlap(Layers a, Layers b) { return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0; }

/// Armour stops physical damage, magic resistance stops magic, and nothing stops `pure`.
enum class DamageKind : std::uint8_t { physical, magic, pure };
constexpr std::array<std::string_view, 3> damage_kind_names{"physical", "magic", "true"};

/// The first three hit at once. Arrows and bolts follow their target and are lost with it, a rocket then takes another,
/// and a shell bursts where its target was going to be.
enum class ShotKind : std::uint8_t { instant, beam, lightning, arrow, bolt, shell, rocket };
constexpr std::array<std::string_view, 7> shot_kind_names{"instant", "beam",  "lightning", "arrow",
                                                          "bolt",    "shell", "rocket"};

/// The most creeps that one volley aims at, and the most jumps of a chain.
constexpr std::int32_t volley_limit = 16;

/// How a shot that takes time gathers speed, in millicells a tick.
struct Flight {
    std::int32_t start_speed = 0;
    std::int32_t gain = 0;
    std::int32_t top_speed = 0;
};

/// How a tower, a soldier, a hero or a spell hurts creeps.
struct Weapon {
    std::int32_t range_millicells = 0;
    Ticks reload = 1;
    /// In thousandths of a tick.
    std::int32_t reload_remainder = 0;
    Health damage = 0;
    /// A hit deals up to this much more, by the dice.
    Health damage_spread = 0;
    DamageKind damage_kind = DamageKind::physical;
    Layers hits = Layers::both;
    ShotKind shot = ShotKind::instant;
    /// Nothing but splash and slow applies to its hits, so they take a shorter path.
    bool plain = false;
    std::int32_t targets = 1;
    Flight flight;

    std::int32_t splash_millicells = 0;
    /// The share of the damage that is lost at the splash's edge.
    std::int32_t splash_loss_percent = 0;
    std::int32_t slow_percent = 0;
    Ticks slow_time = 0;
    std::int32_t chain_jumps = 0;
    std::int32_t chain_millicells = 0;
    std::int32_t chain_loss_percent = 0;
    std::int32_t crit_percent = 0;
    std::int32_t crit_damage_percent = 100;
    Health poison_per_second = 0;
    Ticks poison_time = 0;
    /// The chance to kill at once. Bosses are immune.
    std::int32_t smite_percent = 0;
    /// Armour that each hit takes off for good.
    std::int32_t shred = 0;
    std::int32_t stun_percent = 0;
    Ticks stun_time = 0;

    // Only for show.
    std::int32_t arc_millicells = 0;
    std::uint32_t color = 0xc35cff;
    /// Names the sprite `effects/shot_NAME` and the sound `fire_NAME`.
    std::string shot_art;
    std::string sound;

    bool travels() const { return shot >= ShotKind::arrow; }
    bool has_dice_or_poison() const {
        return damage_spread + crit_percent + poison_per_second + smite_percent + shred + stun_percent > 0;
    }
};

/// A soldier or a hero.
struct Fighter {
    Health health = 1;
    Weapon weapon;
    std::int32_t armor_percent = 0;
    std::int32_t steps_per_tick = 1;
    Ticks respawn = 1;
    /// For itself while it is not fighting.
    Health regen_per_second = 0;
    /// For every defender near it, at any time.
    Health heal_per_second = 0;

    bool is_ranged() const { return weapon.range_millicells > 0; }
};

/// The fields of a weapon, after `others`, which are the rest of what its object may hold.
std::vector<std::string_view> with_weapon_fields(std::vector<std::string_view> others);
/// A field that `node` lacks is taken from `shared`. `name` is its art and sound unless it names others.
Weapon read_weapon(const JsonNode& node, const JsonNode& shared, const std::string& name);
Fighter read_fighter(const JsonNode& node, const std::string& name, std::vector<std::string_view> other_fields);

}  // namespace ww
