#include "game/cli/match_setup.hpp"

#include "engine/core/text.hpp"
#include "game/run/replay.hpp"

namespace ww {
namespace {

BotStyle bot_style(const MatchArguments& arguments, const Tables& tables, Diagnostics& diagnostics) {
    BotStyle style{arguments.tempo, {}};
    for (const std::string& name : arguments.bot_towers) {
        if (const auto kind = tables.find_tower(name))
            style.only_towers.push_back(*kind);
        else
            diagnostics.error({}, Message("command.want_choice", excerpt(name), join(tables.tower_ids(), ", ")));
    }
    return style;
}

void choose_players(const MatchArguments& arguments, const Tables& tables, MatchOptions& options,
                    Diagnostics& diagnostics) {
    if (const auto hero = parse_name<RowId>(ids_of(tables.heroes), arguments.hero))
        options.hero = *hero;
    else if (!arguments.hero.empty())
        diagnostics.error({}, tables.heroes.empty() ? Message("refused.no_hero")
                                                    : Message("command.want_choice", excerpt(arguments.hero),
                                                              join(ids_of(tables.heroes), ", ")));
    if (!arguments.variant) return;

    options.variant = *arguments.variant;
    options.players = arguments.players.value_or(options.variant == Variant::teams ? board_limit : 2);
    options.skills.fill(options.difficulty);
    for (std::size_t player = 0; player < board_limit && !arguments.skills.empty(); ++player)
        options.skills[player] =
            *parse_name<Difficulty>(difficulty_names, arguments.skills[std::min(player, arguments.skills.size() - 1)]);
    if (!tables.versus) diagnostics.error({}, Message("cli.versus_needs_classic"));
    if (options.variant == Variant::teams && options.players != board_limit)
        diagnostics.error({}, Message("cli.teams_need_four"));
}

}  // namespace

std::optional<MatchSetup> set_up_match(const Console& console, const MatchArguments& arguments, Playthrough::Keep keep,
                                       Diagnostics& diagnostics) {
    SharedStage stage;
    MatchOptions options;
    if (const Path file = path_from_utf8(arguments.map); is_replay_file(file)) {
        if (const auto replay = read_replay(file, diagnostics)) {
            stage = replay->stage;
            options = replay->options;
        }
    } else if (const auto map = console.open_map(arguments.map, diagnostics)) {
        stage = std::make_shared<const Stage>(map, console.game.tables);
    }
    if (!stage) return std::nullopt;
    options.difficulty = arguments.difficulty.value_or(options.difficulty);
    options.seed = arguments.seed.value_or(options.seed);
    options.sandbox |= arguments.sandbox;
    choose_players(arguments, *stage->tables, options, diagnostics);

    MatchSetup setup{Session(stage, options, Category::casual, keep), {}};
    if (arguments.bot) setup.session.start_bot(bot_style(arguments, *stage->tables, diagnostics));
    if (!arguments.commands.empty())
        setup.run = CommandRun::from_file(path_from_utf8(arguments.commands), *stage->tables, diagnostics);
    if (diagnostics.has_errors()) return std::nullopt;
    if (arguments.script.empty()) return setup;

    if (!file_exists(path_from_utf8(arguments.script))) {
        diagnostics.error({}, Message("picker.missing", arguments.script));
        return std::nullopt;
    }
    setup.script = std::make_shared<Script>(
        console.game, options.seed,
        Script::Listener{.on_print =
                             [&console](const std::string& line) {
                                 Console::print(console.json ? Json::object({{"print", line}}).line() : line);
                             },
                         .on_fault =
                             [&console](const Diagnostic& fault) {
                                 Diagnostics faults;
                                 faults.error(fault.where, fault.message);
                                 console.fail(faults);
                             }});
    setup.script->run_file(setup.session, path_from_utf8(arguments.script));
    return setup;
}

}  // namespace ww
