#include "engine/io/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/io/c_file.hpp"

namespace ww {
namespace {

std::vector<Path> list_entries(const Path& folder, bool folders) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code unknown_kind;
        const bool wanted = folders ? entry->is_directory(unknown_kind) : entry->is_regular_file(unknown_kind);
        if (wanted && !to_utf8(entry->path().filename()).starts_with('.'))
            paths.push_back(folder / entry->path().filename());
    }
    std::ranges::sort(paths, {}, [](const Path& path) -> const Path::string_type& { return path.native(); });
    return paths;
}

/// Windows opens a device for these, whatever the extension. Exported files may end up there from any platform.
bool is_windows_device_name(std::string_view name) {
    const bool is_port =
        name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] >= '0' && name[3] <= '9';
    return is_port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

}  // namespace

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

Result<std::string> read_file(const Path& path, std::size_t size_limit) {
    const CFile file = open_c_file(path, "rb");
    if (!file) return failure("file.cannot_read", get_errno_code().message());
    std::error_code unknown_size;
    const auto size = std::filesystem::file_size(path, unknown_size);
    if (!unknown_size && size > size_limit) return failure("file.too_large", size_limit / mebibyte);
    std::string bytes;
    if (!unknown_size) bytes.reserve(size);
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > size_limit) return failure("file.too_large", size_limit / mebibyte);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) return failure("file.cannot_read", get_errno_code().message());
    return bytes;
}

bool file_exists(const Path& path) {
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable);
}

std::uint64_t file_stamp(const Path& path) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(path, error);
    if (error) return 0;
    return static_cast<std::uint64_t>(written.time_since_epoch().count()) * 31 +
           std::filesystem::file_size(path, error);
}

void remove_file(const Path& path) {
    std::error_code already_gone;
    std::filesystem::remove(path, already_gone);
}

std::vector<Path> list_files(const Path& folder) { return list_entries(folder, false); }

std::vector<Path> list_files_newest_first(const Path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    for (Path& file : list_files(folder)) {
        std::error_code gone;
        dated.emplace_back(std::filesystem::last_write_time(file, gone), std::move(file));
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<Path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

std::vector<Path> list_folders(const Path& folder) { return list_entries(folder, true); }

std::vector<Path> list_files_within(const Path& folder, std::size_t limit) {
    std::vector<Path> folders{folder};
    std::vector<Path> files;
    for (std::size_t next = 0; next < std::min(folders.size(), limit) && files.size() < limit; ++next) {
        std::ranges::move(list_files(folders[next]), std::back_inserter(files));
        std::ranges::move(list_folders(folders[next]), std::back_inserter(folders));
    }
    return files;
}
Path unused_path(const Path& path) {
    Path free = path;
    for (int number = 2; file_exists(free); ++number)
        free.replace_filename(
            path_from_utf8(fmt::format("{}-{}{}", to_utf8(path.stem()), number, to_utf8(path.extension()))));
    return free;
}

std::string safe_file_name(std::string_view text) {
    constexpr std::string_view ascii_characters = "abcdefghijklmnopqrstuvwxyz0123456789-_";
    const std::string shortened = lower_case(excerpt(compose_accents(text)));
    std::string name;
    for (const Utf8Sequence& sequence : Utf8View(shortened)) {
        const bool is_allowed = is_ascii(sequence.bytes)
                                    ? ascii_characters.find(sequence.bytes) != std::string_view::npos
                                    : sequence.code_point != replacement_character &&
                                          !is_control_or_direction(sequence.code_point) &&
                                          !is_ignorable(sequence.code_point);
        if (is_allowed) name += sequence.bytes;
    }
    if (is_windows_device_name(name)) return name + "_map";
    return name.empty() ? "map" : name;
}

}  // namespace ww
