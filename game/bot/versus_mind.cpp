#include "game/bot/minds.hpp"
#include "game/sim/versus.hpp"

namespace ww {
namespace {

struct Skill {
    /// The load on its towers above which it builds. Lower is safer, and grows its income more slowly.
    double caution;
    /// How much of the time between two incomes it uses for sending, in percent.
    std::int32_t diligence_percent;

    /// The load on an opponent's towers from which it sends to kill, and no longer for income.
    double boldness;
};
constexpr std::array<Skill, difficulty_names.size()> skills{{{0.42, 20, 3.0}, {0.62, 50, 1.6}, {0.86, 100, 1.15}}};

/// On a map where towers see next to nothing no number of them is enough, and the match has to be won by sending.
constexpr Gold most_incomes_in_towers = 25;
/// As many as a wave can hold, for so much gold.
Threat wave_for(const Market& market, RowId kind, Gold gold) {
    const VersusRules& versus = *market.match.tables().versus;
    const auto count = static_cast<std::int32_t>(std::min<Gold>(gold / versus.sends[kind].price, 5 * versus.wave_size));
    return threat_of(market.match, market.survey, {kind, count, versus.send_every},
                     market.match.tables().creeps[kind].health);
}

/// The creep that a board's towers would handle worst, for so much gold, and the load that it would put on them.
std::pair<RowId, double> worst_for(const Market& market, const Board& board, Gold gold) {
    const std::vector<SendRow>& sends = market.match.tables().versus->sends;
    std::vector<RowId> kinds;
    std::vector<Threat> waves;
    for (RowId kind = 0; kind < market.match.tables().creep_count(); ++kind) {
        if (sends[kind].price == 0 || sends[kind].price > gold) continue;
        kinds.push_back(kind);
        waves.push_back(wave_for(market, kind, gold));
    }
    add_capacity(waves, market.match, board, market.survey);
    std::pair<RowId, double> worst{0, 0};
    for (std::size_t index = 0; index < waves.size(); ++index)
        if (const double load = waves[index].load(market.survey); load > worst.second) worst = {kinds[index], load};
    return worst;
}

/// What it must be ready for: all that its opponents have, or will have by the next income.
Gold gold_against(const Match& match, const Board& board) {
    Gold gold = 0;
    for (const Board& other : match.boards) {
        const std::vector<BoardId> receivers = other.lives > 0 ? receivers_of(match, other.id) : std::vector<BoardId>{};
        if (std::ranges::count(receivers, board.id) == 0) continue;
        const Gold share = match.options.variant == Variant::random ? std::ssize(receivers) : 1;
        gold += std::max(other.income, other.gold) / share;
    }
    return gold;
}

/// The best income for the gold, among the creeps that are dear enough to use it all up in time.
std::optional<RowId> best_investment(const Match& match, const Board& board, const Skill& skill) {
    const VersusRules& versus = *match.tables().versus;
    const Gold sends = std::max(1, ticks_until_income(match) * skill.diligence_percent / 100 / versus.send_every);
    std::optional<RowId> best;
    Gold best_gain = -1;
    for (RowId kind = 0; kind < match.tables().creep_count(); ++kind) {
        const SendRow& send = versus.sends[kind];
        if (send.price == 0 || send.price > board.gold) continue;
        // On a tie the dearer creep wins, since it is the harder to kill.
        const Gold gain = std::min(sends * send.price, board.gold) * send.income / send.price;
        if (gain < best_gain) continue;
        best = kind;
        best_gain = gain;
    }
    return best;
}

}  // namespace

Intent VersusMind::think(const Match& match, const Board& board, const BotStyle& style) const {
    if (!board.waves.begun || board.lives == 0 || !board.sending.empty()) return {};
    if (const auto aim = better_aim(match, board)) return {aim};
    const Skill& skill = skills[static_cast<std::size_t>(match.options.skills[board.id])];
    const Market market{match, board, *survey_, style};
    const VersusRules& versus = *match.tables().versus;
    const auto send = [&](RowId kind) {
        const Gold price = versus.sends[kind].price;
        return Intent{
            Command{Send{kind, static_cast<std::int32_t>(std::min<Gold>(board.gold / price, versus.wave_size))},
                    board.id},
            price};
    };
    const auto investment = best_investment(match, board, skill);
    if (!investment) return {};

    // Each life that it has lost makes it warier.
    const double wariness = 0.5 + 0.5 * board.lives / versus.lives;
    const Gold against = gold_against(match, board);
    if (const auto [feared, load] = worst_for(market, board, against);
        load > skill.caution * wariness && fortune_in_towers(board) < most_incomes_in_towers * board.income) {
        const Intent purchase =
            best_purchase(market, {wave_for(market, feared, against)}, empty_cells_of(market), board.gold);
        if (purchase.step) return purchase;
    }
    const std::vector<BoardId> receivers = receivers_of(match, board.id);
    if (receivers.empty()) return {};
    const auto [weak_spot, load] = worst_for(market, match.boards[receivers.front()], board.gold);
    return send(load > skill.boldness ? weak_spot : *investment);
}

}  // namespace ww
