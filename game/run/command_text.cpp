#include "game/run/command_text.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace ww {
namespace {

constexpr std::array<std::string_view, 2> switch_names{"off", "on"};

/// A command's words. After the first that does not fit, it hands out zeros and remembers why.
class Words {
public:
    Words(std::string_view text, const Tables& game_tables) : tables(game_tables), words_(split(text)) {}

    std::string_view next() { return at_ < words_.size() ? words_[at_++] : std::string_view{}; }
    bool at_end() const { return at_ == words_.size(); }

    std::int32_t number(std::int32_t least, std::int32_t most) {
        const std::string_view word = next();
        const auto value = parse_integer(word);
        if (value && *value >= least && *value <= most) return static_cast<std::int32_t>(*value);
        fail(word, Message("command.want_number", excerpt(word), least, most));
        return 0;
    }

    Cell cell() { return {number(-9999, 9999), number(-9999, 9999)}; }

    /// In cells from the board's top left corner, with decimals.
    Point point() { return {coordinate(), coordinate()}; }

    template <class Enum>
    Enum choice(std::span<const std::string_view> names) {
        const std::string_view word = next();
        const auto value = parse_name<Enum>(names, word);
        if (!value) fail(word, Message("command.want_choice", excerpt(word), join(names, ", ")));
        return value.value_or(Enum{});
    }

    const Tables& tables;
    std::optional<Message> fault;
    bool too_few = false;

private:
    std::int32_t coordinate() {
        const std::string_view word = next();
        const auto value = parse_thousandths(word);
        if (!value) fail(word, Message("command.want_place", excerpt(word)));
        return value.value_or(0);
    }
    void fail(std::string_view word, Message why) {
        if (word.empty())
            too_few = true;
        else if (!fault)
            fault = std::move(why);
    }

    std::vector<std::string_view> words_;
    std::size_t at_ = 0;
};

struct Syntax {
    std::string_view verb;
    std::string_view arguments;
    Command (*read)(Words&);
};

Command read_spawn(Words& words) {
    Spawn spawn{words.choice<RowId>(words.tables.creep_ids())};
    if (!words.at_end()) spawn.count = words.number(1, spawn_count_limit);
    if (!words.at_end()) spawn.spacing = words.number(0, tick_limit);
    return {spawn};
}

Command read_upgrade(Words& words) {
    return {Upgrade{words.cell(), static_cast<std::uint8_t>(words.at_end() ? 0 : words.number(1, 2) - 1)}};
}

Command read_send(Words& words) {
    return {Send{words.choice<RowId>(words.tables.creep_ids()), words.at_end() ? 1 : words.number(1, 100)}};
}

Command read_cast(Words& words) { return {Cast{words.choice<RowId>(ids_of(words.tables.spells)), words.point()}}; }
/// In the order of `Command::action`.
constexpr std::array<Syntax, std::variant_size_v<decltype(Command::action)>> syntaxes{{
    {"build", " X Y TOWER",
     [](Words& words) {
         return Command{Build{words.cell(), words.choice<RowId>(words.tables.tower_ids())}};
     }},
    {"upgrade", " X Y [CHOICE]", read_upgrade},
    {"sell", " X Y", [](Words& words) { return Command{Sell{words.cell()}}; }},
    {"target", " X Y MODE",
     [](Words& words) {
         return Command{SetAim{words.cell(), words.choice<Aim>(aim_names)}};
     }},
    {"lock", " X Y on|off",
     [](Words& words) {
         return Command{SetLock{words.cell(), words.choice<bool>(switch_names)}};
     }},
    {"wave", "", [](Words& /*words*/) { return Command{CallWave{}}; }},
    {"spawn", " CREEP [COUNT [EVERY]]", read_spawn},
    {"endless", "", [](Words& /*words*/) { return Command{PlayOn{}}; }},
    {"rally", " X Y TO_X TO_Y",
     [](Words& words) {
         return Command{Rally{words.cell(), words.point()}};
     }},
    {"hero", " TO_X TO_Y", [](Words& words) { return Command{MoveHero{words.point()}}; }},
    {"cast", " SPELL AT_X AT_Y", read_cast},
    {"send", " CREEP [COUNT]", read_send},
}};

struct ArgumentWriter {
    const Tables& tables;

    static std::string at(Cell cell) { return fmt::format(" {} {}", cell.x, cell.y); }

