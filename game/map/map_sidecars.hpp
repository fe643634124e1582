#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/bundle.hpp"

namespace ww {

constexpr std::string_view shared_options_name = "waveward.json";
constexpr std::string_view own_options_suffix = ".waveward.json";

constexpr std::array<std::string_view, 5> image_extensions{".jpg", ".jpeg", ".png", ".jfif", ".jpe"};

/// `name` without its directory, which may be separated by `/` or `\`.
std::string_view get_file_name(std::string_view name);
/// The file name of a map without its directory and extension.
std::string_view get_map_stem(std::string_view name);
bool has_extension(std::string_view name, std::span<const std::string_view> extensions);

/// Decides which options file and image of a bundle belong to which map. Entries are names in the bundle, and are
/// empty where there is no match.
class SidecarFinder {
public:
    /// In a ZIP (`is_archive`) an image may be in any directory.
    SidecarFinder(Bundle& bundle, bool is_archive);

    struct OptionsMatch {
        std::string entry;
        /// The file gives a `name`, several maps could use it, and none is called that.
        bool is_ambiguous = false;
    };
    /// `STEM.waveward.json`, or else the nearest `waveward.json` unless its `name` is another map's.
    OptionsMatch find_options(const std::string& map_entry);
    /// `named_image` is the file that the map's text names, if any.
    std::string find_image(const std::string& map_entry, std::string_view named_image) const;

private:
    struct SharedOptions {
        /// The file's `name` as a match key.
        std::string name_key;
        /// One of the maps in its scope has that key.
        bool has_owner = false;
        /// The maps in its scope that have no options file of their own.
        std::size_t candidate_count = 0;
    };

    std::string find_first(const std::vector<std::string>& names) const;
    std::string find_own_options(const std::string& map_entry) const;
    std::string find_shared_options(const std::string& map_entry) const;
    const SharedOptions& get_shared_options(const std::string& entry);

    Bundle& bundle_;
    /// By folded file name. Of several with one name, the first in sort order.
    std::map<std::string, std::string> archive_images_;
    /// The archive's only image, unless it has the stem of one of its maps.
    std::string fallback_image_;
    std::map<std::string, SharedOptions> shared_options_;
};

}  // namespace ww
