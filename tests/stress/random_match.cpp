#include "tests/stress/random_match.hpp"

#include <fmt/format.h>
#include "engine/core/text.hpp"
#include "game/run/verify.hpp"
#include "tests/stress/stressed_game.hpp"
#include "tests/support/random_command.hpp"

namespace ww::testing {
namespace {

/// Random players can keep Versus or endless play going for ever.
constexpr Ticks longest_match = 72'000;

MatchOptions random_options(Random& random, bool versus) {
    const auto any_difficulty = [&] { return static_cast<Difficulty>(random.below(3)); };
    MatchOptions options{.difficulty = any_difficulty(), .seed = static_cast<std::uint32_t>(random.next())};
    options.hero = static_cast<RowId>(random.below(2));
    options.test_play = !versus && random.below(6) == 0;
    options.skipped_waves = random.below(30);
    if (!versus) return options;
    options.players = static_cast<BoardId>(2 + random.below(3));
    options.variant = static_cast<Variant>(random.below(4));
    std::ranges::generate(options.skills, any_difficulty);
    return options;
}

void expect_invariants(const Match& match) {
    for (const Board& board : match.boards) {
        expect(board.gold >= 0, "gold is never negative");
        expect(board.lives >= 0 && board.lives <= match.starting_lives(), "lives stay within their range");
        std::int64_t creeps = 0;
        board.creeps.for_each([&](const Creep& /*creep*/, PlaceId /*place*/) { ++creeps; });
        expect(creeps >= board.creeps.alive, "every living creep is somewhere");
    }
}

}  // namespace

std::string play_random_match(std::uint64_t seed) {
    Random random{seed};
    // Versus takes ten times as long as the others.
    const bool versus = seed % 10 == 9;
    const auto mode = versus ? Mode::classic : static_cast<Mode>(seed % mode_names.size());
    const std::vector<SharedStage>& stages = stages_under_stress(mode);
    const SharedStage& stage = stages[random.next() % stages.size()];
    Session session(stage, random_options(random, versus), Category::casual);
    const bool bot_plays = random.below(3) == 0;
    const bool meddles = !bot_plays || random.below(2) == 0;
    if (bot_plays) session.start_bot({static_cast<Tempo>(random.below(3)), {}});

    for (Ticks steps = 0; !session.match().is_over() && steps < longest_match; ++steps) {
        if (meddles && random.below(bot_plays ? 400 : 10) == 0) session.submit(random_command(random, session.match()));
        if (meddles && random.below(5000) == 0)
            session.rewind_to(
                {std::max(0, session.match().tick - random.below(500)), session.playthrough().commands().size()});
        if (steps == 1000) session.submit({CallWave{}});
        if (steps % 500 == 0) expect_invariants(session.match());
        session.step();
        session.events().clear();
    }

    Diagnostics diagnostics;
    const auto replay = decode_replay(encode_replay(Replay::of(session)).value(), "random.wwr", diagnostics);
    expect(replay && !verify(*replay, Playthrough::Keep::commands_only).mismatch, "a match verifies from its replay");
    return fmt::format("{} {} {} {} ticks", versus ? "versus" : name_in(mode_names, mode),
                       bot_plays ? (meddles ? "both" : "bot") : "random",
                       name_in(outcome_names, session.match().outcome), session.match().tick);
}

}  // namespace ww::testing
