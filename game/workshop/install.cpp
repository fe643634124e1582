#include "game/workshop/install.hpp"

#include "engine/io/zip.hpp"
#include "game/map/map_source.hpp"

namespace ww {

Result<Path> install_map(const LoadedMap& loaded, const Path& maps_folder, const Rulebook& tables) {
    const std::string name = safe_file_name(to_utf8(loaded.file.stem()));
    const Result<std::string> bytes = loaded.entry.empty()
                                          ? make_zip(MapSource::of(*loaded.draft, tables).files(name, tables))
                                          : read_file(loaded.file, zip_size_limit);
    if (!bytes) return failure(bytes.error());
    const Path preferred_path = maps_folder / path_from_utf8(name + ".zip");
    if (read_file(preferred_path, zip_size_limit) == bytes) return preferred_path;
    return write_new_file(preferred_path, *bytes, zip_format);
}

}  // namespace ww
