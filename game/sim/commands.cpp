#include "game/sim/commands.hpp"

#include "game/sim/defence.hpp"
#include "game/sim/maze_building.hpp"
#include "game/sim/spells.hpp"
#include "game/sim/versus.hpp"
#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

using Verdict = std::optional<Refusal>;

constexpr std::size_t spawner_limit = 10'000;

/// Without the wait, selling and building again would be a way to reload at once.
Ticks first_shot_at(const Turn& turn, const TowerLevel& level) {
    if (!level.fires()) return tick_limit;
    return turn.board.waves.begun && !turn.match.options.sandbox ? turn.match.tick + level.reload : 0;
}
struct Checker {
    const Match& match;
    const Board& board;

    Verdict afford(Gold price) const {
        if (match.options.sandbox || board.gold >= price) return std::nullopt;
        return Refusal("refused.gold", price - board.gold);
    }

    Verdict has_tower(Cell cell) const {
        if (board.tower_at(cell) == nullptr) return Refusal("refused.no_tower");
        return std::nullopt;
    }

    Verdict is_on_map(Point point) const {
        if (!match.stage->map->cells.contains(cell_at(point))) return Refusal("refused.off_map");
        return std::nullopt;
    }
    Verdict operator()(const Build& build) const {
        const Grid<CellUse>& cells = match.stage->map->cells;
        if (build.kind >= match.tables().towers.size()) return Refusal("refused.unknown");
        if (!cells.contains(build.cell)) return Refusal("refused.off_map");
        if (cells[build.cell] == CellUse::road) return Refusal("refused.road");
        if (cells[build.cell] == CellUse::blocked) return Refusal("refused.blocked");
        const Tower* old = board.tower_at(build.cell);
        if (old != nullptr && !gives_way_to(match, *old, build.kind)) return Refusal("refused.taken");
        if (auto refusal = afford(match.tables().towers[build.kind].levels.front().price -
                                  (old != nullptr ? refund_for(match, *old) : 0)))
            return refusal;
        return board.field ? check_way(*match.stage, board, build.cell) : std::nullopt;
    }

    Verdict operator()(const Upgrade& upgrade) const {
        const Tower* tower = board.tower_at(upgrade.cell);
        if (tower == nullptr) return has_tower(upgrade.cell);
        const std::vector<LevelId>& upgrades = match.level_of(*tower).upgrades;
        if (upgrades.empty()) return Refusal("refused.top_level");
        if (upgrade.choice >= upgrades.size()) return Refusal("refused.one_upgrade");
        return afford(match.tables().towers[tower->kind].levels[upgrades[upgrade.choice]].price);
    }

    Verdict operator()(const Sell& sell) const { return has_tower(sell.cell); }
    Verdict operator()(const SetAim& aim) const { return has_tower(aim.cell); }
    Verdict operator()(const SetLock& lock) const { return has_tower(lock.cell); }

    Verdict operator()(CallWave /*call*/) const {
        if (match.options.is_versus()) return board.waves.begun ? Verdict("refused.begun") : std::nullopt;
        if (!has_next_wave(match, board)) return Refusal("refused.no_wave_left");
        if (const Ticks cooldown = get_call_cooldown(match, board); cooldown > 0)
            return Refusal("refused.call_too_soon", ceil_seconds(cooldown));
        return std::nullopt;
    }

    Verdict operator()(const Spawn& spawn) const {
        if (!match.options.may_spawn()) return Refusal("refused.sandbox_only");
        if (spawn.kind >= match.tables().creeps.size()) return Refusal("refused.unknown");
        const bool sensible =
            spawn.count >= 1 && spawn.count <= spawn_count_limit && spawn.spacing >= 0 && spawn.spacing <= tick_limit;
        if (!sensible || board.spawners.size() >= spawner_limit) return Refusal("refused.too_many");
        return std::nullopt;
    }

    Verdict operator()(PlayOn /*play_on*/) const {
        if (match.outcome != Outcome::victory || match.options.is_versus()) return Refusal("refused.not_won");
        return std::nullopt;
    }

    Verdict operator()(const Rally& rally) const {
        const Tower* tower = board.tower_at(rally.cell);
        if (tower == nullptr) return has_tower(rally.cell);
        if (match.level_of(*tower).soldiers == 0) return Refusal("refused.no_soldiers");
        return is_on_map(rally.near);
    }

    Verdict operator()(const MoveHero& move) const {
        if (board.hero() == nullptr) return Refusal("refused.no_hero");
        if (board.hero()->health == 0) return Refusal("refused.hero_dead");
        return is_on_map(move.to);
    }

    Verdict operator()(const Cast& cast) const {
        if (cast.spell >= match.tables().spells.size()) return Refusal("refused.unknown");
        if (!board.waves.begun && !match.options.may_spawn()) return Refusal("refused.not_begun");
        if (const Ticks left = board.spell_ready_at[cast.spell] - match.tick; left > 0)
            return Refusal("refused.cooldown", ceil_seconds(left));
        if (board.defenders.size() >= defender_limit) return Refusal("refused.too_many");
        return is_on_map(cast.at);
    }

