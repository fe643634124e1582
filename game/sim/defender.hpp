#pragma once

#include "game/content/tables.hpp"
#include "game/sim/crowd.hpp"

namespace ww {

using TowerId = std::uint32_t;

enum class Source : std::uint8_t { tower, soldier, hero, spell };
constexpr std::array<std::string_view, 4> source_names{"tower", "soldier", "hero", "spell"};

/// Whose weapon it is, and so who is credited. `kind` is a row of the towers, the heroes or the spells.
struct Attacker {
    Source source = Source::tower;
    LevelId level = 0;
    RowId kind = 0;
    /// The tower, or a soldier's barracks. It may have been sold since.
    TowerId tower = 0;

    /// Not for a tower.
    const Fighter& fighter(const Tables& tables) const {
        if (source == Source::hero) return tables.heroes[kind].levels[level];
        return source == Source::spell ? tables.spells[kind].caster : tables.towers[kind].levels[level].soldier;
    }
    const Weapon& weapon(const Tables& tables) const {
        return source == Source::tower ? tables.towers[kind].levels[level] : fighter(tables).weapon;
    }
};

/// A soldier, a reinforcement or the hero.
struct Defender {
    std::uint32_t id = 0;
    Attacker attacker;
    Point position;
    /// What it guards, and goes back to.
    Point post;
    /// At 0 it has fallen, until `back_at`.
    Health health = 0;
    /// The creep that it holds, and where that was filed last.
    CreepId foe = 0;
    PlaceId foe_place = 0;
    Ticks ready_at = 0;
    Ticks back_at = 0;
    /// Only reinforcements leave.
    Ticks leaves_at = 0;
    std::int64_t experience = 0;
    std::int16_t reload_carry = 0;
    /// It is following an order, and passes creeps by until it is at its post.
    bool marching = false;

    bool is_at_rest() const { return health > 0 && position == post && leaves_at == 0; }
};

}  // namespace ww
