#include "engine/io/c_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace ww {

#ifdef _WIN32

CFile open_c_file(const Path& path, const char* mode) { return CFile(_wfopen(path.c_str(), Path(mode).c_str())); }

CFile try_open_locked(const Path& path) { return CFile(_wfsopen(path.c_str(), L"abN", _SH_DENYRW)); }

bool sync_to_disk(std::FILE* file) { return _commit(fileno(file)) == 0; }

// A new file inherits the access list of its directory.
void copy_permissions(const Path& /*model*/, std::FILE* /*file*/) {}

#else

CFile open_c_file(const Path& path, const char* mode) { return CFile(std::fopen(path.c_str(), mode)); }

CFile try_open_locked(const Path& path) {
    // `e` keeps child processes, such as a file manager, from inheriting the lock.
    CFile file = open_c_file(path, "abe");
    if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) file.reset();
    return file;
}

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

void copy_permissions(const Path& model, std::FILE* file) {
    struct stat status {};
    if (stat(model.c_str(), &status) != 0) return;
    // Both fail harmlessly on file systems without owners and modes.
    [[maybe_unused]] const int owner_result = fchown(fileno(file), status.st_uid, status.st_gid);
    fchmod(fileno(file), status.st_mode & 07777U);
}

#endif

}  // namespace ww
