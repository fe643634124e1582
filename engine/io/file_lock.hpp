#pragma once

#include <chrono>
#include <optional>

#include "engine/io/c_file.hpp"

namespace ww {

/// An exclusive lock between processes. The operating system releases it when its process ends, however that happens.
class FileLock {
public:
    /// Creates `lock_file` and its directory if needed. Empty if another holder outlasts `timeout`, or if `lock_file`
    /// cannot be opened.
    static std::optional<FileLock> acquire(const Path& lock_file, std::chrono::milliseconds timeout = {});

private:
    explicit FileLock(CFile file) : file_(std::move(file)) {}

    CFile file_;
};

/// Serialises the read-modify-write sequences of several processes in `directory`. After a timeout the caller goes on
/// without the lock, so that a suspended process cannot block another one's save.
std::optional<FileLock> lock_directory(const Path& directory);

}  // namespace ww
