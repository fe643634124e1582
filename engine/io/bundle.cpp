#include "engine/io/bundle.hpp"

#include "engine/core/utf8.hpp"

namespace ww {

std::optional<std::string> Bundle::find(std::string_view name) const {
    const auto [first, last] = by_folded_name_.equal_range(fold_name(name));
    if (first == last) return std::nullopt;
    for (auto entry = first; entry != last; ++entry)
        if (names_[entry->second] == name) return std::string(name);
    return names_[first->second];
}

void Bundle::add_name(std::string name) {
    by_folded_name_.emplace(fold_name(name), names_.size());
    names_.push_back(std::move(name));
}

FolderBundle::FolderBundle(Path folder) : folder_(std::move(folder)) {
    for (const Path& file : list_files(folder_)) add_name(to_utf8(file.filename()));
}

FolderBundle::FolderBundle(Path folder, std::size_t file_limit) : folder_(std::move(folder)) {
    for (const Path& file : list_files_within(folder_, file_limit))
        add_name(to_utf8(file.lexically_relative(folder_).generic_u8string()));
}
Result<std::string> FolderBundle::read(const std::string& name, std::size_t size_limit) {
    return read_file(folder_ / path_from_utf8(name), size_limit);
}

}  // namespace ww
