#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/io/bundle.hpp"
#include "engine/io/output_file.hpp"
#include "game/run/session.hpp"
#include "game/run/summary.hpp"

namespace ww {

constexpr std::string_view replay_ending = ".wwr";

/// A run as a file: enough to play it again on any machine, and what it claims will come out. A save is one too.
///
/// It is a ZIP of `replay.json`, the map and the tables, so rebalancing never breaks it. It holds no match state: all
/// that a stranger's file can do is give commands, and those pass the same checks as a player's.
struct Replay {
    SharedStage stage;
    MatchOptions options;
    int rules = rules_version;
    std::vector<TimedCommand> commands;
    std::vector<Hash> hashes;
    Summary result;
    RunLog log;
    /// The bot was playing when this was written.
    std::optional<Tempo> bot;

    static Replay of(const Session& session);
};

extern const FileFormat replay_format;

/// Refuses a replay that `decode_replay` would refuse for its size.
Result<std::string> encode_replay(const Replay& replay);
Result<> write_replay(const Path& file, const Replay& replay, Overwrite overwrite = Overwrite::same_format);

/// Tells a replay from a map by its content. One that is cut short is told by its ending.
bool is_replay_file(const Path& file);
std::optional<Replay> decode_replay(std::string bytes, const Path& file, Diagnostics& diagnostics);
std::optional<Replay> read_replay(const Path& file, Diagnostics& diagnostics);
/// Only the log, without building the map and tables. Nothing if `file` is missing or unreadable.
std::optional<RunLog> read_run_log(const Path& file);

/// Command files have no signature, so this only carries the size limit of their reader.
inline constexpr FileFormat command_file_format{opaque_format.probe_version, 1, text_size_limit};
/// The replay's commands as a command file, headed by the command line that turns it into a replay again.
std::string export_commands(const Replay& replay, std::string_view replay_file_name);

}  // namespace ww
