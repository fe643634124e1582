#pragma once

#include <optional>

#include "game/cli/commands.hpp"
#include "game/run/command_run.hpp"
#include "game/script/script.hpp"

namespace ww {

/// A match that is ready to be played without a window.
struct MatchSetup {
    Session session;
    CommandRun run;
    std::shared_ptr<Script> script;

    /// A script's fault fails the command, though the match goes on.
    ExitStatus status() const { return script && script->has_failed() ? ExitStatus::failed : ExitStatus::done; }
};

/// Nothing, with the reasons in `diagnostics`, if a map, replay or command file is at fault.
std::optional<MatchSetup> set_up_match(const Console& console, const MatchArguments& arguments, Playthrough::Keep keep,
                                       Diagnostics& diagnostics);

}  // namespace ww
