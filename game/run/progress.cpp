#include "game/run/progress.hpp"

#include <set>

#include "game/map/map_library.hpp"

namespace ww {

std::vector<Record> read_map_records(const Installation& game, Hash map_hash, Diagnostics& diagnostics) {
    std::vector<Record> records;
    for (const Hash version : game.stock_hashes.list_map_versions(map_hash))
        std::ranges::move(read_records(game.user.records(), version, diagnostics), std::back_inserter(records));
    std::ranges::stable_sort(records, {}, &Record::date);
    return records;
}

std::vector<Record> read_map_records(const Installation& game, Hash map_hash) {
    // The records screen and the `records` command report these.
    Diagnostics ignored_diagnostics;
    return read_map_records(game, map_hash, ignored_diagnostics);
}

std::vector<Hash> list_played_maps(const Installation& game) {
    std::set<Hash> hashes;
    for (const Hash hash : maps_with_records(game.user.records()))
        hashes.insert(game.stock_hashes.get_current_map_hash(hash));
    return {hashes.begin(), hashes.end()};
}

Medals compute_medals(const std::vector<Record>& records, const StockHashes& stock_hashes) {
    Medals medals{};
    for (const Record& record : records) {
        if (!stock_hashes.is_stock_tables(record.contest.tables_hash)) continue;
        Medal& medal = medals[static_cast<std::size_t>(record.contest.difficulty)];
        medal = {std::max(medal.stars, record.stars), std::max(medal.best_score, record.result.score),
                 std::max(medal.best_wave, record.best_wave)};
    }
    return medals;
}

bool has_current_rules(const Record& record, const Installation& game) {
    const Contest& contest = record.contest;
    return contest.rules == rules_version && contest.tables_hash == game.tables[record.mode]->hash &&
           contest.map_hash == game.stock_hashes.get_current_map_hash(contest.map_hash);
}

std::vector<Record> find_personal_bests(const std::vector<Record>& records, const Installation& game) {
    std::vector<Record> bests;
    for (const Record& record : records) {
        if (!record.result.won || record.contest.category == Category::casual) continue;
        if (!has_current_rules(record, game) && !game.stock_hashes.is_stock_tables(record.contest.tables_hash))
            continue;
        const auto best = std::ranges::find(bests, record.contest, &Record::contest);
        if (best == bests.end())
            bests.push_back(record);
        else if (record.time_ms() < best->time_ms())
            *best = record;
    }
    return bests;
}

std::optional<Record> find_earlier_best(const std::vector<Record>& records, const Contest& current,
                                        const Installation& game) {
    std::vector<Record> bests = find_personal_bests(records, game);
    std::erase_if(
        bests, [&](const Record& best) { return best.contest == current || !best.contest.has_same_choices(current); });
    if (bests.empty()) return std::nullopt;
    return std::ranges::min(bests, {}, &Record::time_ms);
}

SharedStage upgrade_stock_tables(const SharedStage& stage, const Installation& stock) {
    const Tables& old_tables = *stage->tables;
    const std::shared_ptr<const Tables>& new_tables = stock.tables[old_tables.mode];
    if (old_tables.hash == new_tables->hash || !stock.stock_hashes.is_stock_tables(old_tables.hash)) return stage;
    // The map and a ghost refer to rows by index, so every old row must still be at its index.
    return keeps_row_indices(old_tables, *new_tables) ? std::make_shared<const Stage>(stage->map, new_tables) : stage;
}

std::vector<LoadedMap> load_campaign_levels(const Installation& game) {
    MapLoader loader(game.tables);
    std::vector<LoadedMap> levels = load_map_folder(game.built_in_maps / "road", loader);
    std::erase_if(levels, [](const LoadedMap& level) { return !level.map; });
    return levels;
}

std::vector<LevelProgress> read_campaign_progress(const Installation& game, const std::vector<LoadedMap>& levels) {
    std::vector<LevelProgress> progress;
    for (const LoadedMap& level : levels) {
        const Medals medals = compute_medals(read_map_records(game, content_hash(*level.map)), game.stock_hashes);
        const int stars = std::ranges::max(medals, {}, &Medal::stars).stars;
        progress.push_back({stars, progress.empty() || progress.back().stars > 0 || stars > 0});
    }
    return progress;
}

}  // namespace ww
