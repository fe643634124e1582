#include "engine/io/output_file.hpp"

#include <fmt/core.h>

#include <random>

#include "engine/io/c_file.hpp"

namespace ww {
namespace {

namespace fs = std::filesystem;

/// Unlike `canonical`, this also resolves a link whose target does not exist yet.
Path resolve_links(Path path, std::error_code& error) {
    constexpr int link_limit = 40;
    for (int link_count = 0; link_count < link_limit && !error; ++link_count) {
        std::error_code missing_error;
        if (!fs::is_symlink(path, missing_error)) return path;
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    if (!error) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return path;
}

bool is_device_or_pipe(const Path& path) {
    std::error_code missing_error;
    return fs::is_character_file(path, missing_error) || fs::is_fifo(path, missing_error);
}

std::error_code write_stream(const CFile& file, std::string_view bytes, bool is_durable) {
    const bool is_written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                            std::fflush(file.get()) == 0 && (!is_durable || sync_to_disk(file.get()));
    return is_written ? std::error_code{} : get_errno_code();
}

std::error_code replace_atomically(const Path& path, std::string_view bytes, bool is_durable) {
    std::error_code error;
    const Path target = resolve_links(path, error);
    if (!error && target.has_parent_path()) fs::create_directories(target.parent_path(), error);
    if (error) return error;
    // A rename would bypass the target's write protection.
    if (file_exists(target) && !open_c_file(target, "r+b")) return get_errno_code();

    const Path temporary_path = target.parent_path() / fmt::format(".{:08x}.part", std::random_device{}());
    CFile file = open_c_file(temporary_path, "wb");
    if (file) copy_permissions(target, file.get());
    error = write_stream(file, bytes, is_durable);
    file.reset();
    if (!error) fs::rename(temporary_path, target, error);
    if (error) remove_file(temporary_path);
    return error;
}

}  // namespace

Result<> check_overwrite(const Path& path, const FileFormat& format, Overwrite overwrite) {
    if (overwrite == Overwrite::always || !file_exists(path) || is_device_or_pipe(path)) return {};
    if (overwrite == Overwrite::never) return failure("output.exists", to_utf8(path));
    const Result<std::string> existing_bytes = read_file(path, format.size_limit);
    if (existing_bytes && existing_bytes->empty()) return {};
    const std::optional<int> version = existing_bytes ? format.probe_version(*existing_bytes) : std::nullopt;
    if (!version) return failure("output.other_kind", to_utf8(path));
    if (*version > format.newest_version) return failure("output.newer_version", to_utf8(path), *version);
    return {};
}

bool is_overwrite_refusal(const Message& error) {
    return error.key == "output.exists" || error.key == "output.other_kind" || error.key == "output.newer_version";
}

Result<> check_readable(const Path& path, std::string_view bytes, const FileFormat& format) {
    if (bytes.size() > format.size_limit)
        return failure("output.too_large", to_utf8(path), format.size_limit / mebibyte);
    if (const std::optional<int> version = format.probe_version(bytes); !version || *version > format.newest_version)
        return failure("output.unreadable", to_utf8(path));
    return {};
}

Result<> write_file(const Path& path, std::string_view bytes, const FileFormat& format, Overwrite overwrite) {
    if (Result<> readable = check_readable(path, bytes, format); !readable) return readable;
    if (Result<> allowed = check_overwrite(path, format, overwrite); !allowed) return allowed;
    const std::error_code error = is_device_or_pipe(path) ? write_stream(open_c_file(path, "wb"), bytes, false)
                                                          : replace_atomically(path, bytes, format.is_durable);
    if (error) return failure("file.cannot_write", to_utf8(path), error.message());
    return {};
}

Result<Path> write_new_file(const Path& path, std::string_view bytes, const FileFormat& format) {
    Path unused = unused_path(path);
    return write_file(unused, bytes, format, Overwrite::never).map([&] { return unused; });
}

}  // namespace ww
