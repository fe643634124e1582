#include "game/script/library_hosts.hpp"

#include <fmt/core.h>

#include <bit>
#include <tuple>

#include "game/script/pattern_steps.hpp"

namespace ww {
namespace {

constexpr std::int64_t pattern_steps_per_instruction = 8;
constexpr std::int64_t scanned_keys_per_instruction = 2;

std::string_view check_string(lua_State* lua, int index) {
    std::size_t length = 0;
    const char* text = luaL_checklstring(lua, index, &length);
    return {text, length};
}

int charge_search(Sandbox& sandbox, lua_State* lua) {
    std::string_view pattern = check_string(lua, 3);
    const bool is_anchored = lua_toboolean(lua, 6) != 0 && pattern.starts_with('^');
    if (is_anchored) pattern.remove_prefix(1);
    PatternStepCounter counter(check_string(lua, 2), pattern);
    std::optional<std::size_t> last_end;
    if (lua_isinteger(lua, 7) != 0) last_end = static_cast<std::size_t>(lua_tointeger(lua, 7));
    auto start = static_cast<std::size_t>(luaL_checkinteger(lua, 4));
    for (lua_Integer match_count = luaL_checkinteger(lua, 5); match_count > 0; --match_count) {
        last_end = counter.find_match_end(start, is_anchored, last_end);
        if (!last_end || is_anchored) break;
        start = *last_end;
    }
    sandbox.spend(counter.step_count() / pattern_steps_per_instruction);
    if (counter.step_count() > PatternStepCounter::step_limit) {
        lua_pushstring(lua, fmt::format("string.{}: exceeded the limit of {} steps", check_string(lua, 1),
                                        PatternStepCounter::step_limit)
                                .c_str());
        return lua_error(lua);
    }
    if (last_end) lua_pushinteger(lua, static_cast<lua_Integer>(*last_end));
    return last_end ? 1 : 0;
}

/// A table key that can be ordered: numbers, then strings, then booleans. A string is kept alive by its table.
struct TableKey {
    enum class Type : std::uint8_t { number, string, boolean, other };

    Type type = Type::other;
    /// An integer is in both, since a double does not hold every integer.
    lua_Number number = 0;
    lua_Integer integer = 0;
    std::string_view text;
    bool is_integer = false;

    static TableKey read(lua_State* lua, int index) {
        switch (lua_type(lua, index)) {
            case LUA_TNUMBER:
                return {Type::number,
                        lua_tonumber(lua, index),
                        lua_isinteger(lua, index) != 0 ? lua_tointeger(lua, index) : LUA_MAXINTEGER,
                        {},
                        lua_isinteger(lua, index) != 0};
            case LUA_TSTRING: return {.type = Type::string, .text = check_string(lua, index)};
            case LUA_TBOOLEAN: return {.type = Type::boolean, .integer = lua_toboolean(lua, index)};
            default: return {};
        }
    }

    void push(lua_State* lua) const {
        if (type == Type::string)
            lua_pushlstring(lua, text.data(), text.size());
        else if (type == Type::boolean)
            lua_pushboolean(lua, static_cast<int>(integer));
        else
            is_integer ? lua_pushinteger(lua, integer) : lua_pushnumber(lua, number);
    }

    bool operator<(const TableKey& other) const {
        return std::tuple(type, number, integer, text, !is_integer) <
               std::tuple(other.type, other.number, other.integer, other.text, !other.is_integer);
    }
};

/// Of the table at stack index 1. A sole key needs no order, so it may be of any type.
std::vector<TableKey> read_keys(Sandbox& sandbox, lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    std::vector<TableKey> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) keys.push_back(TableKey::read(lua, -2));
    sandbox.spend(std::ssize(keys) / scanned_keys_per_instruction);
    if (keys.size() > 1 && std::ranges::count(keys, TableKey::Type::other, &TableKey::type) > 0)
        luaL_error(lua, "keys that are tables or functions have no order: use a list");
    return keys;
}

void push_key(lua_State* lua, const TableKey& key) {
    if (key.type != TableKey::Type::other) return key.push(lua);
    lua_pushnil(lua);
    lua_next(lua, 1);
    lua_pop(lua, 1);
}

int sort_keys(Sandbox& sandbox, lua_State* lua) {
    std::vector<TableKey> keys = read_keys(sandbox, lua);
    sandbox.spend(static_cast<std::int64_t>(keys.size() * static_cast<std::size_t>(std::bit_width(keys.size()))));
    std::sort(keys.begin(), keys.end());
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer index = 0; const TableKey& key : keys) {
        push_key(lua, key);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

int find_first_key(Sandbox& sandbox, lua_State* lua) {
    const std::vector<TableKey> keys = read_keys(sandbox, lua);
    keys.empty() ? lua_pushnil(lua) : push_key(lua, *std::min_element(keys.begin(), keys.end()));
    return 1;
}

}  // namespace

void add_library_hosts(Sandbox& sandbox, Sandbox::Functions& functions) {
    for (const auto& [name, host] :
         {std::pair{"charge_search", &charge_search}, {"sort_keys", &sort_keys}, {"find_first_key", &find_first_key}})
        functions[name] = [&sandbox, function = host](lua_State* lua) { return function(sandbox, lua); };
}

}  // namespace ww
