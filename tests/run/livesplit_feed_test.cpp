#include "engine/core/text.hpp"
#include "game/run/livesplit.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

constexpr std::size_t segment_count = 5;

/// Keeps attempts, best segments and the personal best as LiveSplit's timer does.
class MockLiveSplit final : public LineLink {
public:
    struct Times {
        std::int64_t real_ms = 0;
        std::int64_t game_ms = 0;
    };

    State link_state = State::connected;
    int connection = 1;
    /// The test advances this clock.
    std::int64_t now_ms = 0;
    std::size_t line_count = 0;
    int attempt_count = 0;
    std::array<std::optional<Times>, segment_count> best_segments;
    std::optional<Times> personal_best;

    State state() const override { return link_state; }
    int connection_number() const override { return connection; }

    void send(std::string line) override {
        ++line_count;
        if (line == "reset") {
            store_attempt();
        } else if (line == "starttimer" && !start_ms_) {
            start_ms_ = now_ms;
            ++attempt_count;
        } else if (line.starts_with("setgametime ")) {
            const auto read_number = [&](std::size_t offset, std::size_t length) {
                return parse_integer(line.substr(offset, length)).value();
            };
            game_ms_ =
                ((read_number(12, 2) * 60 + read_number(15, 2)) * 60 + read_number(18, 2)) * 1000 + read_number(21, 3);
        } else if (line == "split" && start_ms_ && splits_.size() < segment_count) {
            splits_.emplace_back(Times{now_ms - *start_ms_, game_ms_});
        } else if (line == "skipsplit" && start_ms_ && splits_.size() + 1 < segment_count) {
            splits_.emplace_back();
        }
    }

private:
    /// A segment runs from the last split that was not skipped.
    void store_attempt() {
        Times previous;
        for (std::size_t index = 0; index < splits_.size(); ++index) {
            if (!splits_[index]) continue;
            const Times segment{splits_[index]->real_ms - previous.real_ms, splits_[index]->game_ms - previous.game_ms};
            const Times best = best_segments[index].value_or(segment);
            best_segments[index] =
                Times{std::min(best.real_ms, segment.real_ms), std::min(best.game_ms, segment.game_ms)};
            previous = *splits_[index];
        }
        if (splits_.size() == segment_count && (!personal_best || previous.game_ms < personal_best->game_ms))
            personal_best = previous;
        splits_.clear();
        start_ms_.reset();
    }

    std::optional<std::int64_t> start_ms_;
    std::int64_t game_ms_ = 0;
    std::vector<std::optional<Times>> splits_;
};

struct LinkedRun {
    MockLiveSplit livesplit;
    LiveSplitFeed feed;
    Session session;

    explicit LinkedRun(Category category)
        : session(stage_of(straight_road(),
                           [] {
                               MapOptions options =
                                   with_waves({{"mite", 2}, {"mite", 2}, {"mite", 2}, {"mite", 2}, {"mite", 2}});
                               options.gold = 20'000;
                               return options;
                           }()),
                  {}, category) {
        feed.update(session, livesplit, 0);
        give(session, "build 1 1 ultimate; wave");
        feed.update(session, livesplit, 0);
    }

    /// One tick of real time at 1x for each tick of game time.
    void play_until(Ticks tick) {
        while (session.match().tick < tick && !session.match().is_over()) {
            session.step();
            livesplit.now_ms += milliseconds_of(1);
            feed.update(session, livesplit, 1.0 / ticks_per_second);
        }
    }
    std::int64_t get_true_segment_ms(std::size_t index) const {
        const std::vector<Ticks> splits = splits_of(session.match());
        return milliseconds_of(splits.at(index) - (index > 0 ? splits[index - 1] : 0));
    }
};

}  // namespace

TEST_CASE("a ranked run is one LiveSplit attempt with its true segments", "[run]") {
    LinkedRun run(GENERATE(Category::game_time, Category::real_time, Category::standard));
    run.play_until(tick_limit);
    run.livesplit.send("reset");
    CHECK(run.livesplit.attempt_count == 1);
    CHECK(run.livesplit.personal_best.value().game_ms == milliseconds_of(game_time_of(run.session.match())));
    for (std::size_t index = 0; index < segment_count; ++index) {
        CHECK(run.livesplit.best_segments[index].value().game_ms == run.get_true_segment_ms(index));
        CHECK(run.livesplit.best_segments[index].value().real_ms == run.get_true_segment_ms(index));
    }
}

TEST_CASE("casual play, rewinding and the bot send nothing to LiveSplit", "[run]") {
    LinkedRun run(Category::casual);
    run.play_until(700);
    for (int step_count = 0; step_count < 5; ++step_count) {
        run.session.seek(run.session.match().tick - 1);
        run.feed.update(run.session, run.livesplit, 1);
    }
    run.session.start_bot({});
    run.play_until(tick_limit);
    CHECK(run.livesplit.line_count == 0);
}

TEST_CASE("whenever the connection drops and returns, no stored time is better than the true one", "[run]") {
    for_many_seeds(60, [](Random& random) {
        const Category category = random.below(2) == 0 ? Category::game_time : Category::real_time;
        LinkedRun run(category);
        for (int outage_count = 0; outage_count < 2; ++outage_count) {
            run.play_until(run.session.match().tick + random.below(300));
            run.livesplit.link_state = LineLink::State::connecting;
            run.play_until(run.session.match().tick + random.below(500));
            run.livesplit.link_state = LineLink::State::connected;
            ++run.livesplit.connection;
        }
        run.play_until(tick_limit);
        run.livesplit.send("reset");
        for (std::size_t index = 0; index < segment_count; ++index)
            if (const auto best = run.livesplit.best_segments[index])
                REQUIRE(std::min(best->real_ms, best->game_ms) >= run.get_true_segment_ms(index));
        if (const auto best = run.livesplit.personal_best)
            REQUIRE((category == Category::real_time ? best->real_ms : best->game_ms) ==
                    milliseconds_of(game_time_of(run.session.match())));
    });
}

}  // namespace ww::testing
