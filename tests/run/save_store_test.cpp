#include "game/run/save_store.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "game/run/command_run.hpp"
#include "game/run/progress.hpp"
#include "game/run/standing.hpp"
#include "game/run/verify.hpp"
#include "game/sim/match_hash.hpp"
#include "game/ui/settings.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

struct Player {
    Scratch scratch;
    UserFolders folders{scratch.folder};
    SaveStore saves{folders};
    SharedStage stage = [] {
        MapOptions options = with_waves({{"mite", 1}, {"mite", 1}});
        options.gold = 20'000;
        return stage_of(straight_road(), options);
    }();

    Session begin(Category category) const {
        Session session(stage, {}, category);
        give(session, "build 1 1 ultimate; wave");
        return session;
    }

    /// The first mite dies at once. The second wave is called after `pause` ticks, and dies when the tower has
    /// reloaded.
    Session win(Category category, Ticks pause) const {
        Session session = begin(category);
        while (session.match().tick < pause) session.step();
        give(session, "wave");
        CommandRun{}.play(session);
        REQUIRE(saves.save_session(session, SaveReason::leaving));
        return session;
    }

    std::vector<Record> records() const {
        Diagnostics diagnostics;
        std::vector<Record> all = read_records(folders.records(), stage->map_hash, diagnostics);
        REQUIRE(diagnostics.all().empty());
        return all;
    }

    SaveStore::Resumed resume(const Path& save) const {
        Diagnostics diagnostics;
        return saves.resume(save, diagnostics).value();
    }
};

/// Saves over and over in a process of its own, until it is killed.
[[noreturn]] void save_for_ever(const Player& player, int round) {
    Diagnostics diagnostics;
    SettingsFile settings(player.folders.settings(), diagnostics);
    Session session(player.stage, {}, Category::game_time);
    session.submit({CallWave{}});
    for (int pass = 0;; ++pass) {
        settings.values.music_percent = (round + pass) % 100;
        static_cast<void>(settings.store());
        if (session.match().tick < 100) session.step();
        static_cast<void>(pass % 2 == 0 ? player.saves.save_session(session, SaveReason::checkpoint)
                                        : player.saves.save_session(session, SaveReason::leaving));
    }
}

}  // namespace

TEST_CASE("records give the best run, best segments, attempts and medals", "[run]") {
    const Player player;
    player.win(Category::game_time, 200);
    const Session best = player.win(Category::game_time, 150);
    player.win(Category::casual, 120);
    Session given_up = player.begin(Category::game_time);
    REQUIRE(player.saves.save_session(given_up, SaveReason::leaving));

    const Standing standing(player.records(), contest_of(best));
    CHECK(standing.attempts.size() == 3);
    CHECK(standing.best.value().splits_ms() == std::vector<std::int64_t>{50, 151 * 50});
    CHECK(standing.sum_of_best_ms() == 151 * 50);
    CHECK(file_exists(player.folders.replays() / standing.best->replay_name));
    CHECK(compute_medals(player.records(), stock().stock_hashes)[1].stars == 3);
    CHECK(compute_medals(player.records(), stock().stock_hashes)[2].stars == 0);
}

TEST_CASE("a victory stands after a rewind or endless play", "[run]") {
    const Player player;
    Session session = player.win(Category::casual, 150);
    SECTION("rewind") {
        session.rewind_to({5, 2});
        CHECK_FALSE(session.match().was_won());
    }
    SECTION("endless") {
        give(session, "endless; sell 1 1");
        CommandRun{}.play(session);
    }
    REQUIRE(player.saves.save_session(session, SaveReason::leaving));
    CHECK(player.records().at(0).stars == 3);
    CHECK(player.records().at(0).result.game_time == 151);
}

TEST_CASE("the bot, the sandbox and test play earn no record, and test play touches no save", "[run]") {
    const Player player;
    Session tested = bot_game(player.stage, {.test_play = true});
    tested.rewind_to({1, 0});
    REQUIRE(player.saves.save_session(tested, SaveReason::leaving));
    CHECK_FALSE(player.saves.find_newest_save());
    Session assisted = bot_game(player.stage);
    Session sandbox(player.stage, {.sandbox = true}, Category::game_time);
    give(sandbox, "wave");
    for (Session* session : {&assisted, &sandbox}) REQUIRE(player.saves.save_session(*session, SaveReason::leaving));
    CHECK(player.records().empty());
}

TEST_CASE("a resumed match ends with the same hash as an unbroken one", "[run]") {
    const Player player;
    Session session(built_in("Caravan"), {}, Category::casual);
    session.start_bot({Tempo::greedy, {}});
    CommandRun{.ticks = 7777}.play(session);
    REQUIRE(player.saves.save_session(session, SaveReason::leaving));
    Session resumed = player.resume(player.saves.find_newest_save().value()).session;
    for (Session* each : {&session, &resumed}) CommandRun{}.play(*each);
    CHECK(hash_of(resumed.match()) == hash_of(session.match()));
    REQUIRE(player.saves.save_session(resumed, SaveReason::leaving));
    CHECK_FALSE(player.saves.find_newest_save());
}

TEST_CASE("a ranked run stays ranked only if it resumes at the tick where it stopped", "[run]") {
    const Player player;
    Session session = player.begin(Category::game_time);
    REQUIRE(player.saves.save_session(session, SaveReason::checkpoint));
    const Path save = player.saves.find_newest_save().value();
    CHECK(player.resume(save).remark == Message("keeper.interrupted"));
    CHECK(player.resume(save).session.log().category == Category::casual);

    session.set_paused(true);
    REQUIRE(player.saves.save_session(session, SaveReason::checkpoint));
    CHECK(player.resume(save).session.log().category == Category::game_time);
    const Path copy = player.scratch.write("copy.wwr", read_file(save, mebibyte).value());
    session.set_paused(false);
    session.step();
    REQUIRE(player.saves.save_session(session, SaveReason::leaving));
    CHECK(player.resume(copy).remark == Message("keeper.outdated_save"));
    CHECK(player.resume(save).session.log().category == Category::game_time);
}

