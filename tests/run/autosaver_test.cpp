#include "game/run/autosaver.hpp"

#include "game/run/command_run.hpp"
#include "game/sim/match_hash.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// A session with its autosaver, as one running copy of the game has them. The timer never fires.
struct RunningGame {
    Session session;
    Autosaver autosaver;

    RunningGame(const SaveStore& store, Session first_session)
        : session(std::move(first_session)), autosaver(store, session, 1e9) {}

    void update() { REQUIRE(autosaver.update(session)); }
    void flush() { REQUIRE(autosaver.flush(session)); }
};

struct UserDirectory {
    Scratch scratch;
    UserFolders directories{scratch.folder};
    SaveStore store{directories};

    RunningGame start(Category category = Category::casual) const {
        return {store, Session(built_in("Meadow"), {}, category)};
    }
    RunningGame resume(const Path& save) const {
        Diagnostics diagnostics;
        return {store, store.resume(save, diagnostics).value().session};
    }
    RunningGame resume_newest() const { return resume(store.find_newest_save().value()); }
    std::multiset<std::size_t> count_towers_by_save() const {
        std::multiset<std::size_t> counts;
        for (const Path& save : list_files(directories.saves()))
            counts.insert(resume(save).session.board().towers.size());
        return counts;
    }
    void store_one_tower() const {
        RunningGame game = start();
        give(game.session, "build 4 4 basic");
        game.flush();
    }
};

using TowerCounts = std::multiset<std::size_t>;

}  // namespace

TEST_CASE("the save follows an undo, a restart, and taking the restart back", "[run]") {
    const UserDirectory user;
    RunningGame game = user.start();
    give(game.session, "build 4 4 basic");
    game.flush();
    SECTION("undo") {
        REQUIRE(game.session.undo());
        game.flush();
        CHECK(user.count_towers_by_save() == TowerCounts{0});
        give(game.session, "build 4 5 basic");
        game.flush();
        CHECK(user.resume_newest().session.board().towers.at(0).cell == Cell{4, 5});
    }
    SECTION("restart") {
        Session before_restart = std::exchange(game.session, user.start().session);
        game.update();
        CHECK(user.count_towers_by_save() == TowerCounts{0});
        CHECK(file_exists(user.store.get_replay_path(before_restart)));
        game.session = std::move(before_restart);
        game.update();
        CHECK(user.count_towers_by_save() == TowerCounts{1});
    }
}

TEST_CASE("a new match replaces the map's save with its first move, and not before", "[run]") {
    const UserDirectory user;
    user.store_one_tower();
    RunningGame game = user.start();
    game.flush();
    CHECK(user.count_towers_by_save() == TowerCounts{1});
    give(game.session, "build 4 4 basic; build 4 5 basic");
    game.update();
    CHECK(user.count_towers_by_save() == TowerCounts{2});
    CHECK(list_files(user.directories.replays()).size() == 1);
}

TEST_CASE("pausing saves the exact tick, and unpausing ends a ranked run's claim to it", "[run]") {
    const UserDirectory user;
    RunningGame game = user.start(Category::game_time);
    give(game.session, "build 4 4 basic; wave");
    game.update();
    CommandRun{.ticks = 123}.play(game.session);
    game.session.set_paused(true);
    game.update();
    CHECK(hash_of(user.resume_newest().session.match()) == hash_of(game.session.match()));
    CHECK(user.resume_newest().session.log().category == Category::game_time);
    game.session.set_paused(false);
    game.update();
    CHECK(user.resume_newest().session.log().category == Category::casual);
}

TEST_CASE("continuing a save and leaving it again writes nothing", "[run]") {
    const UserDirectory user;
    user.store_one_tower();
    RunningGame idle = user.resume_newest();
    RunningGame active = user.resume_newest();
    give(active.session, "build 4 5 basic");
    active.flush();
    idle.update();
    idle.flush();
    CHECK(user.count_towers_by_save() == TowerCounts{2});
}

TEST_CASE("two copies that move in one continued save keep both matches", "[run]") {
    const UserDirectory user;
    user.store_one_tower();
    RunningGame first = user.resume_newest();
    RunningGame second = user.resume_newest();
    give(first.session, "build 4 5 basic");
    give(second.session, "build 0 0 basic; build 1 0 basic");
    for (RunningGame* game : {&first, &second, &first}) game->flush();
    CHECK(user.count_towers_by_save() == TowerCounts{2, 3});
    CHECK((second.autosaver.take_fork_event() && !first.autosaver.take_fork_event()));
}

TEST_CASE("two copies that start matches on one map keep both saves", "[run]") {
    const UserDirectory user;
    const bool has_seen_first_save = GENERATE(false, true);
    RunningGame first = user.start();
    give(first.session, "build 4 4 basic");
    if (has_seen_first_save) first.flush();
    RunningGame second = user.start();
    first.flush();
    give(second.session, "build 4 4 basic; build 4 5 basic");
    for (RunningGame* game : {&second, &first, &second}) game->flush();
    CHECK(user.count_towers_by_save() == TowerCounts{1, 2});
}

TEST_CASE("an idle copy does not bring back a match that another has finished", "[run]") {
    const UserDirectory user;
    user.store_one_tower();
    RunningGame idle = user.resume_newest();
    RunningGame active = user.resume_newest();
    CommandRun{}.play(active.session);
    active.update();
    idle.flush();
    CHECK_FALSE(user.store.find_newest_save());
}

}  // namespace ww::testing
