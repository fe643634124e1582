#include "game/sim/defence.hpp"

#include <algorithm>

namespace ww {
namespace {

auto serves(const Tower& tower) {
    return [id = tower.id](const Defender& defender) { return defender.attacker.tower == id; };
}

void order_to(Defender& defender, Point post) {
    defender.post = post;
    defender.foe = 0;
    defender.marching = true;
}

/// A barracks with no road in reach keeps its soldiers where they can still be found: at its door.
Point rally_point(const Turn& turn, const Tower& tower, Point near) {
    const Point home = centre_of(tower.cell);
    return turn.stage.routes.nearest_point(near, home, turn.match.level_of(tower).range_millicells)
        .value_or(home + Point{0, millicells_per_cell});
}

}  // namespace

Point place_in_formation(Point centre, std::size_t index) {
    constexpr std::array<Point, 8> places{
        {{-380, 200}, {380, 200}, {0, -320}, {0, 560}, {-600, -300}, {600, -300}, {-700, 500}, {700, 500}}};
    return centre + places[index % places.size()];
}

Defender& enlist(const Turn& turn, const Attacker& attacker, Point position, Point post) {
    return turn.board.defenders.emplace_back(Defender{.id = ++turn.board.last_defender,
                                                      .attacker = attacker,
                                                      .position = position,
                                                      .post = post,
                                                      .health = attacker.fighter(turn.tables).health});
}

void post_hero(const Turn& turn, Point post) { enlist(turn, {Source::hero, 0, turn.match.options.hero}, post, post); }

void send_hero(const Turn& turn, Point to) {
    Defender& hero = turn.board.defenders.front();
    order_to(hero, to);
    turn.report(EventKind::hero_move, hero.attacker, hero.position, to);
}

void muster_soldiers(const Turn& turn, Tower& tower) {
    const TowerLevel& level = turn.match.level_of(tower);
    if (level.soldiers == 0) return dismiss_soldiers(turn, tower);
    const Point home = centre_of(tower.cell);
    if (tower.rally == Point{}) tower.rally = rally_point(turn, tower, home);

    const Attacker attacker{Source::soldier, tower.level, tower.kind, tower.id};
    const auto wanted = static_cast<std::size_t>(level.soldiers);
    std::size_t count = 0;
    std::erase_if(turn.board.defenders,
                  [&](const Defender& soldier) { return serves(tower)(soldier) && ++count > wanted; });
    for (Defender& soldier : turn.board.defenders) {
        if (!serves(tower)(soldier)) continue;
        if (soldier.health == 0) soldier.position = home;
        soldier.attacker = attacker;
        soldier.health = level.soldier.health;
        soldier.back_at = 0;
    }
    for (; count < wanted; ++count) enlist(turn, attacker, home, place_in_formation(tower.rally, count));
}

void dismiss_soldiers(const Turn& turn, const Tower& tower) { std::erase_if(turn.board.defenders, serves(tower)); }

void move_rally(const Turn& turn, Tower& tower, Point near) {
    tower.rally = rally_point(turn, tower, near);
    std::size_t index = 0;
    for (Defender& soldier : turn.board.defenders)
        if (serves(tower)(soldier)) order_to(soldier, place_in_formation(tower.rally, index++));
    turn.report(EventKind::rally, {Source::tower, tower.level, tower.kind}, centre_of(tower.cell), tower.rally);
}

}  // namespace ww
