#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/io/bundle.hpp"
#include "engine/io/output_file.hpp"

namespace ww {

constexpr std::size_t zip_entry_limit = 4096;
constexpr std::size_t zip_size_limit = 256 * mebibyte;

struct NamedBytes {
    std::string name;
    std::string bytes;
};

bool looks_like_zip(std::string_view bytes);

/// Opens a ZIP in memory, leaving out folders and what macOS adds. Sizes are counted as entries are read, since a
/// ZIP may lie about them.
Result<std::unique_ptr<Bundle>> open_zip(std::string bytes);

/// One entry of a ZIP in memory.
Result<std::string> read_zip_entry(std::string_view zip_bytes, const std::string& name, std::size_t size_limit);

/// The same files always give the same bytes. Refuses what `open_zip` would refuse.
Result<std::string> make_zip(const std::vector<NamedBytes>& files);
/// Adds or replaces `files` and deletes `removed_names`. The other entries, all comments and the order are kept.
Result<std::string> update_zip(std::string_view zip_bytes, const std::vector<NamedBytes>& files,
                               const std::vector<std::string>& removed_names);

extern const FileFormat zip_format;

}  // namespace ww
