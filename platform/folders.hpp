#pragma once

#include "engine/io/file.hpp"

namespace ww {

/// The folder that holds `assets`, `fonts` and `maps`: `share`, beside the program.
Path data_folder();

/// `WAVEWARD_HOME`, or `waveward` in the XDG data folder.
Path user_folder();
Path home_folder();
std::string user_name();

/// Makes the folder if it is missing.
Result<> show_in_file_manager(const Path& folder);

}  // namespace ww
