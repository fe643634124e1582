#include "game/bot/shopper.hpp"

#include <bit>
#include "engine/core/change.hpp"
#include "engine/core/random.hpp"
#include "game/bot/appraisal.hpp"

namespace ww {
namespace {

/// It saves up for a purchase only if the gold that is missing is under this share of what its towers cost, and the
/// price under twice that share. So with much gold and few towers it never waits.
constexpr double patience = 0.3;
/// What a cell is held to cost, as a share of its fortune. It keeps the bot from towers that it is about to outgrow.
constexpr double cell_rent = 0.004;

class Shopper {
public:
    Shopper(const Market& market, std::vector<Threat> threats, Gold budget)
        : match_(market.match),
          board_(market.board.id),
          appraisal_(match_, market.board, market.survey, std::move(threats)) {
        const auto in_towers = static_cast<double>(fortune_in_towers(market.board));
        const auto missing = static_cast<Gold>(patience * in_towers);
        limit_ = std::max(budget, std::min(budget, missing) + missing);
        rent_ = cell_rent * (in_towers + static_cast<double>(budget));
    }

    void weigh_upgrade(const Tower& tower) {
        const std::vector<TowerLevel>& levels = match_.tables().towers[tower.kind].levels;
        if (levels[tower.level].upgrades.empty()) return;
        const LevelId next = levels[tower.level].upgrades.front();
        for_each_affordable(tower.kind, next, 0, [&](LevelId level, Gold price) {
            const double gain = worth_on(tower.cell, tower.kind, level) - worth_on(tower.cell, tower.kind, tower.level);
            if (is_best(gain / static_cast<double>(price), tower.cell, tower.kind))
                choice = {Command{Upgrade{tower.cell}, board_}, levels[next].price};
        });
    }

    void weigh_building(RowId kind, const std::vector<Cell>& empty_cells) {
        const TowerLevel& first = match_.tables().towers[kind].levels.front();
        if (!first.fires()) return;
        for_each_affordable(kind, 0, 0, [&](LevelId level, Gold price) {
            const Appraisal::Worth& worth = appraisal_.worth(kind, level);
            const double per_gold = 1 / (static_cast<double>(price) + rent_);
            if (!could_be_best(worth.best * per_gold)) return;
            for (const Cell cell : empty_cells)
                if (is_best(worth.on[cell] * per_gold, cell, kind))
                    choice = {Command{Build{cell, kind}, board_}, first.price};
        });
    }

    /// Only ever with a much dearer tower.
    void weigh_replacing(const Tower& old, RowId kind) {
        // A slow's worth is rated as what it would add, so one that stands already looks worthless.
        if (old.kind == kind || match_.tables().towers[kind].levels.front().price < old.spent / 2 ||
            match_.level_of(old).slow_percent > 0)
            return;
        for_each_affordable(kind, 0, -refund_for(match_, old), [&](LevelId level, Gold price) {
            if (price < old.spent) return;
            const double gain = worth_on(old.cell, kind, level) - worth_on(old.cell, old.kind, old.level);
            if (is_best(gain / (static_cast<double>(price) + rent_), old.cell, kind))
                choice = {Command{Sell{old.cell}, board_}, price, Command{Build{old.cell, kind}, board_}};
        });
    }

    Intent choice;

private:
    static constexpr float cell_taste = 0.06F;
    static constexpr float kind_taste = 0.08F;

    /// Follows a line from `level` on, with all that it has cost so far.
    template <class Visit>
    void for_each_affordable(RowId kind, LevelId level, Gold price, Visit visit) const {
        const std::vector<TowerLevel>& levels = match_.tables().towers[kind].levels;
        for (; (price += levels[level].price) <= limit_; level = levels[level].upgrades.front()) {
            visit(level, price);
            if (levels[level].upgrades.empty()) return;
        }
    }

    double worth_on(Cell cell, RowId kind, std::size_t level) { return appraisal_.worth(kind, level).on[cell]; }

