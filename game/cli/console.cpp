#include "game/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "engine/core/text.hpp"
#include "engine/io/c_file.hpp"
#include "engine/io/output_file.hpp"
#include "game/map/map_library.hpp"
#include "game/run/figures.hpp"

namespace ww {
namespace {

std::error_code first_stdout_error;

void note_stdout_error() {
    if (std::ferror(stdout) != 0 && !first_stdout_error) first_stdout_error = get_errno_code();
}

}  // namespace

void Console::print(std::string_view line) {
    const std::string safe_line = printable(line) + '\n';
    std::fwrite(safe_line.data(), 1, safe_line.size(), stdout);
    note_stdout_error();
}

Result<> Console::finish_output() {
    std::fflush(stdout);
    note_stdout_error();
    if (first_stdout_error) return failure("cli.stdout_failed", first_stdout_error.message());
    return {};
}

void Console::report(const Diagnostics& diagnostics) const {
    for (const Diagnostic& note : diagnostics.all()) fmt::print(stderr, "{}\n", printable(text.describe(note)));
}

ExitStatus Console::fail(const Diagnostics& diagnostics) const {
    report(diagnostics);
    if (json) print_fields(Json::object({{"errors", list(diagnostics, Severity::error)}}));
    return ExitStatus::failed;
}

ExitStatus Console::fail(Message why) const {
    Diagnostics diagnostics;
    diagnostics.error({}, std::move(why));
    return fail(diagnostics);
}

ExitStatus Console::fail_output(const Message& cause) const {
    return fail(is_overwrite_refusal(cause) ? Message("cli.use_force", text.say(cause)) : cause);
}

Json Console::list(const Diagnostics& diagnostics, Severity severity) const {
    Json notes = Json::list();
    for (const Diagnostic& note : diagnostics.all()) {
        if (note.severity != severity) continue;
        Json item =
            Json::object({{"line", note.where.line}, {"message", text.say(note.message)}, {"file", note.where.file}});
        if (!note.where.path.empty()) item.set("path", note.where.path);
        notes.push(item);
    }
    return notes;
}

void Console::show_progress(const Message& message) {
    constexpr double seconds_between_updates = 0.25;
    if (since_progress_.seconds() < seconds_between_updates) return;
    since_progress_.lap();
    if (isatty(fileno(stderr)) == 0) return;
    fmt::print(stderr, "\r\x1b[K{}", text.say(message));
    showing_progress_ = true;
}

void Console::end_progress() {
    if (showing_progress_) fmt::print(stderr, "\r\x1b[K");
    showing_progress_ = false;
}

std::shared_ptr<const Map> Console::open_map(const std::string& argument, Diagnostics& diagnostics) const {
    MapLoader loader(game.tables);
    const MapSelection selection = select_maps(argument, game.map_folders(), loader);
    if (selection.maps.size() == 1) {
        diagnostics.append(selection.maps.front().diagnostics);
        return selection.maps.front().map;
    }
    diagnostics.error({argument, 0, {}}, selection.describe_choice("cli.collection"));
    return nullptr;
}

void Console::print_result(const Summary& summary) const {
    if (json) return print_fields(write_summary(summary));
    say(Message("cli.result", name_in(outcome_names, summary.outcome), summary.ticks,
                clock_time(milliseconds_of(summary.game_time), 2), summary.wave, summary.lives, summary.gold,
                summary.kills, summary.leaks, summary.damage, to_hex(summary.hash)));
}

}  // namespace ww
