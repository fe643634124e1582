#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>
#include "engine/core/hash.hpp"
#include "game/content/units.hpp"

namespace ww {

/// Picks a set of tables and a kind of ground. The rules themselves go by `Rules`, never by this.
enum class Mode : std::uint8_t { classic, maze, road };
constexpr std::array<std::string_view, 3> mode_names{"classic", "maze", "road"};

enum class Difficulty : std::uint8_t { easy, normal, hard };
constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

/// Armour is points taken off every hit, down to 1, or a percentage of it.
enum class ArmorModel : std::uint8_t { points, share };
constexpr std::array<std::string_view, 2> armor_model_names{"points", "share"};

constexpr std::int32_t call_rate_limit = 100'000;

/// How a map's wave strength is worked out; `sim/wave_strength.hpp` has the method.
struct ScalingRules {
    std::int32_t range_millicells = 0;
    std::int32_t least_towers = 1;
    Gold gold_per_tower = 1;
    std::int32_t wave_length_segments = 0;
    std::int32_t usual_segments = 1;
};

struct GroundRules {
    /// Of a creep's full health, each second.
    std::int32_t hurts_percent = 0;
    std::int32_t hastens_percent = 0;
    std::int32_t slows_percent = 0;
};

struct Rules {
    Gold gold = 0;
    std::int32_t lives = 1;
    std::int32_t refund_percent = 0;
    std::array<std::int32_t, difficulty_names.size()> health_percent{};
    ArmorModel armor = ArmorModel::points;
    /// A wave's clock runs for its own spawning, plus a pause that grows with the map's longest route.
    Ticks wave_pause = 0;
    Ticks wave_pause_per_segment = 0;
    /// The clock holds only the pause, and runs only while the board is clear.
    bool build_phases = false;
    /// Gold for each second that is left on the clock when a wave is called.
    std::int32_t call_rate = 0;
    /// Outside the sandbox, a call is refused for this many ticks after a wave starts.
    Ticks call_delay = 0;
    /// Outside the sandbox, a call is refused until every creep of the started waves has entered the map.
    bool call_after_entry = false;
    /// Call gold is held until the called wave is cleared. It and the bonus are scaled by the share of creeps killed.
    bool pay_on_clear = false;
    /// A creep of the last wave that gets through starts again.
    bool finale_returns = true;
    /// Whether every hit is an event, which a horde could not afford.
    bool reports_hits = false;
    /// Endless play repeats this many of the last waves. Health grows by `endless_percent` for each wave played.
    std::int32_t endless_waves = 1;
    std::int32_t endless_percent = 100;
    std::optional<ScalingRules> scaling;
    GroundRules ground;
};

struct SendRow {
    /// 0 for a creep that cannot be sent.
    Gold price = 0;
    Gold income = 0;
};

struct VersusRules {
    Gold gold = 0;
    std::int32_t lives = 1;
    Gold income = 0;
    Ticks income_every = 1;
    Ticks send_every = 1;
    std::int32_t wave_size = 1;
    /// By creep.
    std::vector<SendRow> sends;
    /// Apart from the tables' own, so that balancing Versus leaves solo records alone.
    Hash hash = 0;
};

}  // namespace ww
