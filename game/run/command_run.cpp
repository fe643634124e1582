#include "game/run/command_run.hpp"

#include <algorithm>
#include "game/sim/step.hpp"

namespace ww {
namespace {

/// How long a bot, a script or a command file has to start the first wave.
constexpr Ticks opening_time = 1200;
constexpr Ticks progress_interval = 4096;

}  // namespace

CommandRun CommandRun::from_file(const Path& file, const Tables& tables, Diagnostics& diagnostics) {
    CommandRun run;
    run.has_command_file = true;
    if (const Result<std::string> text = read_file(file, text_size_limit))
        run.commands = read_command_file(*text, to_utf8(file), tables, diagnostics);
    else
        diagnostics.error({to_utf8(file), 0, {}}, text.error());
    return run;
}

void CommandRun::pass_events_on(Session& session) const {
    if (on_event)
        for (const Event& event : session.events()) on_event(event);
    session.events().clear();
}
void CommandRun::play(Session& session) const {
    const Match& match = session.match();
    Director* director = session.director();
    const Ticks first_wave_due = has_command_file || session.bot() != nullptr || director != nullptr ? opening_time : 0;
    Ticks idle_ticks = 0;

    if (std::ranges::any_of(commands, [](const TimedCommand& timed) { return timed.command.board != 0; }))
        session.dismiss_rivals();
    for (auto next = commands.begin();;) {
        for (; next != commands.end() && next->tick == match.tick; ++next) {
            const auto refusal = session.submit(next->command);
            if (refusal && on_refusal) on_refusal(*next, *refusal);
            pass_events_on(session);
        }
        if (match.is_over() || match.tick == ticks || (director != nullptr && director->has_called_stop())) break;
        idle_ticks = next == commands.end() && is_waiting_for_player(match) ? idle_ticks + 1 : 0;
        if (idle_ticks > 0 && match.options.sandbox && !ticks && (!session.is_running() || idle_ticks > opening_time))
            break;
        if (idle_ticks > 0 && !match.options.sandbox && match.tick >= first_wave_due) session.submit({CallWave{}});
        session.step();
        pass_events_on(session);
        if (match.tick % progress_interval == 0 && on_progress) on_progress(match);
    }
}

}  // namespace ww
