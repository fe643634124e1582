#include "engine/io/zip.hpp"
#include "game/run/command_run.hpp"
#include "game/run/verify.hpp"
#include "game/sim/match_hash.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

Replay through_a_file(const Replay& replay) {
    Diagnostics diagnostics;
    return decode_replay(encode_replay(replay).value(), "test.wwr", diagnostics).value();
}

Message mismatch_of(const Replay& replay) {
    return verify(through_a_file(replay), Playthrough::Keep::commands_only).mismatch.value_or(Message{});
}

}  // namespace

TEST_CASE("every replay in tests/replays verifies", "[run]") {
    int count = 0;
    for (const Path& file : list_files(Path(WAVEWARD_SOURCE_FOLDER) / "tests" / "replays")) {
        if (file.extension() != replay_ending) continue;
        INFO(file);
        Diagnostics diagnostics;
        CHECK_FALSE(verify(read_replay(file, diagnostics).value(), Playthrough::Keep::commands_only).mismatch);
        ++count;
    }
    CHECK(count >= 20);
}

TEST_CASE("a match saved and reloaded on every tick goes as an unbroken one does", "[run]") {
    for_many_seeds(4, [](Random& random) {
        MapOptions options;
        options.gold = 30'000;
        Session unbroken(stage_of(random_map_text(random), options), {.test_play = true}, Category::casual);
        Session reloaded = unbroken;
        for (int tick = 0; tick < 420; ++tick) {
            while (random.below(6) == 0) {
                const Command command = random_command(random, unbroken.match());
                REQUIRE(unbroken.submit(command) == reloaded.submit(command));
            }
            const Replay save = through_a_file(Replay::of(reloaded));
            Verified loaded = verify(save, Playthrough::Keep::commands_only);
            REQUIRE_FALSE(loaded.mismatch);
            reloaded = Session(std::move(loaded.playthrough), save.log);
            unbroken.step();
            reloaded.step();
            REQUIRE(differences(unbroken.match(), reloaded.match()).empty());
        }
    });
}

TEST_CASE("a replay that was rewound and played on differently verifies", "[run]") {
    for_many_seeds(20, [](Random& random) {
        Session session(stage_of(random_map_text(random)), {.sandbox = true}, Category::casual);
        for (int round = 0; round < 1500; ++round) {
            session.begin_action();
            if (random.below(10) == 0) session.submit(random_command(random, session.match()));
            if (random.below(300) == 0) session.seek(random.below(session.match().tick + 1));
            if (random.below(300) == 0) session.undo();
            session.step();
        }
        REQUIRE(mismatch_of(Replay::of(session)).key.empty());
    });
}

TEST_CASE("a false claim is refused with its reason", "[run]") {
    static const Replay honest = Replay::of(bot_game(built_in("Firewalk")));
    Replay replay = honest;
    REQUIRE(mismatch_of(replay).key.empty());
    SECTION("a command is moved") {
        const auto moved = std::ranges::find_if(replay.commands, [](const TimedCommand& timed) {
            return timed.tick > 1000 && std::holds_alternative<Build>(timed.command.action);
        });
        std::get<Build>(moved->command.action).cell = {0, 0};
        CHECK(mismatch_of(replay).arguments.at(0) == std::to_string(moved->tick / 200 * 200));
    }
    SECTION("a hash is changed") {
        ++replay.hashes[7];
        CHECK(mismatch_of(replay) == Message("verify.interval", 1200, 1400));
    }
    SECTION("the start is changed") {
        replay.options.difficulty = Difficulty::easy;
        CHECK(mismatch_of(replay).key == "verify.start");
    }
    SECTION("a split is changed") {
        --replay.result.splits[4];
        CHECK(mismatch_of(replay) == Message("verify.split", 5));
    }
    SECTION("the time is changed") {
        --replay.result.game_time;
        CHECK(mismatch_of(replay).key == "verify.result");
    }
    SECTION("it claims endless ticks") {
        replay.result.ticks = tick_limit;
        CHECK(mismatch_of(replay).key == "verify.hash_count");
    }
    SECTION("it claims a ranked category with another seed") {
        replay.log.category = Category::game_time;
        replay.log.assisted = false;
        CHECK(mismatch_of(replay).key == "verify.seed");
    }
    SECTION("it was played under other rules, and still shows its result") {
        ++replay.rules;
        CHECK(mismatch_of(replay).key == "verify.other_rules");
        CHECK(through_a_file(replay).result == honest.result);
    }
}

