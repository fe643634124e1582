#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/io/file.hpp"
#include "game/run/run_log.hpp"
#include "game/run/summary.hpp"

namespace ww {

/// Runs compete only if these are the same.
struct Contest {
    Hash map_hash = 0;
    Hash tables_hash = 0;
    int rules = rules_version;
    Difficulty difficulty = Difficulty::normal;
    Category category = Category::casual;
    RowId hero = 0;

    bool operator==(const Contest&) const = default;
    /// Compares what the player chose, whatever the versions of map, tables and rules.
    bool has_same_choices(const Contest& other) const {
        return difficulty == other.difficulty && category == other.category && hero == other.hero;
    }
};

/// One attempt at a map. Each has a file of its own, so two running games never write over each other's, and bests,
/// medals and attempt counts are all worked out from them.
struct Record {
    Hash id = 0;
    std::int64_t date = 0;
    std::string map_name;
    Mode mode = Mode::classic;
    /// How many waves the map has.
    std::int32_t wave_count = 1;
    Contest contest;
    /// As it stood at victory, if it came to that.
    Summary result;
    std::int64_t real_ms = 0;
    std::vector<std::int64_t> real_splits_ms;
    int stars = 0;
    /// The last wave that it cleared, endless play included.
    std::int32_t best_wave = 0;
    /// In the replay folder.
    std::string replay_name;
    /// A save with a lower number has been overtaken by a later one.
    std::int32_t first_fresh_save = 0;

    /// On the clock that its category ranks by.
    std::vector<std::int64_t> splits_ms() const;
    std::int64_t time_ms() const;
};

Path record_file(const Path& records_folder, Hash map_hash, Hash run_id);
Result<> write_record(const Path& records_folder, const Record& record);
std::optional<Record> read_record(const Path& file, Diagnostics& diagnostics);

/// A map's records, oldest first. Files that cannot be read are reported and left alone.
std::vector<Record> read_records(const Path& records_folder, Hash map_hash, Diagnostics& diagnostics);
/// The same, reading only the files that `records` does not have yet.
void update_records(std::vector<Record>& records, const Path& records_folder, Hash map_hash, Diagnostics& diagnostics);
/// The maps that have any.
std::vector<Hash> maps_with_records(const Path& records_folder);

}  // namespace ww
