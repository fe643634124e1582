#include "game/sim/combat.hpp"

#include <algorithm>
#include <ranges>
#include "game/sim/maze_walk.hpp"
#include "game/sim/route_walk.hpp"

namespace ww {
namespace {

/// Where a shell meets its target: at the first tick by which it can have flown as far as the target will be.
Point meeting_point(const Turn& turn, Point from, std::int32_t speed, Sighting target) {
    const Creep& creep = *target.creep;
    if (creep.halted > 0) return creep.position;
    const auto position_after = [&](Ticks ticks) {
        const Ticks walked = std::max(0, ticks - creep.stunned_for);
        return turn.stage.maze ? position_in_maze_after(turn, creep, walked)
                               : position_on_route_after(turn.stage.routes, creep, target.place, walked);
    };
    const auto flight_times = std::views::iota(0, std::min(3 * distance(from, creep.position) / speed + 2, 400));
    const auto too_soon = [&](Ticks ticks) { return distance(from, position_after(ticks)) > speed * (ticks + 1); };
    return position_after(
        static_cast<Ticks>(std::ranges::partition_point(flight_times, too_soon) - flight_times.begin()));
}

void fire_at_more(const Turn& turn, const Blow& blow, Aim aim, CreepId first) {
    std::array<CreepId, volley_limit> aimed_at{first};
    for (std::size_t shot = 1; shot < static_cast<std::size_t>(blow.weapon.targets); ++shot) {
        const Sight sight{blow.from, blow.weapon.range_millicells, blow.weapon.hits, std::span(aimed_at).first(shot)};
        const Sighting target = pick_target(turn.stage, turn.board.creeps, sight, aim);
        if (!target) return;
        aimed_at[shot] = target.creep->id;
        loose(turn, blow, target);
    }
}

void fire(const Turn& turn, Tower& tower) {
    const TowerLevel& level = turn.tables.towers[tower.kind].levels[tower.level];
    const Sight sight{centre_of(tower.cell), level.range_millicells, level.hits};
    Sighting target;
    if (tower.locked && tower.target != 0) target = find_in_range(turn.stage, turn.board.creeps, sight, tower.target);
    if (!target) target = pick_target(turn.stage, turn.board.creeps, sight, tower.aim);
    tower.target = target ? target.creep->id : 0;
    if (!target) return;

    tower.ready_at = ready_again_at(turn.match.tick, level, tower.reload_carry);
    const Attacker attacker{Source::tower, tower.level, tower.kind, tower.id};
    const Blow blow{level, attacker, sight.from, &tower};
    loose(turn, blow, target);
    if (level.targets > 1) fire_at_more(turn, blow, tower.aim, tower.target);
}

Sighting follow_target(const Turn& turn, Shot& shot, const Weapon& weapon) {
    const std::int32_t whole_board = (turn.stage.map->width() + turn.stage.map->height() + 4) * millicells_per_cell;
    Sighting target =
        shot.target == 0 ? Sighting{} : find_again(turn.stage, turn.board.creeps, shot.target_place, shot.target);
    if (!target && weapon.shot == ShotKind::rocket)
        target = pick_target(turn.stage, turn.board.creeps, {shot.position, whole_board, weapon.hits}, Aim::closest);
    shot.target = target ? target.creep->id : 0;
    shot.target_place = target.place;
    return target;
}

/// Without a creep to hit it still splashes, and a shell that does not splash hits what it lands on.
void land(const Turn& turn, const Shot& shot, const Blow& blow) {
    constexpr std::int32_t body_millicells = 400;
    if (shot.attacker.source == Source::spell) turn.report(EventKind::meteor, shot.attacker, shot.goal);
    if (blow.weapon.splash_millicells > 0) return burst(turn, blow, shot.goal);
    const Sighting under =
        blow.weapon.shot == ShotKind::shell
            ? pick_target(turn.stage, turn.board.creeps, {shot.goal, body_millicells, blow.weapon.hits}, Aim::closest)
            : Sighting{};
    under ? strike(turn, blow, under) : turn.report(EventKind::miss, shot.attacker, shot.goal);
}

/// False once the shot is spent.
bool fly(const Turn& turn, Shot& shot) {
    const Weapon& weapon = shot.attacker.weapon(turn.tables);
    const Sighting target = follow_target(turn, shot, weapon);
    const bool is_rocket = weapon.shot == ShotKind::rocket;
    if (is_rocket && !target) return false;
    const Point goal = target ? target.creep->position : shot.goal;
    if (!is_rocket) shot.goal = goal;

    if (distance(shot.position, goal) <= shot.speed) {
        const Blow blow{weapon, shot.attacker, shot.from};
        target ? strike(turn, blow, target) : land(turn, shot, blow);
        return false;
    }
    shot.position = towards(shot.position, goal, shot.speed);
    if (weapon.flight.gain > 0 || is_rocket)
        shot.speed = std::min(shot.speed + weapon.flight.gain, weapon.flight.top_speed);
    return true;
}

}  // namespace

void loose(const Turn& turn, const Blow& blow, Sighting target) {
    const Weapon& weapon = blow.weapon;
    turn.report(EventKind::fire, blow.attacker, blow.from, target.creep->position);
    if (!weapon.travels()) {
        if (weapon.shot == ShotKind::lightning)
            turn.report(EventKind::bolt, blow.attacker, blow.from, target.creep->position);
        return strike(turn, blow, target);
    }
    Shot& shot = turn.board.shots.emplace_back(Shot{++turn.board.last_shot, blow.from, weapon.flight.start_speed,
                                                    target.creep->id, target.place, blow.attacker, blow.from});
    if (weapon.shot != ShotKind::rocket) shot.goal = target.creep->position;
    if (weapon.shot != ShotKind::shell) return;
    shot.target = 0;
    shot.goal = meeting_point(turn, blow.from, shot.speed, target);
}

std::int32_t progress_of(const Shot& shot) {
    const std::int64_t flown = distance(shot.from, shot.position);
    return flown == 0 ? 0 : static_cast<std::int32_t>(1000 * flown / (flown + distance(shot.position, shot.goal)));
}

std::int32_t height_of(const Shot& shot, const Weapon& weapon) {
    const std::int64_t progress = progress_of(shot);
    return static_cast<std::int32_t>(weapon.arc_millicells * progress * (1000 - progress) / 250'000);
}
void fire_towers(const Turn& turn) {
    if (turn.board.creeps.alive == 0) return;
    const Ticks now = turn.match.tick;
    for (Tower& tower : turn.board.towers)
        if (tower.ready_at <= now && tower.silenced_until <= now) fire(turn, tower);
}

void fly_shots(const Turn& turn) {
    std::vector<Shot>& shots = turn.board.shots;
    std::size_t kept = 0;
    for (Shot& shot : shots)
        if (fly(turn, shot)) shots[kept++] = shot;
    shots.resize(kept);
}

}  // namespace ww
