#include "game/map/map_sidecars.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/io/json_reader.hpp"
#include "game/map/map_file.hpp"

namespace ww {
namespace {

/// An image of these kinds beside a map is taken only so that a warning can name it.
constexpr std::array<std::string_view, 6> unsupported_image_extensions{".gif", ".bmp",  ".webp",
                                                                       ".tif", ".tiff", ".heic"};
constexpr std::array<std::string_view, 3> classic_extensions{".map", ".map.txt", ".creepmap"};
constexpr std::array<std::string_view, 4> map_extensions{".map", ".map.txt", ".creepmap", ".json"};

std::string get_directory(const std::string& name) { return name.substr(0, name.size() - get_file_name(name).size()); }

/// `Two Rivers`, `two_rivers` and `map_tworivers` have the same key.
std::string make_match_key(std::string_view name) {
    std::string key = safe_file_name(fold_name(name.starts_with("map_") ? name.substr(4) : name));
    std::erase_if(key, [](char byte) { return byte == '-' || byte == '_'; });
    return key;
}

}  // namespace

std::string_view get_file_name(std::string_view name) { return name.substr(name.find_last_of("/\\") + 1); }

std::string_view get_map_stem(std::string_view name) {
    const std::string_view file_name = get_file_name(name);
    const std::string_view stem = file_name.substr(0, file_name.rfind('.'));
    // Notepad saves `name.map` as `name.map.txt`.
    return lower_case(stem).ends_with(".map") ? stem.substr(0, stem.size() - 4) : stem;
}

bool has_extension(std::string_view name, std::span<const std::string_view> extensions) {
    const std::string lower = lower_case(name);
    return std::ranges::any_of(extensions, [&](std::string_view extension) { return lower.ends_with(extension); });
}

SidecarFinder::SidecarFinder(Bundle& bundle, bool is_archive) : bundle_(bundle) {
    if (!is_archive) return;
    std::vector<std::string> images;
    std::ranges::copy_if(bundle.names(), std::back_inserter(images),
                         [](const std::string& name) { return has_extension(name, image_extensions); });
    std::ranges::sort(images, comes_before);
    for (const std::string& image : images) archive_images_.emplace(fold_name(get_file_name(image)), image);
    const auto owns_image = [&](const std::string& name) {
        return has_extension(name, map_extensions) &&
               equal_ignoring_case(get_map_stem(name), get_map_stem(images.front()));
    };
    if (images.size() == 1 && std::ranges::none_of(bundle.names(), owns_image)) fallback_image_ = images.front();
}

std::string SidecarFinder::find_first(const std::vector<std::string>& names) const {
    for (const std::string& name : names)
        if (const auto found = bundle_.find(name)) return *found;
    return {};
}

std::string SidecarFinder::find_own_options(const std::string& map_entry) const {
    return find_first({get_directory(map_entry).append(get_map_stem(map_entry)).append(own_options_suffix)});
}

std::string SidecarFinder::find_shared_options(const std::string& map_entry) const {
    return find_first({get_directory(map_entry).append(shared_options_name), std::string(shared_options_name)});
}

const SidecarFinder::SharedOptions& SidecarFinder::get_shared_options(const std::string& entry) {
    const auto [cached, is_new] = shared_options_.try_emplace(entry);
    SharedOptions& options = cached->second;
    if (!is_new) return options;
    // Errors are reported when a map reads the file as its options.
    Diagnostics ignored_diagnostics;
    const auto root = JsonNode::parse(bundle_.read(entry, text_size_limit).value_or(""), entry, ignored_diagnostics);
    const std::string name = root ? (*root)["name"].text_or("") : "";
    if (name.empty()) return options;
    options.name_key = make_match_key(name);
    for (const std::string& map_entry : bundle_.names()) {
        if (!has_extension(map_entry, classic_extensions) || find_shared_options(map_entry) != entry) continue;
        options.has_owner |= make_match_key(get_map_stem(map_entry)) == options.name_key;
        if (find_own_options(map_entry).empty()) ++options.candidate_count;
    }
    return options;
}

SidecarFinder::OptionsMatch SidecarFinder::find_options(const std::string& map_entry) {
    if (std::string own_entry = find_own_options(map_entry); !own_entry.empty()) return {own_entry};
    const std::string entry = find_shared_options(map_entry);
    if (entry.empty()) return {};
    const SharedOptions& options = get_shared_options(entry);
    if (options.name_key == make_match_key(get_map_stem(map_entry))) return {entry};
    if (options.has_owner) return {};
    return {entry, options.candidate_count > 1};
}

std::string SidecarFinder::find_image(const std::string& map_entry, std::string_view named_image) const {
    std::vector<std::string> candidates;
    if (!named_image.empty()) candidates.push_back(get_directory(map_entry).append(get_file_name(named_image)));
    for (const std::string_view extension : image_extensions)
        candidates.push_back(get_directory(map_entry).append(get_map_stem(map_entry)).append(extension));
    if (std::string sibling = find_first(candidates); !sibling.empty()) return sibling;
    for (const std::string& candidate : candidates)
        if (const auto image = archive_images_.find(fold_name(get_file_name(candidate)));
            image != archive_images_.end())
            return image->second;
    if (!fallback_image_.empty()) return fallback_image_;
    candidates.clear();
    for (const std::string_view extension : unsupported_image_extensions)
        candidates.push_back(get_directory(map_entry).append(get_map_stem(map_entry)).append(extension));
    return find_first(candidates);
}

}  // namespace ww
