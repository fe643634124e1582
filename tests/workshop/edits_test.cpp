#include "game/map/formats/creeptd_script.hpp"
#include "game/workshop/document.hpp"
#include "game/workshop/map_edits.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::string random_edit(Random& random, const Map& map) {
    const auto any_cell = [&] {
        if (map.segments.empty() || random.below(4) == 0)
            return Cell{random.below(map.width() + 2) - 1, random.below(map.height() + 2) - 1};
        return map.segments[random.next() % map.segments.size()].cell;
    };
    const Cell cell = any_cell();
    const bool on = random.below(2) == 0;
    const auto fork =
        std::ranges::find_if(map.segments, [](const Segment& segment) { return segment.next.size() > 1; });
    switch (random.below(11)) {
        case 0: return erase_cell(map, cell);
        case 1: return set_blocked(map, cell, on);
        case 2: return set_underground(map, cell, on);
        case 3: return change_wait(map, cell, on);
        case 4: return toggle_start(map, cell);
        case 5: return make_end(map, cell);
        case 6: return change_start_weight(map, cell, on);
        case 7:
            return fork == map.segments.end()
                       ? map.text
                       : set_fork_weight(map, static_cast<SegmentId>(fork - map.segments.begin()), fork->next.back(),
                                         random.below(4));
        case 8: return draw_route(map, {cell, any_cell()});
        default: return draw_route(map, {cell, any_cell(), any_cell()});
    }
}

}  // namespace

TEST_CASE("a stroke starts, extends, forks or merges, by where it begins and ends", "[workshop]") {
    const auto map = map_of("0,0 start # in\n1,0\n2,0 end\n");
    CHECK(draw_route(*map, {{2, 0}, {3, 0}}) == "0,0 start # in\n1,0\n2,0\n3,0 end\n");
    CHECK(draw_route(*map, {{0, 0}, {1, 1}, {2, 0}}) == "0,0 start goto A,B # in\n1,0 A\n2,0 C end\n\n1,1 B goto C\n");
    CHECK(draw_route(*map, {{1, -1}, {1, 0}}) == "0,0 start # in\n1,0 A\n2,0 end\n\n  1,-1 start goto A\n");
    // Merging here would make a loop, so the route crosses and ends instead.
    CHECK(draw_route(*map, {{2, 0}, {1, 1}, {1, 0}}) == "0,0 start # in\n1,0\n2,0\n1,1\n1,0 end\n");
}

TEST_CASE("erasing cuts a route in two, and keeps the comment", "[workshop]") {
    CHECK(erase_cell(*map_of("0,0 start\n1,0\n2,0 # bend\n3,0\n4,0 end\n"), {2, 0}) ==
          "0,0 start\n1,0 end\n# bend\n3,0 start\n4,0 end\n");
}

TEST_CASE("lines that an edit does not concern stay as they were typed", "[workshop]") {
    const auto map = map_of("@Author  Ada\n0 , 0 START\n1,0   # middle\n\t2,0 END\n");
    CHECK(set_underground(*map, {1, 0}, true) == "@Author  Ada\n0 , 0 START\n  1,0 # middle\n\t2,0 END\n");
    CHECK(set_size(*map, {32, 16}) == "@Author  Ada\n@size 32x16\n0 , 0 START\n1,0   # middle\n\t2,0 END\n");
    CHECK(map_of(set_author(*map, "Bo #1\n5,5"))->author == "Bo #15,5");
    for (const std::string author : {"Ada#1234", "#1", "A # B", "Bo #", "#"})
        CHECK(map_of(set_author(*map, author))->author == author);
}

TEST_CASE("waits and weights go up and down", "[workshop]") {
    const auto map = map_of("0,0 start goto A,B\n1,0 A end\n0,1 B end\n");
    CHECK(set_fork_weight(*map, 0, 2, 3) == "0,0 start goto A,B,B,B\n1,0 A end\n0,1 B end\n");
    const auto waiting = map_of(change_wait(*map, {1, 0}, true));
    CHECK(waiting->text == "0,0 start goto A,B\n1,0 A\n1,0 end\n0,1 B end\n");
    CHECK(change_wait(*waiting, {1, 0}, false) == map->text);
    const auto doubled = map_of(change_start_weight(*map, {0, 0}, true));
    CHECK(std::ranges::count_if(doubled->segments, &Segment::start) == 2);
    CHECK(change_start_weight(*doubled, {0, 0}, false) == map->text);
}

TEST_CASE("random edits keep a map valid and its comments, and undo and redo retrace them", "[workshop]") {
    for_many_seeds(120, [](Random& random) {
        const std::string original = strict_text(*map_of(random_map_text(random)));
        Document document({original, {}, nullptr}, stock().tables);
        std::vector<std::string> texts{original};
        for (int edit = 0; edit < 25 && !document.map()->segments.empty(); ++edit) {
            document.change_text("edit", random_edit(random, *document.map()));
            document.end_step();
            const std::string& text = document.source().text;
            INFO(texts.back() << "became\n" << text);
            REQUIRE((!document.diagnostics().has_errors() || document.map()->segments.empty()));
            if (text != texts.back()) texts.push_back(text);
        }
        for (std::size_t at = 0; (at = original.find("# note", at)) != std::string::npos; ++at)
            REQUIRE(texts.back().find(original.substr(at, original.find('\n', at) - at)) != std::string::npos);
        for (std::size_t back = texts.size() - 1; back-- > 0;) {
            document.undo();
            REQUIRE(document.source().text == texts[back]);
        }
        REQUIRE(document.undo_name().empty());
        REQUIRE(content_hash(*document.map()) == content_hash(*map_of(original)));
        for (std::size_t forth = 1; forth < texts.size(); ++forth) document.redo();
        REQUIRE(document.source().text == texts.back());
    });
}

TEST_CASE("the tools never fail on a text with errors", "[workshop]") {
    for_many_seeds(100, [](Random& random) {
        std::string text = random_map_text(random);
        for (int typo = 0; typo < 6; ++typo) text[random.next() % text.size()] = "l01 ,\n"[random.below(6)];
        Document document({text, {}, nullptr}, stock().tables);
        for (int edit = 0; edit < 10; ++edit) document.change_text("edit", random_edit(random, *document.map()));
        document.undo();
        REQUIRE(document.source().text == text);
    });
}

TEST_CASE("changes of one name are one step until it is ended, options included", "[workshop]") {
    Document document({"0,0\n0,1\n", {}, nullptr}, stock().tables);
    document.change_text("typing", "0,0\n0,1\n0");
    document.change_text("typing", "0,0\n0,1\n0,2");
    document.change_options("theme", {.theme = Theme::snow});
    CHECK(document.undo_name() == "theme");
    document.undo();
    CHECK(document.map()->options.theme == Theme::meadow);
    document.undo();
    CHECK(document.source().text == "0,0\n0,1\n");
    CHECK(document.redo_name() == "typing");
}

}  // namespace ww::testing
