#pragma once

#include <optional>
#include <variant>

#include "engine/core/message.hpp"
#include "game/sim/events.hpp"

namespace ww {

constexpr std::int32_t spawn_count_limit = 10'000'000;

struct Build {
    Cell cell;
    RowId kind = 0;
};
struct Upgrade {
    Cell cell;
    /// Which of the level's upgrades, where the line forks.
    std::uint8_t choice = 0;
};
struct Sell {
    Cell cell;
};
struct SetAim {
    Cell cell;
    Aim aim = Aim::first;
};
struct SetLock {
    Cell cell;
    bool locked = false;
};
/// In Versus it starts the match.
struct CallWave {};
struct Spawn {
    RowId kind = 0;
    std::int32_t count = 1;
    Ticks spacing = 1;
};
/// Goes on after victory, into endless play.
struct PlayOn {};

/// Moves a barracks' soldiers to the road nearest a point, within its range.
struct Rally {
    Cell cell;
    Point near;
};

struct MoveHero {
    Point to;
};

struct Cast {
    RowId spell = 0;
    Point at;
};

/// Queues creeps for the opponents. Those that there is no gold for when their turn comes are dropped.
struct Send {
    RowId kind = 0;
    std::int32_t count = 1;
};

/// All that a player, a bot or a replay can do to a match.
struct Command {
    std::variant<Build, Upgrade, Sell, SetAim, SetLock, CallWave, Spawn, PlayOn, Rally, MoveHero, Cast, Send> action;
    BoardId board = 0;
};

/// Why a command cannot be carried out. Its key begins with `refused.`.
using Refusal = Message;

/// Changes nothing, so previews, tooltips and the bot can ask freely.
std::optional<Refusal> check(const Match& match, const Command& command);

/// Carries out a command that `check` has passed. It takes effect at once, between ticks.
void apply(Match& match, const Command& command, Events& events);

/// Whether building `kind` on a tower's cell sells that tower and takes its place.
inline bool gives_way_to(const Match& match, const Tower& tower, RowId kind) {
    return tower.kind != kind && match.level_of(tower).is_bare_wall();
}
/// Puts a tower on the board without paying for it or changing the way round it.
Tower& raise_tower(const Turn& turn, Cell cell, RowId kind);
/// What selling the tower returns.
Gold refund_for(const Match& match, const Tower& tower);

}  // namespace ww
