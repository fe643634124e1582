#include "game/cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "engine/core/text.hpp"
#include "engine/io/picture_size.hpp"
#include "game/cli/bench.hpp"
#include "game/cli/commands.hpp"
#include "game/pack/outfit.hpp"

namespace ww {
namespace {

template <class Enum, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, std::span<const std::string_view> names,
                        Target& target, const std::string& help) {
    const auto store = [names, &target](const std::string& name) {
        target = parse_name<Enum>(names, name).value_or(Enum{});
    };
    return command.add_option_function<std::string>(flag, store, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
}

/// In decimal whatever it begins with: the library would read `010` as eight.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& command, const std::string& flag, std::int64_t least, std::int64_t most,
                        Target& target, const std::string& help) {
    const auto store = [flag, least, most, &target](const std::string& text) {
        const auto value = parse_integer(text);
        if (!value || *value < least || *value > most)
            throw CLI::ValidationError(flag, std::to_string(least) + " … " + std::to_string(most));
        target = static_cast<Number>(*value);
    };
    return command.add_option_function<std::string>(flag, store, help)->type_name("N");
}

std::optional<Speed> parse_speed(std::string_view text) {
    if (equal_ignoring_case(text, "max")) return unlimited_speed;
    if (text.ends_with('x')) text.remove_suffix(1);
    const Speed speed = (parse_thousandths(text).value_or(0) + 5) / 10;
    return speed < slowest_speed || speed > fastest_fixed_speed ? std::nullopt : std::optional(speed);
}

/// Declares every command, and keeps what was given for it.
class Parser {
public:
    explicit Parser(const Catalogue& text) : text_(text), app_(text("help.program"), "waveward") {
        app_.set_version_flag("--version", "waveward " WAVEWARD_VERSION);
        app_.require_subcommand(0, 1);
        // The message quotes the arguments, which may be anyone's file names.
        app_.failure_message([](const CLI::App* app, const CLI::Error& error) {
            return CLI::FailureMessage::simple(app, CLI::Error(error.get_name(), printable(error.what())));
        });
        declare_play();
        add("maps", "help.maps", run_maps);
        add("records", "help.records", run_records);
        add("check", "help.check", [this](Console& console) { return run_check(console, words_); })
            .add_option("FILE", words_, text_("help.map"))
            ->required();
        add("verify", "help.verify", [this](Console& console) { return run_verify(console, words_); })
            .add_option("REPLAY", words_)
            ->required();
        add("bench", "help.bench", [this](Console& console) { return run_bench(console, words_); })
            .add_option("PART", words_, text_("help.bench_parts"))
            ->check(CLI::IsMember(std::vector<std::string>(bench_part_names.begin(), bench_part_names.end())));
        declare_sim();
        declare_shot();
        declare_convert();
        declare_report();
        declare_translate();
    }

    int run(int argument_count, const char* const* arguments, const Installation& game, const PlayInWindow& play) {
        try {
            app_.parse(argument_count, arguments);
        } catch (const CLI::ParseError& error) {
            return static_cast<int>(app_.exit(error) == 0 ? ExitStatus::done : ExitStatus::wrong_usage);
        }
        Diagnostics of_packs;
        const Installation with_its_packs =
            with_packs(game, chosen_ ? launch_.packs : std::vector<std::string>{}, of_packs);
        Console console(with_its_packs, json_);
        if (of_packs.has_errors()) return static_cast<int>(console.fail(of_packs));
        console.report(of_packs);
        if (chosen_) return static_cast<int>(chosen_(console));
        const Result<> played = play(launch_);
        return static_cast<int>(played ? ExitStatus::done : console.fail(played.error()));
    }

private:
    using Run = std::function<ExitStatus(Console&)>;

    CLI::App& add(const std::string& name, std::string_view help, const Run& run) {
        CLI::App& command = *app_.add_subcommand(name, text_(help));
        command.add_flag("--json", json_, text_("help.json"));
        declare_packs(command);
        command.callback([this, run] { chosen_ = run; });
        return command;
    }

    void declare_packs(CLI::App& command) {
        command
            .add_option_function<std::vector<std::string>>(
                "--pack",
                [this](const std::vector<std::string>& packs) {
                    std::ranges::copy(packs, std::back_inserter(launch_.packs));
                },
                text_("help.pack"))
            ->allow_extra_args(false)
            ->type_name("FILE");
    }

    void declare_translate() {
        CLI::App& command = add("translate", "help.translate", [this](Console& console) {
            return run_translate(console, language_, writes_language_);
        });
        command.add_option("CODE", language_, text_("help.language_code"))->required();
        command.add_flag("--write", writes_language_, text_("help.translate_write"));
    }

    void declare_play() {
        app_.add_option("MAP", launch_.file, text_("help.map_or_replay"));
        const auto store_speed = [this](const std::string& given) {
            const auto speed = parse_speed(given);
            if (!speed) throw CLI::ValidationError("--speed", text_("help.speed"));
            launch_.speed = *speed;
        };
        app_.add_option_function<std::string>("--speed", store_speed, text_("help.speed"))->type_name("X");
        app_.add_flag("--bot", launch_.bot, text_("help.bot"));
        app_.add_flag("--sandbox", launch_.options.sandbox, text_("help.sandbox"));
        app_.add_option("--script", launch_.script, text_("help.script"))->type_name("FILE.lua")->needs("MAP");
        declare_packs(app_);
        app_.add_flag("--edit", launch_.edit, text_("help.edit"));
        add_choice<Difficulty>(app_, "--difficulty", difficulty_names, launch_.options.difficulty,
                               text_("help.difficulty"));
        app_.add_option("--trace", launch_.trace_file, text_("help.trace"))->type_name("FILE");
    }

