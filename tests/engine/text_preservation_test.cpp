#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/core/line_endings.hpp"
#include "engine/io/json_patch.hpp"
#include "engine/io/json_syntax.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

using nlohmann::ordered_json;

// NOLINTBEGIN(misc-no-recursion): `depth` and the generated values bound it
Json generate_json(Random& random, int depth) {
    const int kind = depth == 0 ? 3 : random.below(depth < 3 ? 4 : 2);
    if (kind < 2) return kind == 0 ? Json(random.below(3)) : Json(random.below(2) == 0 ? "a // \" ]" : "/* b");
    Json container = kind == 2 ? Json::list() : Json::object();
    for (const char* key : {"a", "b", "c", "d"})
        if (random.below(3) > 0)
            kind == 2 ? container.push(generate_json(random, depth + 1))
                      : container.set(key, generate_json(random, depth + 1));
    return container;
}

/// Puts random trivia between all tokens. Every comment has a number of its own.
std::string format_with_trivia(const ordered_json& value, Random& random, int& comment_count) {
    const auto generate_trivia = [&]() -> std::string {
        switch (random.below(7)) {
            case 0: return fmt::format(" // {} \"[,\n", ++comment_count);
            case 1: return fmt::format("/* {} }}, */", ++comment_count);
            case 2: return "\n  ";
            case 3: return " ";
            default: return "";
        }
    };
    std::string text = generate_trivia();
    if (!value.is_structured()) return text + value.dump() + generate_trivia();
    text += value.is_object() ? "{" : "[";
    const char* comma = "";
    for (const auto& item : value.items()) {
        text += std::exchange(comma, ",");
        if (value.is_object()) text += generate_trivia() + '"' + item.key() + '"' + generate_trivia() + ':';
        text += format_with_trivia(item.value(), random, comment_count);
    }
    return text + generate_trivia() + (value.is_object() ? "}" : "]") + generate_trivia();
}
// NOLINTEND(misc-no-recursion)

std::multiset<std::string_view> collect_comments(std::string_view text) {
    const std::vector<std::string_view> comments = find_json_comments(text);
    return {comments.begin(), comments.end()};
}

}  // namespace

TEST_CASE("a patched JSON text has the new value and every comment", "[engine]") {
    for_many_seeds(2000, [](Random& random) {
        const Json before = generate_json(random, 0);
        const Json after = generate_json(random, 0);
        int comment_count = 0;
        const std::string text = format_with_trivia(before.tree(), random, comment_count);
        REQUIRE(patch_json_text(text, before, before) == text);
        const std::string patched = patch_json_text(text, before, after);
        INFO(text << "\nbecame\n" << patched);
        REQUIRE(nlohmann::json::parse(patched, nullptr, false, true) == nlohmann::json::parse(after.line()));
        REQUIRE(std::ssize(collect_comments(patched)) == comment_count);
        REQUIRE(collect_comments(patched) == collect_comments(text));
    });
}

TEST_CASE("a JSON patch touches only the fields that differ, and indents new ones like their neighbours", "[engine]") {
    const auto make_rows = [](std::initializer_list<const char*> rows) { return Json::list_of(rows); };
    const std::string text =
        "// top\n{\n\t\"mine\": 1.50, // unknown\n\t\"gold\": 5, // cheap\n\t\"rows\": [\n\t\t\"a\", // "
        "first\n\t\t\"b\" // last\n\t]\n}";
    const Json before = Json::object({{"theme", "snow"}, {"gold", 5}, {"rows", make_rows({"a", "b"})}});
    const Json after =
        Json::object({{"theme", "snow"}, {"gold", 7}, {"lives", 3}, {"rows", make_rows({"a", "b", "c"})}});
    CHECK(patch_json_text(text, before, after) ==
          "// top\n{\n\t\"mine\": 1.50, // unknown\n\t\"gold\": 7, // cheap\n\t\"lives\": 3,\n\t\"rows\": "
          "[\n\t\t\"a\", // first\n\t\t\"b\", // last\n\t\t\"c\"\n\t]\n}");
    CHECK(patch_json_text(R"({"a": 1, "b": 2})", Json::object({{"a", 1}, {"b", 2}}), Json::object({{"b", 2}})) ==
          R"({"b": 2})");
}

TEST_CASE("an edit keeps the byte-order mark and each untouched line's ending", "[engine]") {
    CHECK(restore_line_endings("a\nnew\nb\nc",
                               "\xEF\xBB\xBF"
                               "a\r\nb\ngone\r\nc") ==
          "\xEF\xBB\xBF"
          "a\r\nnew\r\nb\nc");
    for_many_seeds(300, [](Random& random) {
        std::string original;
        for (int index = 0; index < 12; ++index) original += "ab\r\n"[random.below(4)];
        REQUIRE(restore_line_endings(normalize_line_endings(original), original) == original);
        const std::string edited = "\n" + normalize_line_endings(original) + "\n\nb\n";
        REQUIRE(normalize_line_endings(restore_line_endings(edited, original)) == edited);
    });
}

}  // namespace ww::testing
