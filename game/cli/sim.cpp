#include <fmt/core.h>

#include "game/cli/match_setup.hpp"
#include "game/run/event_fields.hpp"
#include "game/run/replay.hpp"

namespace ww {
namespace {

void print_refusal(const Console& console, const SimArguments& arguments, const TimedCommand& timed,
                   const Refusal& refusal, const Tables& tables) {
    const std::string command = write_command(timed.command, tables);
    if (arguments.events) {
        Json event = describe_refusal(timed.tick, command, refusal, console.text);
        event.set("line", timed.line);
        return console.print_fields(event);
    }
    Diagnostics note;
    note.warning({arguments.match.commands, timed.line, {}},
                 Message("cli.refused", command, console.text.say(refusal)));
    console.report(note);
}

}  // namespace

ExitStatus run_sim(Console& console, const SimArguments& arguments) {
    const Path replay_path = path_from_utf8(arguments.record);
    const Overwrite overwrite = arguments.force ? Overwrite::always : Overwrite::same_format;
    // Checked before the match too, which may take long.
    if (const Result<> allowed = check_overwrite(replay_path, replay_format, overwrite); !allowed)
        return console.fail_output(allowed.error());
    Diagnostics diagnostics;
    auto setup = set_up_match(console, arguments.match, Playthrough::Keep::commands_only, diagnostics);
    if (!setup) return console.fail(diagnostics);
    console.report(diagnostics);

    const Match& match = setup->session.match();
    CommandRun& run = setup->run;
    run.ticks = arguments.ticks;
    if (arguments.events)
        run.on_event = [&](const Event& event) { console.print_fields(describe(event, match.tables())); };
    run.on_refusal = [&](const TimedCommand& timed, const Refusal& refusal) {
        print_refusal(console, arguments, timed, refusal, match.tables());
    };
    run.on_progress = [&](const Match& now) {
        console.show_progress(Message("cli.progress_tick", now.tick, now.boards.front().waves.number()));
    };
    run.play(setup->session);
    console.end_progress();
    if (setup->script) setup->script->after_match(setup->session);

    if (const Result<> written =
            replay_path.empty() ? Result<>{} : write_replay(replay_path, Replay::of(setup->session), overwrite);
        !written)
        return console.fail_output(written.error());
    if (match.options.is_versus())
        for (const Board& board : match.boards)
            console.print_fields(Json::object({{"player", board.id + 1},
                                               {"lives", board.lives},
                                               {"income", board.income},
                                               {"out_at", board.out_at}}));
    console.print_result(summarise(match));
    return setup->status();
}

}  // namespace ww
