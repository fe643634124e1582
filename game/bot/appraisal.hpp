#pragma once

#include <optional>
#include <vector>

#include "game/bot/threats.hpp"

namespace ww {

/// Each walked cell's share of the towers' fire, and how much it is slowed already.
struct KillZone {
    std::vector<double> fire;
    std::vector<double> stretch;

    KillZone(const Match& match, const Board& board, const Survey& survey);
};

/// What each possible tower would be worth: what it takes off the loads of the coming waves. So swarms ask for splash,
/// giants for heavy hits and sprinters for slows, without the bot knowing any by name.
class Appraisal {
public:
    Appraisal(const Match& match, const Board& board, const Survey& survey, std::vector<Threat> threats);

    /// The worth of one kind and level of tower on each cell, and the highest of those.
    struct Worth {
        Grid<float> on;
        float best = 0;
    };

    /// Worked out when it is first asked for: most of the table is out of reach, or long outgrown.
    const Worth& worth(RowId kind, std::size_t level);

private:
    const Match& match_;
    const Board& board_;
    const Survey& survey_;
    std::vector<Threat> threats_;
    std::optional<KillZone> zone_;
    std::vector<std::vector<Worth>> worths_;
};

}  // namespace ww
