#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/io/file.hpp"

namespace ww {

/// Describes a kind of file, so that `write_file` can tell whether existing or new content is of that kind.
struct FileFormat {
    /// The format version of `bytes`, or nothing if they are of another kind.
    std::optional<int> (*probe_version)(std::string_view bytes) = nullptr;
    int newest_version = 1;
    /// The largest file that this format's reader accepts.
    std::size_t size_limit = text_size_limit;
    /// False for files that matter only while the program runs; they are not synced to disk.
    bool is_durable = true;
};

/// For output that the program never reads back or replaces unasked.
inline constexpr FileFormat opaque_format{.probe_version = [](std::string_view) { return std::optional(1); },
                                          .size_limit = SIZE_MAX};

enum class Overwrite : std::uint8_t {
    never,
    /// Only an empty file, or one of the same format whose version is not newer.
    same_format,
    always
};

/// Whether the reader of `format` would accept `bytes`. `path` is only for the message.
Result<> check_readable(const Path& path, std::string_view bytes, const FileFormat& format);
/// Whether `write_file` would be allowed to replace what is at `path`.
Result<> check_overwrite(const Path& path, const FileFormat& format, Overwrite overwrite);
/// Whether `Overwrite::always` would have avoided `error`.
bool is_overwrite_refusal(const Message& error);

/// The only function that writes a file's content. It follows symbolic links, creates missing directories, and
/// replaces the target atomically with its permissions kept. A device or pipe is written directly.
/// `bytes` that the reader of `format` would not accept are refused.
Result<> write_file(const Path& path, std::string_view bytes, const FileFormat& format, Overwrite overwrite);

/// Writes to `path`, or to the first unused name like it. Returns the path that was written.
Result<Path> write_new_file(const Path& path, std::string_view bytes, const FileFormat& format = opaque_format);

}  // namespace ww