    void declare_match(CLI::App& command, MatchArguments& match) {
        command.add_option("MAP", match.map, text_("help.map_or_replay"))->required();
        CLI::Option* bot = command.add_flag("--bot", match.bot, text_("help.bot"));
        add_choice<Tempo>(command, "--bot-tempo", tempo_names, match.tempo, text_("help.bot_tempo"))->needs(bot);
        command.add_option("--bot-towers", match.bot_towers, text_("help.bot_towers"))
            ->delimiter(',')
            ->allow_extra_args(false)
            ->needs(bot);
        command.add_option("--commands", match.commands, text_("help.commands"))->type_name("FILE");
        command.add_option("--script", match.script, text_("help.script"))
            ->type_name("FILE.lua")
            ->excludes("--commands");
        command.add_flag("--sandbox", match.sandbox, text_("help.sandbox"));
        add_number<std::uint32_t>(command, "--seed", 0, seed_limit, match.seed, text_("help.seed"));
        add_choice<Difficulty>(command, "--difficulty", difficulty_names, match.difficulty, text_("help.difficulty"));
        command.add_option("--hero", match.hero, text_("help.hero"))->type_name("NAME");
        CLI::Option* versus =
            add_choice<Variant>(command, "--versus", variant_names, match.variant, text_("help.versus"))
                ->excludes("--sandbox");
        add_number<BoardId>(command, "--players", 2, board_limit, match.players, text_("help.players"))->needs(versus);
        command.add_option("--skills", match.skills, text_("help.skills"))
            ->delimiter(',')
            ->allow_extra_args(false)
            ->needs(versus)
            ->check(CLI::IsMember(std::vector<std::string>(difficulty_names.begin(), difficulty_names.end())));
    }

    void declare_sim() {
        CLI::App& command = add("sim", "help.sim", [this](Console& console) { return run_sim(console, sim_); });
        declare_match(command, sim_.match);
        add_number<Ticks>(command, "--ticks", 0, tick_limit, sim_.ticks, text_("help.ticks"));
        command.add_option("--record", sim_.record, text_("help.record"))->type_name("FILE");
        command.add_flag("--force", sim_.force, text_("help.force"));
        command.add_flag("--events", sim_.events, text_("help.events"));
    }

    void declare_shot() {
        CLI::App& command = add("shot", "help.shot", [this](Console& console) { return run_shot(console, shot_); });
        declare_match(command, shot_.match);
        command.add_option("-o,--out", shot_.out)->type_name("OUT.png")->required();
        command.add_flag("--force", shot_.force, text_("help.force"));
        add_number<Ticks>(command, "--tick", 0, tick_limit, shot_.tick, text_("help.tick"));
        const auto store_size = [this](const std::string& given) {
            const std::vector<std::string_view> sides = split(given, "xX");
            const std::int64_t width = sides.size() == 2 ? parse_integer(sides[0]).value_or(0) : 0;
            const std::int64_t height = sides.size() == 2 ? parse_integer(sides[1]).value_or(0) : 0;
            if (width < 320 || height < 240 || std::max(width, height) > picture_side_limit)
                throw CLI::ValidationError("--size", text_("help.size"));
            shot_.width = static_cast<int>(width);
            shot_.height = static_cast<int>(height);
        };
        command.add_option_function<std::string>("--size", store_size, text_("help.size"))->type_name("WxH");
    }

    void declare_convert() {
        CLI::App& command =
            add("convert", "help.convert", [this](Console& console) { return run_convert(console, convert_); });
        command.add_option("IN", convert_.in, text_("help.map_or_replay"))->required();
        command.add_option("OUT", convert_.out, text_("help.convert_out"))->required();
        command.add_flag("--force", convert_.force, text_("help.force"));
    }

    void declare_report() {
        CLI::App& command =
            add("report", "help.report", [this](Console& console) { return run_report(console, report_); });
        command.add_option("MAP", report_.map, text_("help.map"))->required();
        add_number<int>(command, "--games", 1, 100'000, report_.games, text_("help.games"));
        add_number<unsigned>(command, "--threads", 1, 256, report_.threads, text_("help.threads"));
        add_choice<Difficulty>(command, "--difficulty", difficulty_names, report_.difficulty, text_("help.difficulty"));
    }

    const Catalogue& text_;
    CLI::App app_;
    Run chosen_;
    bool json_ = false;
    Launch launch_;
    std::vector<std::string> words_;
    std::string language_;
    bool writes_language_ = false;
    SimArguments sim_;
    ShotArguments shot_;
    ConvertArguments convert_;
    ReportArguments report_;
};

}  // namespace

int run_command_line(int argument_count, const char* const* arguments, const Installation& game,
                     const PlayInWindow& play) {
    const int status = Parser(game.text).run(argument_count, arguments, game, play);
    const Result<> output = Console::finish_output();
    return output ? status : static_cast<int>(Console(game, false).fail(output.error()));
}

}  // namespace ww
