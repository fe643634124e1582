#include "game/sim/spells.hpp"

#include "game/sim/defence.hpp"

namespace ww {
namespace {

void drop_meteors(const Turn& turn, const SpellRow& row, const Attacker& attacker, Point aim) {
    constexpr std::int32_t speed = 600;
    constexpr Point approach{-200, -566};
    for (std::int32_t meteor = 0; meteor < row.count; ++meteor) {
        const auto stray = [&] { return turn.roll(2 * row.scatter_millicells + 1) - row.scatter_millicells; };
        const Point goal = meteor == 0 ? aim : towards(aim, aim + Point{stray(), stray()}, row.scatter_millicells);
        const Point from = goal + approach.scaled(12 + 4 * meteor, 1);
        turn.board.shots.push_back({++turn.board.last_shot, from, speed, 0, 0, attacker, from, goal});
    }
}

void call_soldiers(const Turn& turn, const SpellRow& row, const Attacker& attacker, Point aim) {
    const Point centre =
        turn.stage.routes.nearest_point(aim, aim, 4 * layout_side_limit * millicells_per_cell).value_or(aim);
    for (std::size_t index = 0; index < static_cast<std::size_t>(row.count); ++index) {
        const Point post = place_in_formation(centre, index);
        enlist(turn, attacker, post, post).leaves_at = turn.match.tick + row.duration;
    }
}

}  // namespace

void cast_spell(const Turn& turn, RowId spell, Point aim) {
    const SpellRow& row = turn.tables.spells[spell];
    const Attacker attacker{Source::spell, 0, spell};
    if (!turn.match.options.sandbox) turn.board.spell_ready_at[spell] = turn.match.tick + row.cooldown;
    turn.report(EventKind::spell, attacker, aim);
    row.calls_soldiers() ? call_soldiers(turn, row, attacker, aim) : drop_meteors(turn, row, attacker, aim);
}

}  // namespace ww
