#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/diagnostics.hpp"
#include "game/sim/commands.hpp"

namespace ww {

/// A command and when it is given: before the step of `tick`.
struct TimedCommand {
    Ticks tick = 0;
    Command command;
    /// On the run's real-time clock.
    std::int64_t real_ms = 0;
    /// In a command file, from 1.
    int line = 0;
};

/// Reads a command such as `build 5 5 basic`.
Result<Command> parse_command(std::string_view text, const Tables& tables);
std::string write_command(const Command& command, const Tables& tables);

/// Reads lines of `TICK COMMAND ARGUMENTS`, and sorts them by tick. Lines of one tick keep their order.
std::vector<TimedCommand> read_command_file(std::string_view text, const std::string& file, const Tables& tables,
                                            Diagnostics& diagnostics);
std::string write_command_file(const std::vector<TimedCommand>& commands, const Tables& tables);

}  // namespace ww