    static std::string at(Point point) { return " " + format_thousandths(point.x) + " " + format_thousandths(point.y); }

    std::string operator()(const Rally& rally) const { return at(rally.cell) + at(rally.near); }
    std::string operator()(const MoveHero& move) const { return at(move.to); }
    std::string operator()(const Cast& cast) const { return " " + tables.spells[cast.spell].id + at(cast.at); }
    std::string operator()(const Send& send) const {
        return fmt::format(" {} {}", tables.creeps[send.kind].id, send.count);
    }
    std::string operator()(const Build& build) const { return at(build.cell) + " " + tables.towers[build.kind].id; }
    std::string operator()(const Upgrade& upgrade) const {
        return at(upgrade.cell) + (upgrade.choice == 0 ? "" : fmt::format(" {}", upgrade.choice + 1));
    }
    std::string operator()(const Sell& sell) const { return at(sell.cell); }
    std::string operator()(const SetAim& aim) const {
        return fmt::format("{} {}", at(aim.cell), name_in(aim_names, aim.aim));
    }
    std::string operator()(const SetLock& lock) const {
        return fmt::format("{} {}", at(lock.cell), name_in(switch_names, lock.locked));
    }
    std::string operator()(const Spawn& spawn) const {
        return fmt::format(" {} {} {}", tables.creeps[spawn.kind].id, spawn.count, spawn.spacing);
    }
    std::string operator()(CallWave /*call*/) const { return {}; }
    std::string operator()(PlayOn /*play_on*/) const { return {}; }
};

Result<TimedCommand> parse_timed_command(std::string_view text, const Tables& tables) {
    const std::string_view first_word = text.substr(0, text.find_first_of(blanks));
    const auto tick = parse_integer(first_word);
    if (!tick || *tick < 0 || *tick > tick_limit) return failure("command.want_tick", excerpt(first_word), tick_limit);
    const Result<Command> command = parse_command(text.substr(first_word.size()), tables);
    if (!command) return failure(command.error());
    return TimedCommand{static_cast<Ticks>(*tick), *command};
}

}  // namespace

Result<Command> parse_command(std::string_view text, const Tables& tables) {
    Words words(text, tables);
    std::string_view verb = words.next();
    BoardId board = 0;
    if (equal_ignoring_case(verb, "player")) {
        board = static_cast<BoardId>(std::max(1, words.number(1, board_limit)) - 1);
        verb = words.next();
    }
    for (const Syntax& syntax : syntaxes) {
        if (!equal_ignoring_case(verb, syntax.verb)) continue;
        const Command command{syntax.read(words).action, board};
        if (words.fault) return failure(*words.fault);
        if (words.too_few || !words.at_end()) return failure("command.usage", syntax.verb, syntax.arguments);
        return command;
    }
    std::vector<std::string_view> verbs(syntaxes.size());
    std::ranges::transform(syntaxes, verbs.begin(), &Syntax::verb);
    return failure("command.want_choice", excerpt(verb), join(verbs, ", "));
}

std::string write_command(const Command& command, const Tables& tables) {
    const std::string player = command.board == 0 ? "" : fmt::format("player {} ", command.board + 1);
    return player + std::string(syntaxes[command.action.index()].verb) +
           std::visit(ArgumentWriter{tables}, command.action);
}

std::vector<TimedCommand> read_command_file(std::string_view text, const std::string& file, const Tables& tables,
                                            Diagnostics& diagnostics) {
    std::vector<TimedCommand> commands;
    if (is_utf16(text)) {
        diagnostics.error({file, 1, {}}, Message("input.utf16"));
        return commands;
    }
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        const std::string_view content = trim(line.substr(0, line.find('#')));
        if (content.empty()) continue;
        if (const Result<TimedCommand> timed = parse_timed_command(content, tables))
            commands.push_back({timed->tick, timed->command, 0, number});
        else
            diagnostics.error({file, number, {}}, timed.error());
    }
    std::ranges::stable_sort(commands, {}, &TimedCommand::tick);
    return commands;
}

std::string write_command_file(const std::vector<TimedCommand>& commands, const Tables& tables) {
    std::string text;
    for (const TimedCommand& timed : commands)
        text += fmt::format("{} {}\n", timed.tick, write_command(timed.command, tables));
    return text;
}

}  // namespace ww