    bool could_be_best(double worth_per_gold) const {
        return worth_per_gold * ((1 + cell_taste) * (1 + kind_taste)) > best_;
    }

    bool is_best(double worth_per_gold, Cell cell, RowId kind) {
        if (!could_be_best(worth_per_gold)) return false;
        const std::uint64_t taste = match_.options.seed + (std::uint64_t{board_} << 32U);
        worth_per_gold *= Random::at(cell.x, cell.y, taste).between(1 - cell_taste, 1 + cell_taste) *
                          Random::at(-1, kind, taste).between(1 - kind_taste, 1 + kind_taste);
        if (worth_per_gold <= best_) return false;
        best_ = worth_per_gold;
        return true;
    }

    const Match& match_;
    BoardId board_;
    Appraisal appraisal_;
    Gold limit_ = 0;
    double rent_ = 0;
    double best_ = 0;
};

}  // namespace

Gold fortune_in_towers(const Board& board) {
    Gold fortune = 0;
    for (const Tower& tower : board.towers) fortune += tower.spent;
    return fortune;
}

Gold gold_in_hand(const Match& match, const Board& board) {
    return std::max<Gold>(0, match.options.sandbox ? board.gold - fortune_in_towers(board) : board.gold);
}

Intent best_purchase(const Market& market, const std::vector<Threat>& threats, const std::vector<Cell>& empty_cells,
                     Gold budget) {
    Shopper shopper(market, threats, budget);
    for (const Tower& tower : market.board.towers) shopper.weigh_upgrade(tower);
    for (RowId kind = 0; kind < market.match.tables().tower_count(); ++kind) {
        if (!market.style.may_build(kind)) continue;
        shopper.weigh_building(kind, empty_cells);
        // In a maze a sale would open the wall.
        if (market.board.field) continue;
        for (const Tower& tower : market.board.towers) shopper.weigh_replacing(tower, kind);
    }
    return shopper.choice;
}

std::vector<Cell> empty_cells_of(const Market& market) {
    Grid<CellUse> cells = market.match.stage->map->cells;
    for (const Tower& tower : market.board.towers)
        if (!market.match.level_of(tower).is_bare_wall()) cells[tower.cell] = CellUse::blocked;
    std::vector<Cell> empty = market.survey.free_cells();
    std::erase_if(empty, [&](Cell cell) { return cells[cell] != CellUse::free; });
    return empty;
}

std::optional<Command> better_aim(const Match& match, const Board& board) {
    if (board.towers.empty()) return std::nullopt;
    const Tower& newest = board.towers.back();
    const TowerRow& row = match.tables().towers[newest.kind];
    const TowerLevel& level = row.levels.front();
    // Towers that hit one creep often do best on the leader; the others keep the aim that they come with.
    const Aim aim = level.splash_millicells == 0 && level.slow_percent == 0 && level.reload <= ticks_per_second
                        ? Aim::first
                        : row.aim;
    return aim == newest.aim ? std::nullopt : std::optional(Command{SetAim{newest.cell, aim}, board.id});
}

Gold WaveShopper::coarse_budget(const Market& market) {
    const auto gold = static_cast<std::uint64_t>(gold_in_hand(market.match, market.board));
    const std::uint64_t grain = std::max<std::uint64_t>(1, std::bit_floor(gold) / 2);
    return static_cast<Gold>(gold / grain * grain);
}

bool WaveShopper::note_inputs(const Market& market, Gold budget) {
    const Board& board = market.board;
    for (const Tower& tower : board.towers)
        hasher_.add(((tower.cell.x * 4096LL + tower.cell.y) * 256 + tower.kind) * 256 + tower.level);
    for (const Cell cell : board.rubble) hasher_.add(cell.x * 4096LL + cell.y);
    hasher_.add(board.waves.number());
    hasher_.add(board.waves.cleared());
    hasher_.add(market.match.endless);
    hasher_.add(budget);
    return note_change(inputs_, hasher_.finish());
}

}  // namespace ww
