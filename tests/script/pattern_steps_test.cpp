#include "game/script/pattern_steps.hpp"

#include <lauxlib.h>
#include <lualib.h>
#include <array>
#include <memory>
#include <string>
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// The end offset that Lua's own `string.find` reports. Nothing if there is no match or `pattern` is malformed.
std::optional<std::size_t> find_with_lua(lua_State* lua, const std::string& text, const std::string& pattern) {
    lua_settop(lua, 1);
    lua_getfield(lua, 1, "find");
    lua_pushstring(lua, text.c_str());
    lua_pushstring(lua, pattern.c_str());
    if (lua_pcall(lua, 2, 2, 0) != LUA_OK || lua_type(lua, -1) == LUA_TNIL) return std::nullopt;
    return static_cast<std::size_t>(lua_tointeger(lua, -1));
}

}  // namespace

TEST_CASE("the step counter finds the match that Lua finds", "[script]") {
    constexpr std::array items{"a",    "b",     ".",      "%d", "%A", "%s", "[ab]", "[^a]",    "[a-c1]", "[%d(]",
                               "[]a]", "%(",    "a*",     "b+", ".-", "a?", "%w*",  "[^b]-",   "(a*)",   "(.)%1",
                               "%b()", "%f[a]", "%f[%W]", "()", "$",  "%",  "[a",   "(a(b?))", "%g+",    "[a-]"};
    constexpr std::string_view characters = "aaabb1 ()]-";
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    luaL_requiref(lua.get(), "string", luaopen_string, 0);
    int match_count = 0;
    for_many_seeds(20'000, [&](Random& random) {
        const auto pick = [&](const auto& values) {
            return values[static_cast<std::size_t>(random.below(static_cast<int>(values.size())))];
        };
        std::string text;
        std::string pattern;
        for (int length = random.below(12); length > 0; --length) text += pick(characters);
        for (int length = 1 + random.below(4); length > 0; --length) pattern += pick(items);
        const bool is_anchored = random.below(4) == 0;
        const auto expected = find_with_lua(lua.get(), text, (is_anchored ? "^" : "") + pattern);
        CAPTURE(text, pattern, is_anchored);
        REQUIRE(PatternStepCounter(text, pattern).find_match_end(0, is_anchored, {}) == expected);
        match_count += expected ? 1 : 0;
    });
    CHECK(match_count > 1000);
}

}  // namespace ww::testing
