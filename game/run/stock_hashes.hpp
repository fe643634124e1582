#pragma once

#include <string>
#include <vector>

#include "engine/core/diagnostics.hpp"
#include "engine/core/hash.hpp"
#include "engine/io/file.hpp"

namespace ww {

/// Every content hash that a built-in map or a mode's stock tables has had, from `assets/stock_hashes.json`. Records
/// and saves are filed by hash, so this is what lets progress outlive a rebalancing.
struct StockHashes {
    struct Entry {
        /// A built-in map's file stem, or a mode's name. It never changes.
        std::string id;
        /// Oldest first, so the last one is current.
        std::vector<Hash> hashes;
    };

    std::vector<Entry> maps;
    std::vector<Entry> tables;

    static StockHashes read(const Path& file, Diagnostics& diagnostics);

    /// The hashes of all versions of the map with `map_hash`, oldest first. Any other map has only its own.
    std::vector<Hash> list_map_versions(Hash map_hash) const;
    Hash get_current_map_hash(Hash map_hash) const { return list_map_versions(map_hash).back(); }
    /// Whether some release shipped these tables.
    bool is_stock_tables(Hash tables_hash) const;
};

}  // namespace ww
