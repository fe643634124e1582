#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/stopwatch.hpp"
#include "engine/io/json_writer.hpp"
#include "game/map/map_file.hpp"
#include "game/run/installation.hpp"
#include "game/run/summary.hpp"

namespace ww {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

/// What every command works with: the installation, and the two ways of talking to its caller.
class Console {
public:
    Console(const Installation& installation, bool as_json)
        : game(installation), text(installation.text), json(as_json) {}

    const Installation& game;
    const Catalogue& text;
    /// One object a line on standard output, instead of words.
    const bool json;

    /// Prints `printable(line)`.
    /// A failed write is remembered for `finish_output`, so that it cannot be swallowed on its way up, as by a script.
    static void print(std::string_view line);
    /// Flushes standard output, and returns the first error that writing to it has met.
    static Result<> finish_output();
    void print_fields(const Json& object) const { print(json ? object.line() : object.plain()); }
    void say(const Message& message) const { print(text.say(message)); }

    /// On standard error.
    void report(const Diagnostics& diagnostics) const;
    /// Reports, and with `--json` also prints an object with the `errors`.
    ExitStatus fail(const Diagnostics& diagnostics) const;
    ExitStatus fail(Message why) const;
    /// For a failed `write_file` of a command that takes `--force`.
    ExitStatus fail_output(const Message& cause) const;
    Json list(const Diagnostics& diagnostics, Severity severity) const;

    /// Rewrites one line of a terminal's standard error, a few times a second. Short work shows nothing.
    void show_progress(const Message& message);
    void end_progress();

    /// The one valid map that a `MAP` argument means. Null, with an error, if there is none or several.
    std::shared_ptr<const Map> open_map(const std::string& argument, Diagnostics& diagnostics) const;
    void print_result(const Summary& summary) const;

private:
    Stopwatch since_progress_;
    bool showing_progress_ = false;
};

}  // namespace ww
