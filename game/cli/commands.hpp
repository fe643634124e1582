#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/bot/bot.hpp"
#include "game/cli/console.hpp"
#include "game/run/session.hpp"

/// The command line's commands, each in a file of its name.
namespace ww {

/// The options that set a match up. What is not given comes from the replay, if `map` names one.
struct MatchArguments {
    std::string map;
    std::optional<Difficulty> difficulty;
    std::optional<std::uint32_t> seed;
    bool sandbox = false;
    bool bot = false;
    Tempo tempo = Tempo::normal;
    std::vector<std::string> bot_towers;
    std::string commands;
    std::string script;
    std::string hero;
    std::optional<Variant> variant;
    std::optional<BoardId> players;
    /// For each player in turn; the last one given holds for the rest.
    std::vector<std::string> skills;
};

struct SimArguments {
    MatchArguments match;
    std::optional<Ticks> ticks;
    std::string record;
    bool force = false;
    bool events = false;
};

struct ShotArguments {
    MatchArguments match;
    std::string out;
    bool force = false;
    Ticks tick = 0;
    int width = 1280;
    int height = 720;
};

struct ConvertArguments {
    std::string in;
    std::string out;
    bool force = false;
};

struct ReportArguments {
    std::string map;
    int games = 100;
    unsigned threads = 0;
    Difficulty difficulty = Difficulty::normal;
};

ExitStatus run_maps(Console& console);
ExitStatus run_records(Console& console);
ExitStatus run_check(Console& console, const std::vector<std::string>& files);
ExitStatus run_translate(Console& console, const std::string& code, bool write);
ExitStatus run_sim(Console& console, const SimArguments& arguments);
ExitStatus run_verify(Console& console, const std::vector<std::string>& files);
ExitStatus run_convert(Console& console, const ConvertArguments& arguments);
ExitStatus run_report(Console& console, const ReportArguments& arguments);
ExitStatus run_shot(Console& console, const ShotArguments& arguments);
/// `parts` holds some of `bench_part_names`; all run if it is empty.
ExitStatus run_bench(Console& console, const std::vector<std::string>& parts);

}  // namespace ww
