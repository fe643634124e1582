#pragma once

#include <optional>
#include <vector>
#include "game/sim/commands.hpp"

namespace ww {

/// When a bot calls the next wave: never, once the board is clear, or while the last creeps still walk.
enum class Tempo : std::uint8_t { cautious, normal, greedy };
constexpr std::array<std::string_view, 3> tempo_names{"cautious", "normal", "greedy"};

struct BotStyle {
    Tempo tempo = Tempo::normal;
    /// The tower kinds that it may build; all if empty.
    std::vector<RowId> only_towers;

    bool may_build(RowId kind) const { return only_towers.empty() || std::ranges::count(only_towers, kind) > 0; }
};

/// What a bot wants to do next, and the gold that must be there before it does.
struct Intent {
    std::optional<Command> step;
    Gold needs = 0;
    /// Done at once after `step`, without weighing it again.
    std::optional<Command> then;
};

}  // namespace ww
