#include "game/run/command_run.hpp"
#include "game/run/ghost.hpp"
#include "game/run/save_store.hpp"
#include "game/run/verify.hpp"
#include "game/sim/match_hash.hpp"
#include "game/sim/maze_building.hpp"
#include "tests/support/arenas.hpp"

namespace ww::testing {
namespace {

Session undefended(const SharedStage& stage, RowId hero = 0) {
    Session session(stage, {.hero = hero}, Category::casual);
    CommandRun{}.play(session);
    return session;
}

/// The bot's lives at the end of a level with each hero and three seeds.
std::vector<std::int32_t> lives_kept(const SharedStage& stage, const BotStyle& style = {}) {
    std::vector<std::int32_t> lives(6);
    for (std::uint32_t game = 0; game < lives.size(); ++game)
        lives[game] = bot_game(stage, {.seed = game / 2, .hero = static_cast<RowId>(game % 2)}, style).board().lives;
    return lives;
}

}  // namespace

TEST_CASE("the bot wins all 8 mazes on normal, losing some lives on most", "[bot]") {
    REQUIRE(built_in_stages(Mode::maze).size() == 8);
    int narrow = 0;
    for (const SharedStage& stage : built_in_stages(Mode::maze)) {
        INFO(stage->map->name);
        const Session session = bot_game(stage);
        CHECK(session.match().was_won());
        CHECK(std::ranges::any_of(session.board().towers, [](const Tower& tower) { return tower.level == 2; }));
        narrow += session.board().lives < stage->starting_lives() ? 1 : 0;
        const Session lost = undefended(stage);
        CHECK((lost.match().outcome == Outcome::defeat && lost.board().waves.number() <= 3));
    }
    CHECK(narrow > 4);
}

TEST_CASE("the bot at least doubles the walk on an open map", "[bot]") {
    const SharedStage stage = built_in("Commons");
    CHECK(walk_cost(*stage->maze, *bot_game(stage).board().field) >=
          2 * walk_cost(*stage->maze, *stage->maze->first_field));
}

TEST_CASE("the bot finishes any maze", "[bot]") {
    for_many_seeds(
        25, [](Random& random) { REQUIRE(bot_game(random_maze(random)).match().outcome != Outcome::undecided); });
}

TEST_CASE("the bot wins every Road level with both heroes, with two stars or more but not three everywhere", "[bot]") {
    REQUIRE(built_in_stages(Mode::road).size() == 8);
    int stars = 0;
    for (const SharedStage& stage : built_in_stages(Mode::road)) {
        INFO(stage->map->name);
        for (const std::int32_t lives : lives_kept(stage)) {
            CHECK(lives > 0);
            stars += stars_for(lives, stage->starting_lives());
        }
        CHECK(undefended(stage, 0).match().outcome == Outcome::defeat);
        CHECK(undefended(stage, 1).match().outcome == Outcome::defeat);
    }
    CHECK(stars >= 2 * 8 * 6);
    CHECK(stars < 3 * 8 * 6);
}

TEST_CASE("each Road family is worth building somewhere", "[bot]") {
    BotStyle without{.only_towers = {0, 1, 2, 3}};
    std::erase(without.only_towers, GENERATE(0, 1, 2, 3));
    const auto total = [](const std::vector<std::int32_t>& lives) {
        return std::accumulate(lives.begin(), lives.end(), 0);
    };
    CHECK(std::ranges::any_of(built_in_stages(Mode::road), [&](const SharedStage& stage) {
        return total(lives_kept(stage, without)) < total(lives_kept(stage));
    }));
}

TEST_CASE("a stronger Versus bot beats a weaker one, and every game ends within the hour", "[bot]") {
    const auto [strong, weak] =
        GENERATE(std::pair(Difficulty::hard, Difficulty::normal), std::pair(Difficulty::normal, Difficulty::easy));
    int wins = 0;
    for (const SharedStage& stage : built_in_stages()) {
        for (const bool swapped : {false, true}) {
            const Session session =
                bot_game(stage, {.players = 2, .skills = {swapped ? weak : strong, swapped ? strong : weak}});
            CHECK(session.match().tick < 3600 * ticks_per_second);
            wins += session.match().was_won() != swapped ? 1 : 0;
        }
    }
    CHECK(wins * 100 >= 75 * 24);
}

TEST_CASE("where no tower can hold, Versus bots still send, and do not sell in circles", "[bot]") {
    const Session session = bot_game(stage_of("0,0\n15,0\n15,15\n0,15\n"), {.players = 2});
    CHECK(session.match().tick < 3600 * ticks_per_second);
    std::map<std::pair<BoardId, Cell>, RowId> last_built;
    for (const TimedCommand& timed : session.playthrough().commands()) {
        const Build* build = std::get_if<Build>(&timed.command.action);
        if (build == nullptr) continue;
        const auto [known, is_first] = last_built.emplace(std::pair(timed.command.board, build->cell), build->kind);
        CHECK((is_first || std::exchange(known->second, build->kind) != build->kind));
    }
}

TEST_CASE("in every mode a game goes the same way twice, after a rewind, from a save and as a ghost", "[bot]") {
    const auto [map, players] =
        GENERATE(table<std::string, BoardId>({{"Commons", 1}, {"Outskirts", 1}, {"Meadow", 3}}));
    const MatchOptions options{.seed = 5, .hero = 1, .players = players, .variant = Variant::random};
    Session session = bot_game(built_in(map), options);
    const Match end = session.match();
    CHECK(differences(bot_game(built_in(map), options).match(), end).empty());

    Diagnostics diagnostics;
    const auto replay = decode_replay(encode_replay(Replay::of(session)).value(), "run.wwr", diagnostics);
    REQUIRE(replay);
    CHECK_FALSE(verify(*replay, Playthrough::Keep::commands_only).mismatch);

    session.rewind_to({end.tick / 2, session.playthrough().commands().size()});
    Ghost ghost(*replay);
    ghost.follow(session);
    CHECK(hash_of(ghost.match()) == hash_of(session.match()));

    const Scratch scratch;
    const SaveStore saves({scratch.folder});
    REQUIRE(saves.save_session(session, SaveReason::leaving));
    CHECK(saves.find_save({end.stage->map_hash}).has_value() == (players == 1));
    auto resumed = saves.resume(saves.find_newest_save().value(), diagnostics);
    REQUIRE(resumed);
    CommandRun{}.play(resumed->session);
    CHECK(differences(resumed->session.match(), end).empty());
}

TEST_CASE("advice is the bot's next move, and does not make it", "[bot]") {
    const auto [map, players] =
        GENERATE(table<std::string, BoardId>({{"Meadow", 1}, {"Commons", 1}, {"Outskirts", 1}, {"Meadow", 2}}));
    Session session(built_in(map), {.players = players}, Category::casual);
    const std::optional<Command> advice = session.advice();
    REQUIRE(advice);
    CHECK(session.playthrough().commands().empty());
    CHECK_FALSE(session.log().assisted);
    session.start_bot({});
    session.step();
    CHECK(write_command(session.playthrough().commands().at(0).command, session.match().tables()) ==
          write_command(*advice, session.match().tables()));
    CHECK_FALSE(Session(built_in(map), {}, Category::standard).advice());
}

}  // namespace ww::testing
