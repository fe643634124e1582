#pragma once

#include "game/bot/style.hpp"
#include "game/bot/threats.hpp"

namespace ww {

Gold fortune_in_towers(const Board& board);
/// A sandbox has no limit, so there it is what the waves so far would have paid.
Gold gold_in_hand(const Match& match, const Board& board);

/// What there is to choose from.
struct Market {
    const Match& match;
    const Board& board;
    const Survey& survey;
    const BotStyle& style;
};

/// Goes through every purchase, and returns the next step towards the one that is worth most for its price.
Intent best_purchase(const Market& market, const std::vector<Threat>& threats, const std::vector<Cell>& empty_cells,
                     Gold budget);

/// The free cells on which nothing stands.
std::vector<Cell> empty_cells_of(const Market& market);

/// The aim that the newest tower should have, if it has another.
std::optional<Command> better_aim(const Match& match, const Board& board);

/// Shops against the coming waves. Choosing is dear, so it keeps its choice while all that it depends on stays the
/// same.
class WaveShopper {
public:
    template <class ListCells>
    const Intent& intent(const Market& market, ListCells list_empty_cells) {
        const Gold budget = coarse_budget(market);
        if (note_inputs(market, budget))
            intent_ = best_purchase(market, coming_threats(market.match, market.board, market.survey),
                                    list_empty_cells(), budget);
        return intent_;
    }

private:
    /// In steps, so that every coin does not call for a new choice.
    static Gold coarse_budget(const Market& market);
    bool note_inputs(const Market& market, Gold budget);

    Intent intent_;
    std::optional<Hash> inputs_;
    Hasher hasher_;
};

}  // namespace ww
