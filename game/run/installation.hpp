#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/io/assets.hpp"
#include "engine/io/catalogue.hpp"
#include "game/content/tables.hpp"
#include "game/run/stock_hashes.hpp"

namespace ww {

/// Where the user's things are kept. No folder is made until something is written to it.
struct UserFolders {
    Path root;

    Path settings() const { return root / "settings.json"; }
    Path maps() const { return root / "maps"; }
    Path records() const { return root / "records"; }
    Path replays() const { return root / "replays"; }
    Path saves() const { return root / "saves"; }
    Path exports() const { return root / "exports"; }
    Path drafts() const { return root / "drafts"; }
    Path packs() const { return root / "packs"; }
    Path languages() const { return root / "lang"; }
    Path language(const std::string& code) const { return languages() / (code + ".json"); }
    Path bug_reports() const { return root / "reports"; }
};

/// The game as it is installed for one user: what every command and screen starts from.
struct Installation {
    Assets assets;
    /// The stock lines, and those that the player reads.
    Catalogue english;
    Catalogue text;
    Rulebook tables;
    StockHashes stock_hashes;
    Path built_in_maps;
    Path built_in_packs;
    Path guide_map;
    UserFolders user;
    /// False where an opened file is only a temporary copy, as in a browser. Edits are then saved to `user.maps()`.
    bool can_edit_opened_files = true;

    /// `data_folder` holds `assets`, `fonts`, `maps` and `packs`. It is of no use if the diagnostics have errors
    /// afterwards.
    Installation(const Path& data_folder, Path user_folder, Diagnostics& diagnostics);

    std::vector<Path> map_folders() const { return {built_in_maps, user.maps()}; }
    /// The user's first, so that a changed copy of a stock pack takes its place.
    std::vector<Path> pack_folders() const { return {user.packs(), built_in_packs}; }
};

}  // namespace ww
