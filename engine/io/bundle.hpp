#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/file.hpp"

namespace ww {

/// Files that belong together: those of a ZIP, or of a folder. Names use `/`, and are found by `fold_name`.
class Bundle {
public:
    Bundle() = default;
    Bundle(const Bundle&) = delete;
    Bundle& operator=(const Bundle&) = delete;
    virtual ~Bundle() = default;

    const std::vector<std::string>& names() const { return names_; }
    /// The name as it is spelt in the bundle.
    std::optional<std::string> find(std::string_view name) const;
    virtual Result<std::string> read(const std::string& name, std::size_t size_limit) = 0;

protected:
    void add_name(std::string name);

private:
    std::vector<std::string> names_;
    std::multimap<std::string, std::size_t> by_folded_name_;
};

class FolderBundle final : public Bundle {
public:
    explicit FolderBundle(Path folder);
    /// With the files of the folders in it.
    FolderBundle(Path folder, std::size_t file_limit);

    const Path& folder() const { return folder_; }
    Result<std::string> read(const std::string& name, std::size_t size_limit) override;

private:
    Path folder_;
};

}  // namespace ww
