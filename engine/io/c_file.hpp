#pragma once

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "engine/core/handle.hpp"
#include "engine/io/file.hpp"

/// The C library's streams, with the differences between platforms kept in one file.
namespace ww {

using CFile = Handle<std::FILE, std::fclose>;

/// Null on failure, with the cause in `errno`. `mode` is that of `fopen`.
CFile open_c_file(const Path& path, const char* mode);
/// Opens `path`, creating it if needed, with an exclusive lock that lasts until it is closed. Null if the lock is held.
CFile try_open_locked(const Path& path);
/// Blocks until the operating system has stored the flushed content of `file`.
bool sync_to_disk(std::FILE* file);
/// Gives `file` the permissions of `model` and, where the process may, its owner.
void copy_permissions(const Path& model, std::FILE* file);

inline std::error_code get_errno_code() { return {errno, std::generic_category()}; }

}  // namespace ww
