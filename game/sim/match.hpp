#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/sim/crowd.hpp"
#include "game/sim/defender.hpp"
#include "game/sim/stage.hpp"

namespace ww {

/// Rises whenever a change to the code would give an old replay another result.
constexpr int rules_version = 1;

using BoardId = std::uint8_t;

constexpr BoardId board_limit = 4;

struct Tower {
    Ticks ready_at = 0;
    Cell cell;
    RowId kind = 0;
    LevelId level = 0;
    Aim aim = Aim::first;
    /// Keeps its target for as long as that stays in range.
    bool locked = false;
    /// Thousandths of a tick that its reloads have left over.
    std::int16_t reload_carry = 0;
    Ticks silenced_until = 0;
    /// Where a barracks' soldiers stand.
    Point rally;
    TowerId id = 0;
    CreepId target = 0;
    Gold spent = 0;
    std::int64_t kills = 0;
    std::int64_t damage = 0;
};

/// A shot that takes time. It outlives the tower that fired it.
struct Shot {
    std::uint32_t id = 0;
    Point position;
    std::int32_t speed = 0;
    CreepId target = 0;
    /// Where the target was last seen, to find it again quickly.
    PlaceId target_place = 0;
    Attacker attacker;
    /// Where it set out, and where a shell bursts or an arrow's target was last. A rocket needs neither.
    Point from;
    Point goal;
};

/// Creeps that are still to come.
struct Spawner {
    Ticks next_at = 0;
    Ticks spacing = 0;
    std::int32_t left = 0;
    Health health = 0;
    RowId kind = 0;
    std::uint16_t wave = 0;
    /// From 1; with 0 they take the entrances in turn.
    std::uint8_t road = 0;
    /// In Versus: who sent them, and the health that they have lost on other boards.
    BoardId sender = 0;
    Health wounds = 0;
};

struct WaveState {
    /// Its creeps that are alive or still to come.
    std::int32_t creeps_left = 0;
    std::int32_t leaks = 0;
    /// These two stay 0 without `Rules::pay_on_clear`.
    std::int32_t kill_count = 0;
    Gold pending_call_gold = 0;
};

struct Waves {
    /// Wave n is at n - 1. Those that test play skipped are there too, empty.
    std::vector<WaveState> started;
    /// The tick at which waves 1 to n were all cleared is at n - 1.
    std::vector<Ticks> splits;
    /// Whether a wave has started in this match, and when: the run's clocks count from there.
    bool begun = false;
    Ticks begun_at = 0;
    /// The whole and the remaining time until the next wave comes by itself. 0 if it does not.
    Ticks clock = 0;
    Ticks clock_left = 0;
    /// The first tick at which the next wave may be called. It stays 0 without `Rules::call_delay`.
    Ticks next_call_at = 0;

    std::int32_t number() const { return static_cast<std::int32_t>(started.size()); }
    std::int32_t cleared() const { return static_cast<std::int32_t>(splits.size()); }
};

/// One player's side of a match.
struct Board {
    BoardId id = 0;
    Gold gold = 0;
    std::int32_t lives = 0;
    std::int64_t score = 0;
    std::int64_t kills = 0;
    std::int64_t leaks = 0;
    /// By tower kind, sold towers included.
    std::vector<std::int64_t> damage;
    /// By heroes, spells, poison and the ground.
    std::int64_t other_damage = 0;

    /// Oldest first, which is the order in which they fire.
    std::vector<Tower> towers;
    std::vector<Shot> shots;
    Crowd creeps;
    std::vector<Spawner> spawners;
    Waves waves;
    ForkCounter start_counter;
    std::vector<ForkCounter> forks;
    CreepId last_creep = 0;
    TowerId last_tower = 0;
    std::uint32_t last_shot = 0;
    /// How many dice have been rolled, which is all the state that they have.
    std::uint32_t rolls = 0;

    // In a maze. The field follows from the towers and the rubble, and copies of a match share it.
    std::vector<Cell> rubble;
    std::shared_ptr<const FlowField> field;

    // On a road. The hero, if there is one, is the first defender.
    std::vector<Defender> defenders;
    std::uint32_t last_defender = 0;
    std::array<Ticks, spell_limit> spell_ready_at{};

    // In Versus.
    Gold income = 0;
    /// Creeps that are to be sent, first to last. Each is paid for as it goes.
    std::vector<RowId> sending;
    Ticks next_send_at = 0;
    /// The tick in which its last life went.
    Ticks out_at = 0;

    const Tower* tower_at(Cell cell) const;
    Tower* tower_at(Cell cell);
    std::int64_t total_damage() const;
    const Defender* hero() const {
        return !defenders.empty() && defenders.front().attacker.source == Source::hero ? &defenders.front() : nullptr;
    }
    /// No creep is alive or due, and no shot is in the air.
    bool is_quiet() const { return creeps.alive == 0 && spawners.empty() && shots.empty(); }
};

enum class Outcome : std::uint8_t { undecided, victory, defeat };
/// An undecided match is only ever reported once it has been stopped.
constexpr std::array<std::string_view, 3> outcome_names{"stopped", "victory", "defeat"};

constexpr std::int64_t seed_limit = 0xFFFF'FFFF;

/// Who sends to whom in Versus.
enum class Variant : std::uint8_t { next, all, random, teams };
constexpr std::array<std::string_view, 4> variant_names{"next", "all", "random", "teams"};
struct MatchOptions {
    Difficulty difficulty = Difficulty::normal;
    std::uint32_t seed = 0;
    bool sandbox = false;
    /// A map maker's trial: it may spawn creeps, and skip waves for the gold that they would have brought.
    bool test_play = false;
    std::int32_t skipped_waves = 0;
    /// Test play only: pays for towers that are carried over from an earlier version of the map.
    Gold extra_gold = 0;
    RowId hero = 0;
    /// With more than one it is Versus, which needs a Classic map, and for `teams` four.
    BoardId players = 1;
    Variant variant = Variant::next;
    /// How well the bot of each board plays. The rules do not look at it.
    std::array<Difficulty, board_limit> skills{Difficulty::normal, Difficulty::normal, Difficulty::normal,
                                               Difficulty::normal};

    bool operator==(const MatchOptions&) const = default;
    bool may_spawn() const { return sandbox || test_play; }
    bool is_versus() const { return players > 1; }
};

/// The whole state of a game, as a plain value: copy it to keep a moment. Only `apply` and `step` change it.
struct Match {
    SharedStage stage;
    MatchOptions options;
    /// Steps taken.
    Ticks tick = 0;
    Outcome outcome = Outcome::undecided;
    /// The player has won, and gone on.
    bool endless = false;
    std::vector<Board> boards;

    Match(SharedStage played_stage, const MatchOptions& chosen);

    const Tables& tables() const { return *stage->tables; }
    const TowerLevel& level_of(const Tower& tower) const { return tables().towers[tower.kind].levels[tower.level]; }
    std::int32_t starting_lives() const {
        return options.is_versus() ? tables().versus->lives : stage->starting_lives();
    }
    bool is_over() const { return outcome != Outcome::undecided || tick >= tick_limit; }
    bool was_won() const { return outcome == Outcome::victory || endless; }
};

}  // namespace ww
