#include "game/sim/melee.hpp"

#include <algorithm>
#include "game/sim/combat.hpp"

namespace ww {
namespace {

/// A ranged hero takes on only what walks right into it.
constexpr std::int32_t ranged_guard_millicells = 600;

void take_on(Defender& defender, Sighting foe) {
    defender.foe = foe ? foe.creep->id : 0;
    defender.foe_place = foe.place;
    if (foe && foe.creep->halted < std::numeric_limits<std::uint8_t>::max()) ++foe.creep->halted;
}

Sighting present_foe(const Turn& turn, const Defender& defender) {
    return defender.foe == 0 || defender.health == 0
               ? Sighting{}
               : find_again(turn.stage, turn.board.creeps, defender.foe_place, defender.foe);
}

/// One that only helps another leaves that fight for a creep that nobody holds.
Sighting choose_foe(const Turn& turn, Defender& defender, const Fighter& fighter) {
    const Sighting present = present_foe(turn, defender);
    if (present && present.creep->halted <= 1) return present;
    const Sighting best =
        pick_foe(turn.stage, turn.board.creeps,
                 {defender.post, fighter.is_ranged() ? ranged_guard_millicells : guard_millicells, Layers::ground});
    if (present && (!best || best.creep->halted > 0)) return present;
    if (present) --present.creep->halted;
    take_on(defender, best);
    return best;
}

void fall(const Turn& turn, Defender& defender, const Fighter& fighter) {
    defender.back_at = turn.match.tick + fighter.respawn;
    if (defender.leaves_at != 0) defender.leaves_at = turn.match.tick;
    turn.report(defender.attacker.source == Source::hero ? EventKind::hero_dead : EventKind::soldier_dead,
                defender.attacker, defender.position);
}

void come_back(const Turn& turn, Defender& defender, const Fighter& fighter) {
    defender.health = fighter.health;
    defender.back_at = 0;
    defender.marching = false;
    if (defender.attacker.source == Source::hero) {
        defender.position = defender.post = *turn.stage.map->layout.hero;
        return turn.report(EventKind::hero_back, defender.attacker, defender.position);
    }
    defender.position = centre_of(std::ranges::find(turn.board.towers, defender.attacker.tower, &Tower::id)->cell);
}

/// A creep strikes back at one defender only: the first that stands against it.
void take_blow(const Turn& turn, Defender& defender, const Fighter& fighter, const Creep& creep) {
    const CreepRow& row = turn.tables.creeps[creep.kind];
    if (row.damage == 0 || creep.health == 0 || creep.stunned_for > 0 || creep.age % row.reload != 0) return;
    const auto stands_against = [&](const Defender& other) {
        return other.foe == creep.id && distance(other.position, creep.position) <= melee_millicells;
    };
    if (&*std::ranges::find_if(turn.board.defenders, stands_against) != &defender) return;
    const auto damage = static_cast<Health>(std::int64_t{row.damage} * (100 - fighter.armor_percent) / 100);
    defender.health = std::max(0, defender.health - damage);
    if (defender.health == 0) fall(turn, defender, fighter);
}

bool reload_if_ready(const Turn& turn, Defender& defender, const Weapon& weapon) {
    if (defender.ready_at > turn.match.tick) return false;
    defender.ready_at = ready_again_at(turn.match.tick, weapon, defender.reload_carry);
    return true;
}

void fight(const Turn& turn, Defender& defender, const Fighter& fighter, Sighting foe) {
    const Point at = foe.creep->position;
    const std::int32_t side = defender.position.x < at.x ? -1 : 1;
    const auto rank = static_cast<std::int32_t>(defender.id % 3) - 1;
    defender.position = towards(defender.position, at + Point{side * 500, rank * 150}, fighter.steps_per_tick);
    if (distance(defender.position, at) > melee_millicells) return;
    if (reload_if_ready(turn, defender, fighter.weapon)) {
        if (defender.attacker.source == Source::hero)
            turn.report(EventKind::hero_strike, defender.attacker, defender.position, at);
        strike(turn, {fighter.weapon, defender.attacker, defender.position}, foe);
    }
    take_blow(turn, defender, fighter, *foe.creep);
}

void stand_guard(const Turn& turn, Defender& defender, const Fighter& fighter) {
    defender.position = towards(defender.position, defender.post, fighter.steps_per_tick);
    defender.marching &= defender.position != defender.post;
    if (turn.match.tick % ticks_per_second == 0)
        defender.health = std::min(fighter.health, defender.health + fighter.regen_per_second);
    if (!fighter.is_ranged() || defender.marching || defender.ready_at > turn.match.tick) return;
    const Sighting target =
        pick_target(turn.stage, turn.board.creeps,
                    {defender.position, fighter.weapon.range_millicells, fighter.weapon.hits}, Aim::first);
    if (target && reload_if_ready(turn, defender, fighter.weapon))
        loose(turn, {fighter.weapon, defender.attacker, defender.position}, target);
}

void heal_around(const Turn& turn, const Defender& healer, Health amount) {
    for (Defender& other : turn.board.defenders)
        if (other.health > 0 && distance(other.position, healer.position) <= guard_millicells)
            other.health = std::min(other.attacker.fighter(turn.tables).health, other.health + amount);
}

void promote(const Turn& turn, Defender& hero) {
    const std::vector<std::int64_t>& needed = turn.tables.heroes[hero.attacker.kind].experience;
    while (hero.attacker.level < needed.size() && hero.experience >= needed[hero.attacker.level]) {
        ++hero.attacker.level;
        hero.health = hero.attacker.fighter(turn.tables).health;
        turn.report(EventKind::hero_level, hero.attacker, hero.position);
    }
}

void act(const Turn& turn, Defender& defender) {
    if (defender.health > 0 && defender.attacker.source == Source::hero) promote(turn, defender);
    const Fighter& fighter = defender.attacker.fighter(turn.tables);
    if (defender.health == 0) {
        if (turn.match.tick >= defender.back_at) come_back(turn, defender, fighter);
        return;
    }
    if (fighter.heal_per_second > 0 && turn.match.tick % ticks_per_second == 0)
        heal_around(turn, defender, fighter.heal_per_second);
    const Sighting foe =
        defender.marching || turn.board.creeps.alive == 0 ? Sighting{} : choose_foe(turn, defender, fighter);
    foe ? fight(turn, defender, fighter, foe) : stand_guard(turn, defender, fighter);
}

}  // namespace

void defend(const Turn& turn) {
    std::vector<Defender>& defenders = turn.board.defenders;
    std::erase_if(defenders, [&](const Defender& defender) {
        return defender.leaves_at != 0 && defender.leaves_at <= turn.match.tick;
    });
    // Fights that go on are counted first, so that the others can tell which creeps are free.
    for (Defender& defender : defenders) take_on(defender, present_foe(turn, defender));
    for (Defender& defender : defenders) act(turn, defender);
}

}  // namespace ww
