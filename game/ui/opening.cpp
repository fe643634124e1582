#include "game/ui/opening.hpp"

#include "game/map/map_library.hpp"
#include "game/run/command_run.hpp"
#include "game/run/progress.hpp"
#include "game/run/verify.hpp"
#include "game/ui/battle/battle_screen.hpp"
#include "game/ui/editor/entrances.hpp"
#include "game/ui/menus/browser_screen.hpp"
#include "game/ui/menus/problems_dialog.hpp"
#include "game/ui/menus/question_dialog.hpp"

namespace ww {
namespace {

void play(Client& client, const LoadedMap& loaded, const Launch& launch) {
    const auto stage = std::make_shared<const Stage>(loaded.map, client.game.tables);
    const auto start = [&client, stage, loaded, launch] {
        MatchOptions options = launch.options;
        options.hero = client.chosen_hero(*stage);
        Session session(stage, options, Category::casual);
        session.set_speed(launch.speed);
        if (launch.bot) session.start_bot({});
        client.open<BattleScreen>(std::move(session),
                                  BattleExtras{.map_feed = watch_map_file(loaded, client.game.tables),
                                               .script = path_from_utf8(launch.script)});
    };
    const auto save = launch.bot || launch.options.sandbox || !launch.script.empty()
                          ? std::nullopt
                          : client.saves.find_save({stage->map_hash});
    if (!save) return start();
    client.open<QuestionDialog>(
        Message("resume.question", describe_save(client, *save)),
        std::vector<Answer>{{"resume.continue", [&client, save] { resume_save(client, *save); }},
                            {"resume.new", start}});
}

void open_maps(Client& client, std::vector<LoadedMap> maps, const Launch& launch) {
    if (maps.size() > 1) return client.open<BrowserScreen>(std::move(maps));
    if (launch.edit && maps.front().draft) return open_editor(client, maps.front());
    if (!maps.front().map) return show_map_problems(client, maps.front());
    if (const std::size_t warnings = maps.front().diagnostics.warning_count(); warnings > 0)
        client.notify(
            Message("notice.map_warnings", warnings, client.text.describe(maps.front().diagnostics.all().front())),
            true);
    play(client, maps.front(), launch);
}

void watch(Client& client, const Path& file, Speed speed) {
    Diagnostics problems;
    const auto replay = read_replay(file, problems);
    if (!replay) return client.open<ProblemsDialog>(Message("problems.replay"), problems);
    auto [playthrough, mismatch] = verify(*replay, Playthrough::Keep::history);
    if (mismatch) client.notify(Message("notice.replay_differs", client.text.say(*mismatch)), true);
    Session session = Session::watch(std::move(playthrough), replay->log);
    session.set_speed(speed);
    client.open<BattleScreen>(
        std::move(session),
        BattleExtras{.replay_file = file, .unverified_claim = mismatch ? std::optional(replay->result) : std::nullopt});
}

}  // namespace

void open_launch(Client& client, const Launch& launch) {
    if (launch.file.empty()) {
        if (launch.edit) open_new_map(client);
        return;
    }
    if (const Path file = path_from_utf8(launch.file); is_replay_file(file)) return watch(client, file, launch.speed);
    MapLoader loader(client.game.tables, ImageCheck::decode);
    open_maps(client, find_maps(launch.file, client.game.map_folders(), loader), launch);
}

void open_file(Client& client, const Path& file) {
    Launch launch;
    launch.file = to_utf8(file);
    launch.options.difficulty = client.settings.difficulty;
    open_launch(client, launch);
}

void open_replay(Client& client, const Path& file) { watch(client, file, normal_speed); }

void open_guide(Client& client) {
    const LoadedMap loaded = MapLoader(client.game.tables).load(client.game.guide_map).front();
    if (!loaded.map) return show_map_problems(client, loaded);
    const auto stage = std::make_shared<const Stage>(loaded.map, client.game.tables);
    Session session(stage, {.difficulty = Difficulty::easy}, Category::casual);
    session.set_lesson({std::string(guide_lesson)});
    client.open<BattleScreen>(std::move(session), BattleExtras{});
}

void race_replay(Client& client, const Path& file) {
    Diagnostics problems;
    const auto replay = read_replay(file, problems);
    if (!replay) return client.open<ProblemsDialog>(Message("problems.replay"), problems);
    const SharedStage stage = upgrade_stock_tables(replay->stage, client.stock);
    if (stage != replay->stage) client.notify(Message("notice.ghost_earlier_rules"), true);
    if (!client.game.stock_hashes.is_stock_tables(stage->tables->hash))
        client.notify(Message("notice.race_modified_rules"), true);
    client.open<BattleScreen>(Session(stage, replay->options, replay->log.category), BattleExtras{.rival = replay});
}

void watch_command_file(Client& client, const Path& file, const Match& like) {
    Diagnostics problems;
    CommandRun run = CommandRun::from_file(file, like.tables(), problems);
    if (problems.has_errors()) return client.open<ProblemsDialog>(Message("problems.commands"), problems);
    run.on_refusal = [&](const TimedCommand& timed, const Refusal& refusal) {
        problems.warning({to_utf8(file), timed.line, {}}, refusal);
    };
    Session session(like.stage, like.options, Category::casual, Playthrough::Keep::commands_only);
    run.play(session);
    const Path replay = client.saves.get_replay_path(session);
    if (client.report(write_replay(replay, Replay::of(session)))) open_replay(client, replay);
    if (problems.warning_count() > 0) client.open<ProblemsDialog>(Message("problems.refused_commands"), problems);
}

std::string describe_terms(const Client& client, const MatchOptions& options) {
    if (options.is_versus()) return client.text("versus.terms", options.players);
    return options.sandbox ? client.text("browser.sandbox") : client.name_of(options.difficulty);
}

std::string describe_end(const Client& client, const Summary& result, bool versus) {
    const bool lost = result.outcome == Outcome::defeat;
    if (result.won) return client.text("result.victory");
    if (versus) return client.text(lost ? "result.defeat" : "result.so_far");
    return client.text(lost ? "records.lost_at" : "records.left_at", result.wave);
}

std::string describe_save(const Client& client, const Path& file) {
    Diagnostics problems;
    const auto save = read_replay(file, problems);
    if (!save) return client.text("problems.save");
    if (save->options.is_versus()) return save->stage->map->name + ", " + describe_terms(client, save->options);
    return client.text("resume.description", save->stage->map->name, save->result.wave,
                       client.name_of(save->options.difficulty),
                       save->options.sandbox ? client.text("browser.sandbox") : client.name_of(save->log.category));
}

void resume_save(Client& client, const Path& file) {
    Diagnostics problems;
    auto resumed = client.saves.resume(file, problems);
    if (!resumed) return client.open<ProblemsDialog>(Message("problems.save"), problems);
    if (resumed->remark) client.notify(*resumed->remark, true);
    client.open<BattleScreen>(std::move(resumed->session), BattleExtras{});
}

void show_map_problems(Client& client, const LoadedMap& loaded) {
    std::optional<Answer> mend;
    if (loaded.draft && !loaded.draft->text.empty() && !loaded.options_fault)
        mend = Answer{"problems.mend", [&client, loaded] { open_editor(client, loaded); }};
    client.open<ProblemsDialog>(Message(loaded.map ? "problems.map_warnings" : "problems.map", loaded.id()),
                                loaded.diagnostics, loaded.draft ? loaded.draft->text : "", mend);
}

}  // namespace ww
