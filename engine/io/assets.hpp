#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include "engine/io/file.hpp"

namespace ww {

/// The one way to an asset: a stack of folders, and over them of files in memory. Later layers override earlier ones
/// file by file. Names are like `sprites/creeps/mite.svg`.
class Assets {
public:
    using Overlay = std::map<std::string, std::string, std::less<>>;

    explicit Assets(std::vector<Path> folders) : folders_(std::move(folders)) {}

    std::vector<std::shared_ptr<const Overlay>> overlays;

    Result<std::string> read(std::string_view name) const;
    /// The layer that `read` takes it from, counted from 1; 0 if none has it. Files that belong together, such as the
    /// takes of a sound, are not mixed from several layers.
    std::size_t layer_of(std::string_view name) const;
    /// Its content in each layer that has it, lowest first.
    std::vector<std::string> versions_of(std::string_view name) const;
    /// The names of the files in a folder such as `lang/`, in any layer.
    std::vector<std::string> list(const std::string& folder) const;

private:
    std::size_t layer_count() const { return folders_.size() + overlays.size(); }
    bool has(std::size_t layer, std::string_view name) const;
    Result<std::string> read(std::size_t layer, std::string_view name) const;

    std::vector<Path> folders_;
};

}  // namespace ww
