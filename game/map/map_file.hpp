#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/io/bundle.hpp"
#include "game/content/tables.hpp"
#include "game/map/map.hpp"
#include "game/map/map_sidecars.hpp"

namespace ww {

constexpr std::size_t picture_file_limit = 64 * mebibyte;

/// One map of a file, and all that is wrong with it.
struct LoadedMap {
    Path file;
    /// Its name inside a ZIP; empty for a loose file.
    std::string entry;
    /// Null if there are errors.
    std::shared_ptr<const Map> map;
    /// What could be made of it in spite of them; null only if its text could not be read at all.
    std::shared_ptr<const Map> draft;
    Diagnostics diagnostics;
    /// The files that went into it, as the bundle names them. Empty where there was none.
    std::string picture_entry;
    std::string options_entry;
    /// The first thing wrong with its options, which are then the defaults.
    std::optional<Diagnostic> options_fault;

    /// The file's name without directory or extension, as printable text.
    std::string id() const;
};

/// `structure` finds cut files and wrong formats. `decode` finds all damage, but takes milliseconds for each image.
enum class ImageCheck : std::uint8_t { structure, decode };

/// Opens map files with what lies beside them. Keep one for a batch of files: it lists each folder only once.
class MapLoader {
public:
    explicit MapLoader(Rulebook rulebook, ImageCheck image_check = ImageCheck::structure)
        : rulebook_(std::move(rulebook)), image_check_(image_check) {}

    /// A loose map or a ZIP, told apart by content. Never empty: a file that holds no map gives one invalid result.
    std::vector<LoadedMap> load(const Path& file);
    /// The same for a file that merely lies in a folder of maps: nothing, if it is plainly something else.
    std::vector<LoadedMap> load_if_map(const Path& file);
    /// The maps of an open ZIP.
    std::vector<LoadedMap> load(Bundle& archive, const Path& file) const;

private:
    struct Directory {
        explicit Directory(const Path& path) : bundle(path), sidecars(bundle, false) {}

        FolderBundle bundle;
        SidecarFinder sidecars;
    };

    Rulebook rulebook_;
    ImageCheck image_check_;
    /// The directory of the last loose map.
    std::unique_ptr<Directory> directory_;
};

/// For file pickers.
inline std::vector<std::string> map_file_endings() {
    return {".zip", ".map", ".creepmap", ".json", ".cmap", ".dat", ".txt"};
}
/// Whether a file of this name may hold a map.
bool may_be_map(std::string_view name);
/// The order of a campaign: `level2` comes before `level10`.
bool comes_before(std::string_view a, std::string_view b);

}  // namespace ww
