#include "game/run/verify.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/run/figures.hpp"

namespace ww {
namespace {

struct Fact {
    std::string_view name;
    std::string value;
    /// Whether playing the replay again shows it.
    bool provable;
};

std::string describe_pace(const Catalogue& text, const RunLog& log) {
    Speed slowest = log.pace.empty() || log.pace.front().real_ms > 0 ? normal_speed : log.pace.front().speed;
    Speed fastest = slowest;
    int pauses = 0;
    bool paused = false;
    for (const PaceChange& change : log.pace) {
        slowest = std::min(slowest, change.speed);
        fastest = std::max(fastest, change.speed);
        pauses += change.paused && !paused ? 1 : 0;
        paused = change.paused;
    }
    return text("verify.pace_used", speed_name(text, slowest), speed_name(text, fastest), pauses);
}

std::vector<Fact> facts_of(const Console& console, const Replay& replay, bool stock_tables) {
    const Catalogue& text = console.text;
    const MatchOptions& options = replay.options;
    std::vector<std::string> splits;
    for (const std::int64_t split : milliseconds_of(replay.result.splits)) splits.push_back(clock_time(split, 2));
    return {
        {"map_hash", to_hex(replay.stage->map_hash), true},
        {"tables",
         text(stock_tables ? "verify.stock_tables" : "verify.changed_tables", to_hex(replay.stage->tables->hash)),
         true},
        {"start", text(options.may_spawn() ? "verify.practice_start" : "verify.true_start"), true},
        {"difficulty", std::string(name_in(difficulty_names, options.difficulty)), true},
        {"seed", std::to_string(options.seed), true},
        {"result", std::string(replay.result.won ? "victory" : name_in(outcome_names, replay.result.outcome)), true},
        {"game_time", clock_time(milliseconds_of(replay.result.game_time), 2), true},
        {"splits", join(splits, " "), true},
        {"map_name", replay.stage->map->name, false},
        {"category", std::string(name_in(category_names, replay.log.category)), false},
        {"real_time", clock_time(replay.log.real_ms, 2), false},
        {"speed", describe_pace(text, replay.log), false},
        {"player", text(replay.log.assisted ? "verify.assisted" : "verify.unassisted"), false},
        {"run_code", run_code(replay.log.id, replay.stage->map_hash), false}};
}

void print_verdict(const Console& console, const std::string& file, const Replay& replay,
                   const std::optional<Message>& mismatch) {
    const Tables& theirs = *replay.stage->tables;
    const Tables& stock = *console.game.tables[theirs.mode];
    const bool stock_tables =
        theirs.hash == stock.hash &&
        (!replay.options.is_versus() || (theirs.versus && stock.versus && theirs.versus->hash == stock.versus->hash));
    const std::vector<Fact> facts = facts_of(console, replay, stock_tables);
    if (!console.json) {
        console.say(mismatch ? Message("verify.refused_file", file, console.text.say(*mismatch))
                             : Message("verify.accepted", file));
        for (const Fact& fact : facts)
            Console::print(fmt::format("  {:<8} {:<11} {}",
                                       console.text(fact.provable && !mismatch ? "verify.proved" : "verify.claimed"),
                                       fact.name, fact.value));
        if (!mismatch) console.print_result(replay.result);
        return;
    }
    Json proved = Json::object();
    Json claimed = Json::object();
    for (const Fact& fact : facts) (fact.provable && !mismatch ? proved : claimed).set(fact.name, fact.value);
    Json json = mismatch ? Json::object({{"reason", console.text.say(*mismatch)}}) : write_summary(replay.result);
    json.set("file", file);
    json.set("verified", !mismatch);
    json.set("map_hash", to_hex(replay.stage->map_hash));
    json.set("stock_tables", stock_tables);
    json.set("proved", proved);
    json.set("claimed", claimed);
    console.print_fields(json);
}

bool verify_file(Console& console, const std::string& file) {
    Diagnostics diagnostics;
    const auto replay = read_replay(path_from_utf8(file), diagnostics);
    if (!replay) {
        console.report(diagnostics);
        if (console.json)
            console.print_fields(Json::object(
                {{"file", file}, {"verified", false}, {"reason", console.text.describe(diagnostics.first_error())}}));
        return false;
    }
    const Verified verified = verify(*replay, Playthrough::Keep::commands_only, [&](const Match& match) {
        console.show_progress(Message("cli.progress_of", match.tick, replay->result.ticks));
    });
    console.end_progress();
    print_verdict(console, file, *replay, verified.mismatch);
    return !verified.mismatch;
}

}  // namespace

ExitStatus run_verify(Console& console, const std::vector<std::string>& files) {
    bool all_verified = true;
    for (const std::string& file : files) all_verified &= verify_file(console, file);
    return all_verified ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace ww
