#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.hpp"

namespace ww {

using Path = std::filesystem::path;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t text_size_limit = 8 * mebibyte;

std::string to_utf8(const Path& path);
Path path_from_utf8(std::string_view text);

/// The whole file, or a refusal as soon as it proves larger than `size_limit`.
Result<std::string> read_file(const Path& path, std::size_t size_limit);

bool file_exists(const Path& path);
/// A number that changes when a file or folder is written, replaced or removed. 0 if it is missing.
std::uint64_t file_stamp(const Path& path);
void remove_file(const Path& path);

/// The files in a folder, sorted, without hidden ones. A folder that is missing has none.
std::vector<Path> list_files(const Path& folder);
std::vector<Path> list_files_newest_first(const Path& folder);
std::vector<Path> list_folders(const Path& folder);
/// With those of the folders in it, up to about `limit` files or folders.
std::vector<Path> list_files_within(const Path& folder, std::size_t limit);

/// `path` if that name is free, else the first free one of `name-2.ext`, `name-3.ext` and so on.
Path unused_path(const Path& path);

/// A file name made from anyone's text: valid UTF-8 in lower case, with no blanks, separators, dots or invisible
/// characters, and never a Windows device name.
std::string safe_file_name(std::string_view text);

}  // namespace ww
