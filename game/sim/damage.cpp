#include "game/sim/damage.hpp"

#include <algorithm>
#include "game/sim/creep_life.hpp"

namespace ww {
namespace {

/// One blow's hits, and what they come to.
class Hits {
public:
    Hits(const Turn& turn, const Blow& blow) : turn_(turn), blow_(blow), weapon_(blow.weapon), rolled_(weapon_.damage) {
        if (weapon_.plain) return;
        if (weapon_.damage_spread > 0) rolled_ += turn.roll(weapon_.damage_spread + 1);
        crit_ = turn.chance(weapon_.crit_percent);
        if (crit_)
            rolled_ = static_cast<Health>(
                std::min<std::int64_t>(std::int64_t{rolled_} * weapon_.crit_damage_percent / 100, health_limit));
    }

    void on(Sighting target) {
        weapon_.plain ? hit<true>(*target.creep, target.place, rolled_)
                      : hit<false>(*target.creep, target.place, rolled_);
    }

    void around(Point centre) {
        turn_.report(EventKind::boom, blow_.attacker, centre);
        weapon_.plain ? splash<true>(centre) : splash<false>(centre);
    }

    void chain_from(Sighting last) {
        std::array<CreepId, volley_limit + 1> struck{last.creep->id};
        for (std::size_t jump = 1; jump <= static_cast<std::size_t>(weapon_.chain_jumps); ++jump) {
            const Point from = last.creep->position;
            last = pick_target(turn_.stage, turn_.board.creeps,
                               {from, weapon_.chain_millicells, weapon_.hits, std::span(struck).first(jump)},
                               Aim::closest);
            if (!last) return;
            struck[jump] = last.creep->id;
            rolled_ -= static_cast<Health>(std::int64_t{rolled_} * weapon_.chain_loss_percent / 100);
            turn_.report(EventKind::bolt, blow_.attacker, from, last.creep->position);
            on(last);
        }
    }

    void credit() const {
        Board& board = turn_.board;
        const Attacker& attacker = blow_.attacker;
        if (attacker.source == Source::hero) add_to_total(board.defenders.front().experience, damage_);
        if (attacker.tower == 0) return add_to_total(board.other_damage, damage_);
        add_to_total(board.damage[attacker.kind], damage_);
        Tower* tower = blow_.tower;
        if (tower == nullptr) {
            const auto found = std::ranges::lower_bound(board.towers, attacker.tower, {}, &Tower::id);
            if (found == board.towers.end() || found->id != attacker.tower) return;
            tower = &*found;
        }
        add_to_total(tower->damage, damage_);
        tower->kills += kills_;
    }

private:
    template <bool plain>
    void hit(Creep& creep, PlaceId place, Health damage) {
        const Health dealt = std::min(plain ? damage : resolve(creep, damage), creep.health);
        creep.health -= dealt;
        damage_ += dealt;
        if (weapon_.slow_percent > 0) slow(creep);
        if (creep.health > 0) return;
        ++kills_;
        kill(turn_, creep, place);
    }

    /// Applies all but the damage itself, and returns that.
    Health resolve(Creep& creep, Health damage) {
        const bool boss = turn_.tables.creeps[creep.kind].boss;
        damage = std::min(damage_taken(turn_.tables, creep, weapon_.damage_kind, damage), creep.health);
        if (!boss && turn_.chance(weapon_.smite_percent)) {
            damage = creep.health;
            turn_.report(EventKind::smite, blow_.attacker, creep.position);
        }
        if (!boss && turn_.chance(weapon_.stun_percent))
            creep.stunned_for = std::max(creep.stunned_for, static_cast<std::int16_t>(weapon_.stun_time));
        if (weapon_.poison_per_second > 0) {
            creep.poison_per_second =
                std::max(creep.poison_per_second, static_cast<std::int16_t>(weapon_.poison_per_second));
            creep.poisoned_for = std::max(creep.poisoned_for, static_cast<std::int16_t>(weapon_.poison_time));
        }
        creep.armor_lost = static_cast<std::int16_t>(
            std::min({creep.armor_lost + weapon_.shred, turn_.tables.creeps[creep.kind].armor, 30'000}));
        if (turn_.tables.rules.reports_hits) {
            turn_.report(EventKind::hit, blow_.attacker, creep.position, blow_.from, damage);
            turn_.events.back().crit = crit_;
        }
        return damage;
    }

    void slow(Creep& creep) const {
        const CreepRow& row = turn_.tables.creeps[creep.kind];
        if (row.unslowable) return;
        const std::int32_t slowed = std::max(1, row.steps_per_tick * (100 - weapon_.slow_percent) / 100);
        creep.steps_per_tick = std::min(creep.steps_per_tick, static_cast<std::int16_t>(slowed));
        creep.slowed_for = std::max(creep.slowed_for, static_cast<std::int16_t>(weapon_.slow_time));
    }

    template <bool plain>
    void splash(Point centre) {
        const std::int32_t radius = weapon_.splash_millicells;
        const std::int64_t reach = squared(radius);
        const Layers layers = weapon_.hits;
        const Health full = rolled_;
        // The loss per millicell has 32 fractional bits, which saves a division for each creep. Rounding it up makes
        // the loss at the edge exactly the stated share.
        constexpr int fraction_bits = 32;
        const std::int64_t loss_at_edge = std::int64_t{full} * weapon_.splash_loss_percent / 100;
        const std::int64_t loss = ((loss_at_edge << fraction_bits) + radius - 1) / radius;
        Crowd& crowd = turn_.board.creeps;
        turn_.stage.places.for_each_near(centre, radius, crowd.occupied, [&](PlaceId place, std::int64_t /*nearest*/) {
            for (Creep& creep : crowd.at[place])
                if (const std::int64_t away = distance_squared(creep.position, centre);
                    away <= reach && creep.can_be_hit(layers))
                    hit<plain>(creep, place, full - static_cast<Health>((isqrt(away) * loss) >> fraction_bits));
        });
    }

    const Turn& turn_;
    const Blow& blow_;
    const Weapon& weapon_;
    Health rolled_;
    bool crit_ = false;
    std::int64_t damage_ = 0;
    std::int64_t kills_ = 0;
};

}  // namespace

void strike(const Turn& turn, const Blow& blow, Sighting target) {
    Hits hits(turn, blow);
    blow.weapon.splash_millicells > 0 ? hits.around(target.creep->position) : hits.on(target);
    if (blow.weapon.chain_jumps > 0) hits.chain_from(target);
    hits.credit();
}

void burst(const Turn& turn, const Blow& blow, Point centre) {
    Hits hits(turn, blow);
    hits.around(centre);
    hits.credit();
}

Health damage_taken(const Tables& tables, const Creep& creep, DamageKind kind, Health damage) {
    const CreepRow& row = tables.creeps[creep.kind];
    const auto less_percent = [&](std::int32_t percent) {
        return static_cast<Health>(std::int64_t{damage} * (100 - percent) / 100);
    };
    if (kind == DamageKind::pure || damage == 0) return damage;
    if (kind == DamageKind::magic) return less_percent(row.magic_resist_percent);
    const std::int32_t armor = row.armor - creep.armor_lost;
    return tables.rules.armor == ArmorModel::share ? less_percent(armor) : std::max(1, damage - armor);
}

}  // namespace ww
