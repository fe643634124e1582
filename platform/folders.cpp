#include "platform/folders.hpp"

#include <SDL.h>

#include "engine/core/handle.hpp"

namespace ww {
namespace {

#ifdef _WIN32
Path from_environment(const char* name) {
    const wchar_t* value = _wgetenv(Path(name).c_str());
    return value != nullptr ? value : L"";
}

Path usual_user_folder() { return from_environment("APPDATA"); }
constexpr const char* home_variable = "USERPROFILE";
constexpr const char* user_variable = "USERNAME";
#else
Path from_environment(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

Path usual_user_folder() {
    const Path data = from_environment("XDG_DATA_HOME");
    return data.is_absolute() ? data : home_folder() / ".local" / "share";
}
constexpr const char* home_variable = "HOME";
constexpr const char* user_variable = "USER";
#endif

}  // namespace

Path data_folder() {
    const Handle<char, SDL_free> program_folder(SDL_GetBasePath());
    const Path program = path_from_utf8(program_folder ? program_folder.get() : ".");
    const Path beside = program / "share";
    return (file_exists(beside / "assets") ? beside : program / ".." / "share" / "waveward").lexically_normal();
}

Path user_folder() {
    if (Path home = from_environment("WAVEWARD_HOME"); !home.empty()) return home;
    return usual_user_folder() / "waveward";
}

Path home_folder() { return from_environment(home_variable); }

std::string user_name() { return to_utf8(from_environment(user_variable)); }
Result<> show_in_file_manager(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return failure("file.cannot_write", to_utf8(folder), error.message());
    // An absolute path goes to the opener as one argument, and cannot be taken for an option.
    if (SDL_OpenURL(to_utf8(std::filesystem::absolute(folder, error)).c_str()) != 0)
        return failure("notice.no_file_manager");
    return {};
}

}  // namespace ww