    Verdict operator()(const Send& send) const {
        if (!match.options.is_versus()) return Refusal("refused.versus_only");
        const VersusRules& versus = *match.tables().versus;
        if (send.kind >= versus.sends.size() || versus.sends[send.kind].price == 0) return Refusal("refused.unknown");
        if (!board.waves.begun) return Refusal("refused.not_begun");
        if (send.count < 1 || send.count > versus.wave_size || std::ssize(board.sending) >= versus.wave_size)
            return Refusal("refused.too_many");
        return afford(versus.sends[send.kind].price);
    }
};

struct Applier {
    Turn turn;

    void report(EventKind kind, const Tower& tower, Gold gold) const {
        turn.report(
            {.kind = kind, .level = tower.level, .subject = tower.kind, .at = centre_of(tower.cell), .amount = gold});
    }

    void pay_for(Tower& tower, EventKind kind) const {
        const Gold price = turn.match.level_of(tower).price;
        if (!turn.match.options.sandbox) turn.board.gold -= price;
        report(kind, tower, price);
        muster_soldiers(turn, tower);
    }

    void operator()(const Build& build) const {
        const bool replaces = turn.board.tower_at(build.cell) != nullptr;
        if (replaces) take_down(build.cell);
        pay_for(raise_tower(turn, build.cell, build.kind), EventKind::build);
        if (turn.board.field && !replaces) block_cell(turn, build.cell);
    }

    void operator()(const Upgrade& upgrade) const {
        Tower& tower = *turn.board.tower_at(upgrade.cell);
        const TowerLevel& before = turn.match.level_of(tower);
        tower.level = before.upgrades[upgrade.choice];
        const TowerLevel& after = turn.match.level_of(tower);
        if (!before.fires() || !after.fires()) tower.ready_at = first_shot_at(turn, after);
        tower.spent += after.price;
        pay_for(tower, EventKind::upgrade);
    }

    void take_down(Cell cell) const {
        const auto tower = std::ranges::find(turn.board.towers, cell, &Tower::cell);
        const Gold refund = refund_for(turn.match, *tower);
        earn(turn, refund);
        report(EventKind::sell, *tower, refund);
        dismiss_soldiers(turn, *tower);
        turn.board.towers.erase(tower);
    }

    void operator()(const Sell& sell) const {
        take_down(sell.cell);
        if (turn.board.field) open_cell(turn, sell.cell);
    }

    void operator()(const SetAim& aim) const { turn.board.tower_at(aim.cell)->aim = aim.aim; }
    void operator()(const SetLock& lock) const { turn.board.tower_at(lock.cell)->locked = lock.locked; }
    void operator()(CallWave /*call*/) const {
        turn.match.options.is_versus() ? start_versus(turn) : start_next_wave(turn);
    }

    void operator()(const Rally& rally) const { move_rally(turn, *turn.board.tower_at(rally.cell), rally.near); }
    void operator()(const MoveHero& move) const { send_hero(turn, move.to); }
    void operator()(const Cast& cast) const { cast_spell(turn, cast.spell, cast.at); }
    void operator()(const Send& send) const { queue_sends(turn, send.kind, send.count); }

    void operator()(const Spawn& spawn) const {
        turn.board.spawners.push_back({.next_at = turn.match.tick,
                                       .spacing = spawn.spacing,
                                       .left = spawn.count,
                                       .health = turn.tables.creeps[spawn.kind].health,
                                       .kind = spawn.kind});
    }

    void operator()(PlayOn /*play_on*/) const {
        turn.match.outcome = Outcome::undecided;
        turn.match.endless = true;
        wind_wave_clock(turn, 0);
    }
};

}  // namespace

std::optional<Refusal> check(const Match& match, const Command& command) {
    if (command.board >= match.boards.size()) return Refusal("refused.unknown");
    if (match.is_over() && !std::holds_alternative<PlayOn>(command.action)) return Refusal("refused.over");
    if (!match.is_over() && match.boards[command.board].lives == 0) return Refusal("refused.out");
    return std::visit(Checker{match, match.boards[command.board]}, command.action);
}

void apply(Match& match, const Command& command, Events& events) {
    std::visit(Applier{{match, match.boards[command.board], events}}, command.action);
}

Tower& raise_tower(const Turn& turn, Cell cell, RowId kind) {
    const TowerRow& row = turn.tables.towers[kind];
    return turn.board.towers.emplace_back(Tower{.ready_at = first_shot_at(turn, row.levels.front()),
                                                .cell = cell,
                                                .kind = kind,
                                                .aim = row.aim,
                                                .id = ++turn.board.last_tower,
                                                .spent = row.levels.front().price});
}
Gold refund_for(const Match& match, const Tower& tower) {
    return tower.spent * match.tables().rules.refund_percent / 100;
}

}  // namespace ww