TEST_CASE("archiving turns a save into a replay, and leaves an unreadable one alone", "[run]") {
    const Player player;
    const Path unreadable =
        player.scratch.write("saves/" + to_hex(player.stage->map_hash) + "-new.wwr", "from a later version");
    Session session = player.begin(Category::casual);
    REQUIRE(player.saves.save_session(session, SaveReason::checkpoint));
    const Record record = player.records().at(0);
    CHECK(read_run_log(player.saves.find_replay(record)).value().id == session.log().id);

    for (const Path& save : list_files(player.folders.saves())) player.saves.archive_save(save);
    CHECK(list_files(player.folders.saves()) == std::vector{unreadable});
    CHECK(read_run_log(player.saves.find_replay(record)).value().id == session.log().id);
}

TEST_CASE("a run that was continued elsewhere is known to have moved on", "[run]") {
    const Player player;
    Session first = player.begin(Category::casual);
    first.step();
    REQUIRE(player.saves.save_session(first, SaveReason::leaving));
    CHECK_FALSE(player.saves.is_superseded(first));
    Session second = player.resume(player.saves.find_newest_save().value()).session;
    REQUIRE(player.saves.save_session(second, SaveReason::leaving));
    CHECK(player.saves.is_superseded(first));
    CHECK_FALSE(player.saves.is_superseded(second));
}

TEST_CASE("neither the bot nor the sandbox displaces the player's own save", "[run]") {
    const Player player;
    Session own = player.begin(Category::game_time);
    REQUIRE(player.saves.save_session(own, SaveReason::leaving));
    Session other(player.stage, {.sandbox = GENERATE(true, false)}, Category::casual);
    if (!other.match().options.sandbox) other.start_bot({});
    give(other, "wave");
    REQUIRE(player.saves.save_session(other, SaveReason::leaving));
    CHECK(player.resume(player.saves.find_newest_save().value()).session.log().id == own.log().id);
}

TEST_CASE("a run that must be played in one sitting is kept too, and goes on as a casual one", "[run]") {
    const Player player;
    Session session = player.begin(GENERATE(Category::real_time, Category::standard));
    REQUIRE(player.saves.save_session(session, SaveReason::leaving));
    const SaveStore::Resumed resumed = player.resume(player.saves.find_newest_save().value());
    CHECK(resumed.remark == Message("keeper.one_sitting"));
    CHECK(resumed.session.log().category == Category::casual);
    CHECK(hash_of(resumed.session.match()) == hash_of(session.match()));
}

TEST_CASE("a folder that cannot be written to gives a message, and the match goes on", "[run]") {
    const Player player;
    Session session = player.begin(Category::game_time);
    const Result<> kept = SaveStore({player.scratch.write("a-file", "")}).save_session(session, SaveReason::checkpoint);
    CHECK(kept.error().key == "file.cannot_write");
    give(session, "sell 1 1");
}

TEST_CASE("being killed 200 times while saving never loses or damages a record, save or setting", "[run]") {
    const Player player;
    const Hash won = player.win(Category::game_time, 150).log().id;
    Session waiting = player.begin(Category::casual);
    REQUIRE(player.saves.save_session(waiting, SaveReason::leaving));
    player.scratch.write("settings.json", R"({"version": 1, "dimming_percent": 55})");
    Random random{1};
    std::size_t records = 2;
    for (int round = 0; round < 200; ++round) {
        const pid_t child = fork();
        if (child == 0) save_for_ever(player, round);
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(25'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        Diagnostics diagnostics;
        REQUIRE(SettingsFile(player.folders.settings(), diagnostics).values.dimming_percent == 55);
        REQUIRE(player.saves.find_newest_save());
        for (const Path& save : list_files(player.folders.saves()))
            REQUIRE_FALSE(verify(read_replay(save, diagnostics).value(), Playthrough::Keep::commands_only).mismatch);
        const std::vector<Record> now = player.records();
        REQUIRE(now.size() >= std::exchange(records, now.size()));
        REQUIRE(Standing(now, now.front().contest).best.value().id == won);
    }
    Diagnostics diagnostics;
    for (const Path& replay : list_files(player.folders.replays())) CHECK(read_replay(replay, diagnostics));
    CHECK(records > 2);
}

TEST_CASE("files of the first format version still open", "[run]") {
    const Path folder = Path(WAVEWARD_SOURCE_FOLDER) / "tests" / "formats";
    Diagnostics diagnostics;
    CHECK(read_record(folder / "record-1.json", diagnostics).value().time_ms() == 7550);
    CHECK(SettingsFile(folder / "settings-1.json", diagnostics).values.keys[Action::sell] ==
          KeyChord{SDL_SCANCODE_X, true, false});
    CHECK(diagnostics.all().empty());
}

TEST_CASE("a Versus match that the player is out of is not offered again", "[run]") {
    const Scratch scratch;
    const SaveStore saves({scratch.folder});
    Session session(built_in("Meadow"), {.players = 4}, Category::casual);
    give(session, "wave");
    REQUIRE(saves.save_session(session, SaveReason::checkpoint));
    CHECK(saves.find_newest_save());
    while (session.board().lives > 0) session.step();
    REQUIRE_FALSE(session.match().is_over());
    REQUIRE(saves.save_session(session, SaveReason::leaving));
    CHECK_FALSE(saves.find_newest_save());
    CHECK(file_exists(saves.get_replay_path(session)));
}

}  // namespace ww::testing
