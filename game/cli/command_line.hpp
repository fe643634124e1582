#pragma once

#include <functional>

#include "game/run/installation.hpp"
#include "game/ui/launch.hpp"

namespace ww {

/// Opens the window and runs until it is closed. The platform provides it.
using PlayInWindow = std::function<Result<>(const Launch&)>;

/// Runs whatever the arguments ask for, and returns the exit status.
int run_command_line(int argument_count, const char* const* arguments, const Installation& game,
                     const PlayInWindow& play);

}  // namespace ww
