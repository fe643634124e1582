#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "engine/core/hash.hpp"
#include "game/run/installation.hpp"

namespace ww {

/// A folder or ZIP of files that go over the stock assets. It is only ever data: nothing in it is run.
struct Pack {
    Path path;
    std::string name;
    std::string text;
    /// By lower-case name.
    std::shared_ptr<const Assets::Overlay> files;
};

/// Whether it is meant as one, valid or not.
bool is_pack(const Path& path);
/// The stock packs and the user's, by the names that `find_pack` takes.
std::vector<std::string> installed_packs(const Installation& game);
/// An installed pack of that name, or else the name as a path.
Path find_pack(const Installation& game, const std::string& name);
/// Changes whenever one of its files does.
Hash pack_stamp(const Path& path);

/// Reads every file, and checks each by itself. Nothing if any is wrong.
std::optional<Pack> read_pack(const Path& path, Diagnostics& diagnostics);

}  // namespace ww