TEST_CASE("a speed that the category forbids is refused", "[run]") {
    Session session(built_in("Meadow"), {}, Category::real_time);
    give(session, "wave");
    session.set_speed(3200);
    Replay replay = Replay::of(session);
    CHECK(mismatch_of(replay).key.empty());
    replay.log.category = Category::standard;
    CHECK(mismatch_of(replay).key == "verify.pace");
}

TEST_CASE("a replay that is cut short or damaged never passes for another match", "[run]") {
    const Replay replay = Replay::of(bot_game(stage_of(straight_road(), with_waves({{"mite", 2}}))));
    const std::string bytes = encode_replay(replay).value();
    CHECK(bytes.size() < 8000);
    for_many_seeds(200, [&](Random& random) {
        Diagnostics diagnostics;
        REQUIRE_FALSE(decode_replay(bytes.substr(0, random.next() % bytes.size()), "cut.wwr", diagnostics));
        REQUIRE(diagnostics.has_errors());
        std::string damaged = bytes;
        char& byte = damaged[random.next() % bytes.size()];
        byte = static_cast<char>(byte ^ (1 + random.below(127)));
        if (const auto read = decode_replay(damaged, "damaged.wwr", diagnostics))
            REQUIRE(read->result == replay.result);
    });
}

TEST_CASE("a replay goes to a command file and back", "[run]") {
    const Replay replay = Replay::of(bot_game(built_in("Frost Knot"), {.difficulty = Difficulty::hard, .seed = 3}));
    Diagnostics diagnostics;
    Session session(replay.stage, replay.options, Category::casual);
    CommandRun{
        .commands = read_command_file(export_commands(replay, "a\nb.wwr"), "", *replay.stage->tables, diagnostics),
        .has_command_file = true}
        .play(session);
    CHECK(diagnostics.all().empty());
    CHECK(summarise(session.match()) == replay.result);
}

TEST_CASE("a command file is read as people type it, and each bad line is named", "[run]") {
    Diagnostics diagnostics;
    const auto commands = read_command_file("\xEF\xBB\xBF# plan\r\n 40\tSELL 5 5\r\n0 Build 5  5 BASIC # first\r\n",
                                            "plan.txt", *classic_tables(), diagnostics);
    CHECK(write_command_file(commands, *classic_tables()) == "0 build 5 5 basic\n40 sell 5 5\n");
    read_command_file("wave\n0 bild 1 1 basic\n0 build 1 1\n0 build 1 1 cannon\n0 sell 1 1 1\n-1 wave\n0 wave\n",
                      "plan.txt", *classic_tables(), diagnostics);
    std::vector<int> lines;
    for (const Diagnostic& note : diagnostics.all()) lines.push_back(note.where.line);
    CHECK(lines == std::vector{1, 2, 3, 4, 5, 6});
}

TEST_CASE("taking over a replay keeps its past, and earns no medal", "[run]") {
    Session played(built_in("Meadow"), {}, Category::game_time);
    give(played, "build 4 4 basic; wave");
    for (int tick = 0; tick < 600; ++tick) played.step();
    const Replay replay = Replay::of(played);
    Session session = Session::watch(verify(replay, Playthrough::Keep::history).playthrough, replay.log);
    session.seek(300);
    CHECK(session.submit({CallWave{}}) == Message("refused.watching"));
    session.take_over();
    give(session, "wave");
    CHECK(session.playthrough().present().tick == 300);
    CHECK((session.log().category == Category::casual && session.log().assisted && session.log().id != replay.log.id));
}

}  // namespace ww::testing
