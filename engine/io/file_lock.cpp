#include "engine/io/file_lock.hpp"

#include <thread>

namespace ww {

std::optional<FileLock> FileLock::acquire(const Path& lock_file, std::chrono::milliseconds timeout) {
    constexpr std::chrono::milliseconds retry_interval{1};
    std::error_code ignored_error;
    std::filesystem::create_directories(lock_file.parent_path(), ignored_error);
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (true) {
        if (CFile file = try_open_locked(lock_file)) return FileLock(std::move(file));
        if (!file_exists(lock_file) || std::chrono::steady_clock::now() >= deadline) return std::nullopt;
        std::this_thread::sleep_for(retry_interval);
    }
}

std::optional<FileLock> lock_directory(const Path& directory) {
    constexpr std::chrono::milliseconds timeout{500};
    return FileLock::acquire(directory / ".lock", timeout);
}

}  // namespace ww
