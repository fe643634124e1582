#pragma once

#include <array>
#include <vector>

#include "game/map/map_file.hpp"
#include "game/run/installation.hpp"
#include "game/run/record.hpp"

/// What a player has earned, derived from the records of all versions of a map.
namespace ww {

/// A map's awards in one difficulty, over every category.
struct Medal {
    int stars = 0;
    std::int64_t best_score = 0;
    std::int32_t best_wave = 0;
};

using Medals = std::array<Medal, difficulty_names.size()>;

/// The records of every version of the map with `map_hash`, oldest first. Unreadable files are reported in
/// `diagnostics` and left alone.
std::vector<Record> read_map_records(const Installation& game, Hash map_hash, Diagnostics& diagnostics);
std::vector<Record> read_map_records(const Installation& game, Hash map_hash);
/// The current hash of each map that has a record directory.
std::vector<Hash> list_played_maps(const Installation& game);

/// Counts only the records whose tables are, or once were, the stock ones.
Medals compute_medals(const std::vector<Record>& records, const StockHashes& stock_hashes);

/// Whether a new run would have the map, tables and rules version of `record`.
bool has_current_rules(const Record& record, const Installation& game);
/// The fastest victory for each ranked category, difficulty, hero and set of rules, in the order first won. Rules that
/// are neither current nor stock are left out.
std::vector<Record> find_personal_bests(const std::vector<Record>& records, const Installation& game);
/// The fastest victory with the category, difficulty and hero of `current` under any earlier stock rules.
std::optional<Record> find_earlier_best(const std::vector<Record>& records, const Contest& current,
                                        const Installation& game);

/// The stage for a new run like one on `stage`. Tables of an earlier release are replaced by today's stock ones, so
/// that no new award is won under outdated rules. `stock` is the installation without packs.
SharedStage upgrade_stock_tables(const SharedStage& stage, const Installation& stock);

struct LevelProgress {
    /// The best of any difficulty.
    int stars = 0;
    bool is_unlocked = false;
};

/// The campaign's levels, in order.
std::vector<LoadedMap> load_campaign_levels(const Installation& game);
/// One entry for each of `levels`. A level is unlocked once it or the one before it has been won.
std::vector<LevelProgress> read_campaign_progress(const Installation& game, const std::vector<LoadedMap>& levels);

}  // namespace ww
