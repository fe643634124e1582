#pragma once

#include <functional>
#include <map>
#include <memory>
#include "engine/core/diagnostics.hpp"
#include "game/content/rules.hpp"
#include "game/content/waves.hpp"
#include "game/content/weapon.hpp"

namespace ww {

enum class Aim : std::uint8_t { first, last, strongest, weakest, closest, fastest };
constexpr std::array<std::string_view, 6> aim_names{"first", "last", "strongest", "weakest", "closest", "fastest"};

/// A place in a tower's or a hero's list of levels.
using LevelId = std::uint8_t;

constexpr std::size_t spell_limit = 4;

struct TowerLevel : Weapon {
    std::string id;
    std::string art;
    /// To build it, or to upgrade into it.
    Gold price = 0;
    /// What it can become: nothing at the top, and two levels where the line forks.
    std::vector<LevelId> upgrades;
    /// How many upgrades lead to it, and from which level the last one does.
    std::uint8_t tier = 0;
    LevelId before = 0;
    /// A barracks' range is how far off its soldiers may rally.
    std::int32_t soldiers = 0;
    Fighter soldier;

    bool fires() const { return range_millicells > 0 && soldiers == 0; }
    /// It does nothing but stand in the way, and another kind of tower can be built in its place.
    bool is_bare_wall() const { return range_millicells == 0; }
};

/// A line of towers, built as its first level.
struct TowerRow {
    std::string id;
    /// Shown where the catalogue has no line for it.
    std::string name;
    std::string text;
    Aim aim = Aim::first;
    /// Without one its art is the whole tower, and does not turn.
    bool has_turret = true;
    std::vector<TowerLevel> levels;
};

struct Offspring {
    RowId creep = 0;
    std::int32_t count = 0;
};

/// Something that a creep does to what is near it, at intervals. With an interval of 0 it does not.
struct Aura {
    std::int32_t amount = 0;
    std::int32_t range_millicells = 0;
    Ticks every = 0;
};

struct CreepRow {
    std::string id;
    std::string name;
    Health health = 1;
    std::int32_t steps_per_tick = 1;
    Gold bounty = 0;
    /// What its leak costs.
    std::int32_t lives = 1;
    Health healing_per_tick = 0;
    /// See `ArmorModel`.
    std::int32_t armor = 0;
    std::int32_t magic_resist_percent = 0;
    bool unslowable = false;
    bool flying = false;
    bool boss = false;
    /// As it is drawn; 0 leaves that to the lives that it costs.
    std::int32_t size_millicells = 0;
    /// Its blows against whoever holds it.
    Health damage = 0;
    Ticks reload = 1;

    /// Health for other creeps in range, up to `volley_limit` of them.
    Aura mends;
    /// Ticks for which the nearest tower in range does nothing.
    Aura silences;
    /// When it dies.
    Offspring splits;
    Offspring summons;
    Ticks summons_every = 0;

    bool has_abilities() const {
        return splits.count > 0 || mends.every > 0 || silences.every > 0 || summons_every > 0;
    }
    Layers layer() const { return flying ? Layers::air : Layers::ground; }
};

struct HeroRow {
    std::string id;
    std::vector<Fighter> levels;
    /// All the damage that it must have dealt to reach each level after the first.
    std::vector<std::int64_t> experience;
};

/// Meteors, or with a `duration` soldiers.
struct SpellRow {
    std::string id;
    Ticks cooldown = 1;
    std::int32_t count = 1;
    std::int32_t scatter_millicells = 0;
    Ticks duration = 0;
    /// Of a meteor only the weapon counts.
    Fighter caster;

    bool calls_soldiers() const { return duration > 0; }
};

template <class Row>
std::vector<std::string_view> ids_of(const std::vector<Row>& rows) {
    std::vector<std::string_view> ids;
    ids.reserve(rows.size());
    for (const Row& row : rows) ids.emplace_back(row.id);
    return ids;
}

/// Every figure of a mode. Immutable once loaded, and shared by all matches.
struct Tables {
    Mode mode = Mode::classic;
    Rules rules;
    std::vector<TowerRow> towers;
    std::vector<CreepRow> creeps;
    std::vector<WaveRow> waves;
    std::vector<HeroRow> heroes;
    std::vector<SpellRow> spells;
    std::optional<VersusRules> versus;
    /// Whether creeps can be poisoned, stunned or held, or have abilities. If not, a tick skips all of that.
    bool has_conditions = false;
    /// The files as they were read, for replays to embed.
    std::map<std::string, std::string> sources;
    Hash hash = 0;

    RowId tower_count() const { return static_cast<RowId>(towers.size()); }
    RowId creep_count() const { return static_cast<RowId>(creeps.size()); }
    RowId spell_count() const { return static_cast<RowId>(spells.size()); }
    std::optional<RowId> find_tower(std::string_view id) const;
    std::optional<RowId> find_creep(std::string_view id) const;
    std::vector<std::string_view> tower_ids() const { return ids_of(towers); }
    std::vector<std::string_view> creep_ids() const { return ids_of(creeps); }
};

/// Whether each tower, creep and hero of `tables` has the same index in `extended`.
bool keeps_row_indices(const Tables& tables, const Tables& extended);

using ReadTable = std::function<Result<std::string>(const std::string& name)>;

/// `data/` for Classic, and `data/maze/` and `data/road/` for the others.
std::string table_folder(Mode mode);
/// Reads a mode's `towers.json` and its siblings, and checks every range and reference. Null if any is wrong.
std::shared_ptr<const Tables> load_tables(Mode mode, const ReadTable& read, Diagnostics& diagnostics);

/// The tables of each mode. A replay's has those of its own mode only.
struct Rulebook {
    std::array<std::shared_ptr<const Tables>, mode_names.size()> tables;

    static Rulebook of(const std::shared_ptr<const Tables>& only) {
        Rulebook rulebook;
        rulebook.add(only);
        return rulebook;
    }

    const std::shared_ptr<const Tables>& operator[](Mode mode) const { return tables[static_cast<std::size_t>(mode)]; }
    void add(const std::shared_ptr<const Tables>& more) { tables[static_cast<std::size_t>(more->mode)] = more; }
};

}  // namespace ww
