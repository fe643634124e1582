#include "engine/io/assets.hpp"

namespace ww {

bool Assets::has(std::size_t layer, std::string_view name) const {
    return layer < folders_.size() ? file_exists(folders_[layer] / path_from_utf8(name))
                                   : overlays[layer - folders_.size()]->contains(name);
}

Result<std::string> Assets::read(std::size_t layer, std::string_view name) const {
    if (layer < folders_.size()) return read_file(folders_[layer] / path_from_utf8(name), text_size_limit);
    return overlays[layer - folders_.size()]->find(name)->second;
}

std::size_t Assets::layer_of(std::string_view name) const {
    std::size_t layer = layer_count();
    while (layer > 0 && !has(layer - 1, name)) --layer;
    return layer;
}

Result<std::string> Assets::read(std::string_view name) const {
    const std::size_t layer = layer_of(name);
    if (layer == 0) return failure("file.asset_missing", name);
    return read(layer - 1, name);
}

std::vector<std::string> Assets::versions_of(std::string_view name) const {
    std::vector<std::string> versions;
    for (std::size_t layer = 0; layer < layer_count(); ++layer)
        if (has(layer, name)) versions.push_back(read(layer, name).value_or(""));
    return versions;
}

std::vector<std::string> Assets::list(const std::string& folder) const {
    std::vector<std::string> names;
    for (const Path& root : folders_)
        for (const Path& file : list_files(root / folder)) names.push_back(folder + to_utf8(file.filename()));
    for (const auto& overlay : overlays)
        for (const auto& [name, bytes] : *overlay)
            if (name.starts_with(folder)) names.push_back(name);
    return names;
}

}  // namespace ww
