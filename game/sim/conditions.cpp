#include "game/sim/conditions.hpp"

#include "game/sim/creep_life.hpp"

namespace ww {
namespace {

/// This tick's part of so much a second, so that twenty parts in a row add up to exactly that.
Health share_of_second(std::int64_t per_second, std::int32_t tick) {
    const std::int64_t phase = tick % ticks_per_second;
    return static_cast<Health>(per_second * (phase + 1) / ticks_per_second - per_second * phase / ticks_per_second);
}

Health wasting_of(const Turn& turn, Creep& creep) {
    Health damage = 0;
    if (creep.poisoned_for > 0) {
        damage = share_of_second(creep.poison_per_second, creep.age);
        if (--creep.poisoned_for == 0) creep.poison_per_second = 0;
    }
    if (turn.stage.maze && turn.stage.maze->hurts && creep.layer == Layers::ground &&
        turn.stage.maze->footing[cell_at(creep.position)].hurts) {
        const std::int64_t per_second = std::int64_t{creep.full_health} * turn.tables.rules.ground.hurts_percent / 100;
        damage += share_of_second(std::max<std::int64_t>(1, per_second), creep.age);
    }
    return std::min(damage, creep.health);
}

void mend_others(const Turn& turn, const Creep& healer, const CreepRow& row) {
    const Health amount = scaled_like(healer, row, row.mends.amount);
    const std::int64_t reach = squared(row.mends.range_millicells);
    Crowd& crowd = turn.board.creeps;
    // Without a limit, the work and the healing would both grow with the square of a crowd.
    std::int32_t left = volley_limit;
    std::int64_t mended = 0;
    turn.stage.places.for_each_near(
        healer.position, row.mends.range_millicells, crowd.occupied, [&](PlaceId place, std::int64_t /*nearest*/) {
            for (Creep& creep : crowd.at[place]) {
                if (left == 0) return;
                if (creep.health == creep.full_health || creep.health == 0 || creep.id == healer.id ||
                    distance_squared(creep.position, healer.position) > reach)
                    continue;
                const Health gain = std::min(amount, creep.full_health - creep.health);
                creep.health += gain;
                mended += gain;
                --left;
            }
        });
    if (mended > 0)
        turn.report({.kind = EventKind::heal, .subject = healer.kind, .at = healer.position, .amount = mended});
}

void silence_nearest_tower(const Turn& turn, const Creep& creep, const Aura& aura) {
    Tower* nearest = nullptr;
    std::int64_t least = squared(aura.range_millicells) + 1;
    for (Tower& tower : turn.board.towers) {
        const std::int64_t away = distance_squared(centre_of(tower.cell), creep.position);
        if (away >= least || !turn.match.level_of(tower).fires()) continue;
        least = away;
        nearest = &tower;
    }
    if (nearest == nullptr) return;
    nearest->silenced_until = turn.match.tick + 1 + aura.amount;
    turn.report({.kind = EventKind::stun,
                 .subject = creep.kind,
                 .at = creep.position,
                 .target = centre_of(nearest->cell),
                 .amount = aura.amount});
}

void use_abilities(const Turn& turn, const Creep& creep, PlaceId place, const CreepRow& row) {
    const auto is_due = [&](Ticks every) { return every > 0 && creep.age % every == 0; };
    if (is_due(row.mends.every)) mend_others(turn, creep, row);
    if (is_due(row.silences.every)) silence_nearest_tower(turn, creep, row.silences);
    if (!is_due(row.summons_every)) return;
    turn.report({.kind = EventKind::summon, .subject = creep.kind, .at = creep.position, .amount = row.summons.count});
    bring_forth(turn, creep, place, row.summons);
}

}  // namespace

void apply_conditions(const Turn& turn) {
    turn.board.creeps.change_each([&](Creep& creep, PlaceId place) {
        ++creep.age;
        if (const Health damage = wasting_of(turn, creep); damage > 0) {
            add_to_total(turn.board.other_damage, damage);
            creep.health -= damage;
            if (creep.health == 0) return kill(turn, creep, place);
        }
        if (creep.stunned_for > 0) {
            --creep.stunned_for;
            creep.halted = 1;
        } else if (const CreepRow& row = turn.tables.creeps[creep.kind]; row.has_abilities()) {
            use_abilities(turn, creep, place, row);
        }
    });
}

}  // namespace ww
