#include "game/workshop/ratings.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

Report report_on(const SharedStage& stage, std::int32_t games, unsigned threads) {
    const ReportJob job(stage, Difficulty::normal, games, threads);
    while (!job.progress().wait_briefly()) {
    }
    return job.result();
}

}  // namespace

TEST_CASE("a report does not depend on the number of threads, and its games differ", "[workshop]") {
    const Report report = report_on(built_in("Meadow"), 100, 1);
    CHECK(report_on(built_in("Meadow"), 100, 3) == report);
    CHECK(report.distinct_games >= 90);
    for (const Cell cell : report.best_cells(10)) CHECK(built_in("Meadow")->map->can_build_on(cell));
}

TEST_CASE("a map on which no creep can be hit is reported as lost", "[workshop]") {
    const Report report = report_on(stage_of(" 0,0\n 1,0\n", with_waves({{"titan", 7}, {"mite", 1}})), 5, 2);
    CHECK(report.wins == 0);
    CHECK(report.leaks_by_wave == std::vector<std::int64_t>{35, 0});
    CHECK(std::ranges::max(report.deaths.values()) == 0);
    CHECK(report.rating.with_scaling > 100);
}

TEST_CASE("the stored ratings are those that the bot gives; tests/refresh.py writes them again", "[workshop]") {
    const Mode mode = GENERATE(Mode::classic, Mode::maze, Mode::road);
    const std::vector<RatedMap> stored = built_in_ratings(stock(), mode);
    REQUIRE(stored.size() == built_in_stages(mode).size());
    for (const RatedMap& map : stored) {
        INFO(map.name);
        CHECK(report_on(built_in(map.name), 1, 0).rating == map.rating);
    }
}

}  // namespace ww::testing
