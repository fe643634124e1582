#include "game/run/record.hpp"

#include <set>
#include <tuple>

#include "engine/core/text.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_version.hpp"
#include "engine/io/json_writer.hpp"
#include "engine/io/output_file.hpp"

namespace ww {
namespace {

constexpr int record_version = 1;
constexpr FileFormat record_format{probe_json_version, record_version};

}  // namespace

std::vector<std::int64_t> Record::splits_ms() const {
    if (contest.category == Category::real_time) return real_splits_ms;
    return milliseconds_of(result.splits);
}

std::int64_t Record::time_ms() const {
    return contest.category == Category::real_time ? real_ms : milliseconds_of(result.game_time);
}

Path record_file(const Path& records_folder, Hash map_hash, Hash run_id) {
    return records_folder / to_hex(map_hash) / (to_hex(run_id) + ".json");
}

Result<> write_record(const Path& records_folder, const Record& record) {
    const Json json = Json::object({{"version", record_version},
                                    {"id", to_hex(record.id)},
                                    {"date", record.date},
                                    {"map_hash", to_hex(record.contest.map_hash)},
                                    {"map_name", record.map_name},
                                    {"mode", name_in(mode_names, record.mode)},
                                    {"hero", record.contest.hero},
                                    {"wave_count", record.wave_count},
                                    {"tables_hash", to_hex(record.contest.tables_hash)},
                                    {"rules", record.contest.rules},
                                    {"difficulty", name_in(difficulty_names, record.contest.difficulty)},
                                    {"category", name_in(category_names, record.contest.category)},
                                    {"result", write_summary(record.result)},
                                    {"real_ms", record.real_ms},
                                    {"real_splits_ms", Json::list_of(record.real_splits_ms)},
                                    {"stars", record.stars},
                                    {"best_wave", record.best_wave},
                                    {"replay", record.replay_name},
                                    {"first_fresh_save", record.first_fresh_save}});
    return write_file(record_file(records_folder, record.contest.map_hash, record.id), json.line() + "\n",
                      record_format, Overwrite::same_format);
}

std::optional<Record> read_record(const Path& file, Diagnostics& diagnostics) {
    const std::size_t errors_before = diagnostics.error_count();
    const auto parsed = JsonNode::read(file, diagnostics);
    if (!parsed || !parsed->has_version(record_version)) return std::nullopt;
    const JsonNode& root = *parsed;
    Record record{
        .id = root["id"].hex(),
        .date = read_time(root["date"]),
        .map_name = root["map_name"].text(),
        .mode = root["mode"].present() ? root["mode"].choice<Mode>(mode_names) : Mode::classic,
        .wave_count = root["wave_count"].integer(1, static_cast<std::int32_t>(wave_row_limit)),
        .contest = {root["map_hash"].hex(), root["tables_hash"].hex(), root["rules"].integer(1, 1'000'000),
                    root["difficulty"].choice<Difficulty>(difficulty_names),
                    root["category"].choice<Category>(category_names), root["hero"].integer_or<RowId>(0, 255, 0)},
        .result = read_summary(root["result"]),
        .real_ms = read_time(root["real_ms"]),
        .real_splits_ms = read_split_times(root["real_splits_ms"]),
        .stars = root["stars"].integer(0, 3),
        .best_wave = root["best_wave"].integer(0, 1'000'000),
        .replay_name = to_utf8(path_from_utf8(root["replay"].text()).filename()),
        .first_fresh_save = root["first_fresh_save"].integer(0, 1'000'000'000)};
    if (diagnostics.error_count() > errors_before) return std::nullopt;
    record.real_splits_ms.resize(record.result.splits.size());
    return record;
}

std::vector<Record> read_records(const Path& records_folder, Hash map_hash, Diagnostics& diagnostics) {
    std::vector<Record> records;
    update_records(records, records_folder, map_hash, diagnostics);
    return records;
}

void update_records(std::vector<Record>& records, const Path& records_folder, Hash map_hash, Diagnostics& diagnostics) {
    std::erase_if(records, [&](const Record& record) { return record.contest.map_hash != map_hash; });
    std::set<std::string> known;
    for (const Record& record : records) known.insert(to_hex(record.id));
    for (const Path& file : list_files(records_folder / to_hex(map_hash)))
        if (!known.contains(to_utf8(file.stem())))
            if (auto record = read_record(file, diagnostics)) records.push_back(std::move(*record));
    std::ranges::sort(records, {}, [](const Record& record) { return std::tuple(record.date, record.id); });
}

std::vector<Hash> maps_with_records(const Path& records_folder) {
    std::vector<Hash> maps;
    for (const Path& folder : list_folders(records_folder))
        if (const auto hash = parse_hex(to_utf8(folder.filename()))) maps.push_back(*hash);
    return maps;
}

}  // namespace ww
