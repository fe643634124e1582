#include "game/map/formats/creeptd.hpp"

#include <fmt/core.h>

#include <set>

#include "game/map/formats/creeptd_script.hpp"
#include "game/sim/match_hash.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// Like `error 3 map.loop`, a line each.
std::string faults_of(const std::string& text) {
    Diagnostics diagnostics;
    read_creeptd(text, "test.map", diagnostics);
    std::string lines;
    for (const Diagnostic& note : diagnostics.all())
        lines += fmt::format("{}{} {} {}", lines.empty() ? "" : "\n",
                             note.severity == Severity::error ? "error" : "warning", note.where.line, note.message.key);
    return lines;
}

}  // namespace

TEST_CASE("a simple map runs from its first line to its last", "[map]") {
    const auto map = map_of("# title\n0,0\n0,1 # note\n\n4;4\n  0,2\n0,3");
    REQUIRE(map->segments.size() == 4);
    CHECK((map->segments.front().start && map->segments.back().end && map->segments[2].underground));
    CHECK(map->segments[1].next == std::vector<SegmentId>{2});
    CHECK(map->can_build_on({0, 2}));
    CHECK(map->free_cells().size() == 256 - 3 - 1);
}

TEST_CASE("these are errors with or without @strict", "[map]") {
    const auto [text, fault] = GENERATE(table<std::string, std::string>({
        {"0,0\n0,1 A\n0,2 goto A,B\n0,3 B\n", "error 3 map.loop"},
        {"0,0\n0,1 goto X\n0,2\n", "error 2 map.unknown_label"},
        {"0,0 A\n0,1 A\n", "error 2 map.repeated_label"},
        {"0,0 goto ab,AB,Ab\n0,1 AB\n0,2 Ab\n", "error 1 map.label_case"},
        {"0,0\n16,0\n", "error 2 map.off_map"},
        {" -2,0\n0,0\n", "error 1 map.tunnel_off_map"},
        {"0,0 A\n0,1 end goto A\n", "error 2 map.end_with_goto"},
        {"0,0\n0,1 start\n", "error 2 map.start_with_end"},
        {"0,0\n0,1 goto\n0,2 start\n0,3\n", "error 2 map.goto_without_label"},
        {"@size 16x20\n0,0\n0,1\n", "error 1 map.bad_size"},
        {"@size 16x16\n0,0\n0,1\n@size 32x32\n", "error 4 map.two_sizes"},
        {"5,5\n", "error 1 map.too_few_segments"},
        {std::string("\xFF\xFE"
                     "0\0,\0"
                     "0\0",
                     8),
         "error 0 input.utf16"},
    }));
    CHECK(faults_of(text) == fault);
}

TEST_CASE("these pass or warn without @strict, and are errors with it", "[map]") {
    const auto [line, lenient] = GENERATE(table<std::string, std::string>({{"hello", "warning 3 map.unreadable"},
                                                                           {"1,1 A start", "warning 3 map.word_order"},
                                                                           {"16;0", "warning 3 map.blocked_off_map"},
                                                                           {"1 , 1", ""},
                                                                           {"1,1 START", ""},
                                                                           {"1,1 goto z", ""},
                                                                           {"map.jpg", ""},
                                                                           {"SET_ALPHA_BACKGROUND_COLOR:OFF", ""}}));
    const std::string text = "@size 16x16\n0,0 start\n" + line + "\n2,2 Z end\n";
    CHECK(faults_of(text) == lenient);
    CHECK(faults_of(text + "@strict\n").starts_with("error 3 "));
}

TEST_CASE("every fault is reported, in the order of the lines", "[map]") {
    CHECK(faults_of("0,0\n0,99\nwhat\n0,1 goto X\n") ==
          "error 2 map.off_map\nwarning 3 map.unreadable\nerror 4 map.unknown_label");
    CHECK(faults_of(" 0,0\n 0,1\n") == "warning 1 map.all_underground");
    CHECK(faults_of("0,0\n0,1 end\n5,5\n") == "warning 3 map.unreachable");
}

TEST_CASE("the longest map and 2^40 routes load, and one segment more is refused", "[map]") {
    CHECK(stage_of(repeated("3,3\n", 100'000))->routes.longest_route == 99'999);
    CHECK(faults_of(repeated("3,3\n", 100'001)) == "error 100001 map.too_many_segments");
    std::string forks;
    for (int fork = 0; fork < 40; ++fork) forks += fmt::format("1,1 J{0} goto A{0},J{1}\n2,1 A{0}\n", fork, fork + 1);
    const SharedStage stage = stage_of(forks + "3,1 J40\n");
    CHECK(stage->routes.shortest_route == 40);
    CHECK(stage->routes.longest_route == 80);
}

TEST_CASE("the content hash follows routes, free cells and rules, not names or comments", "[map]") {
    const Hash plain = content_hash(*map_of("0,0\n0,1\n"));
    CHECK(content_hash(
              *map_of("@author Ada\n0,0 start X # hi\r\n0,1 end\n", {.name = "Other", .theme = Theme::snow})) == plain);
    CHECK(content_hash(*map_of("0,0\n 0,1\n")) != plain);
    CHECK(content_hash(*map_of("0,0\n0,1\n5;5\n")) != plain);
    CHECK(content_hash(*map_of("0,0\n0,1\n", {.gold = 5})) != plain);
}

TEST_CASE("strict text has the same routes, free cells, comments and matches, and no warnings", "[map]") {
    for_many_seeds(150, [](Random& random) {
        const SharedStage loose = stage_of(random_map_text(random));
        const std::string text = strict_text(*loose->map);
        INFO(text);
        REQUIRE(text.find("@strict\n") != std::string::npos);
        REQUIRE(faults_of(text).empty());
        for (std::size_t at = 0; (at = loose->map->text.find("# note", at)) != std::string::npos; ++at)
            REQUIRE(text.find(loose->map->text.substr(at, loose->map->text.find('\n', at) - at)) != std::string::npos);
        const SharedStage strict = stage_of(text);
        REQUIRE(strict->map_hash == loose->map_hash);
        REQUIRE(strict->map->free_cells() == loose->map->free_cells());
        std::array matches{Match(loose, {}), Match(strict, {})};
        for (Match& match : matches) {
            give(match, "wave");
            run_for(match, match.tables().rules.call_delay);
            give(match, "wave");
            run_for(match, 150);
        }
        REQUIRE(differences(matches[0], matches[1]).empty());
    });
}

TEST_CASE("the built-in maps use every size, several themes and every feature", "[map]") {
    std::set<Cell> sizes;
    std::set<Theme> themes;
    std::set<std::string> features;
    for (const SharedStage& stage : built_in_stages()) {
        sizes.insert({stage->map->width(), stage->map->height()});
        themes.insert(stage->map->options.theme);
        if (stage->routes.fork_count > 0) features.insert("fork");
        if (stage->routes.starts.size() > 1) features.insert("starts");
        if (std::ranges::count_if(stage->map->segments, &Segment::end) > 1) features.insert("ends");
        for (const Leg& leg : stage->routes.legs) {
            if (leg.from_underground && leg.to_underground) features.insert("tunnel");
            if (leg.heading == Cell{}) features.insert("wait");
            if (std::abs(leg.heading.x) + std::abs(leg.heading.y) > 2) features.insert("dash");
        }
    }
    CHECK(built_in_stages().size() == 12);
    CHECK(sizes.size() == 4);
    CHECK(themes.size() >= 3);
    CHECK(features == std::set<std::string>{"dash", "ends", "fork", "starts", "tunnel", "wait"});
}

}  // namespace ww::testing
