#include "game/run/stock_hashes.hpp"

#include <algorithm>

#include "engine/io/json_reader.hpp"

namespace ww {
namespace {

std::vector<StockHashes::Entry> read_hash_entries(const JsonNode& object) {
    std::vector<StockHashes::Entry> entries;
    for (const std::string& id : object.keys()) {
        entries.push_back({id, {}});
        for (const JsonNode& hash : object[id].items(1)) entries.back().hashes.push_back(hash.hex());
    }
    return entries;
}

const StockHashes::Entry* find_hash_entry(const std::vector<StockHashes::Entry>& entries, Hash hash) {
    const auto found = std::ranges::find_if(
        entries, [&](const StockHashes::Entry& entry) { return std::ranges::count(entry.hashes, hash) > 0; });
    return found == entries.end() ? nullptr : &*found;
}

}  // namespace

StockHashes StockHashes::read(const Path& file, Diagnostics& diagnostics) {
    const auto root = JsonNode::read(file, diagnostics);
    if (!root) return {};
    return {read_hash_entries((*root)["maps"]), read_hash_entries((*root)["tables"])};
}

std::vector<Hash> StockHashes::list_map_versions(Hash map_hash) const {
    const Entry* entry = find_hash_entry(maps, map_hash);
    return entry != nullptr ? entry->hashes : std::vector{map_hash};
}

bool StockHashes::is_stock_tables(Hash tables_hash) const { return find_hash_entry(tables, tables_hash) != nullptr; }

}  // namespace ww
