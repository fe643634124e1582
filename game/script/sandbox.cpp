#include "game/script/sandbox.hpp"

#include <cstdlib>
#include <nlohmann/json.hpp>
#include "engine/core/text.hpp"
#include "game/script/library_hosts.hpp"
#include "game/script/safe_library.hpp"

namespace ww {
namespace {

constexpr int instructions_per_count = 100;
constexpr int error_handler_slot = 1;
/// Room for garbage that has not been collected yet.
constexpr std::size_t collecting_limit = script_memory_limit / 4 * 5;
constexpr std::size_t hard_memory_limit = 2 * script_memory_limit;
constexpr std::size_t bytes_per_work = 16;

Sandbox& sandbox_of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

// NOLINTNEXTLINE(misc-no-recursion): our own values, a few levels deep
std::int64_t push_json(lua_State* lua, const nlohmann::ordered_json& value) {
    luaL_checkstack(lua, 2, nullptr);
    std::int64_t count = 1;
    if (value.is_object()) {
        lua_createtable(lua, 0, static_cast<int>(value.size()));
        for (const auto& field : value.items()) {
            count += push_json(lua, field.value());
            lua_setfield(lua, -2, field.key().c_str());
        }
    } else if (value.is_array()) {
        lua_createtable(lua, static_cast<int>(value.size()), 0);
        for (lua_Integer index = 0; const auto& item : value) {
            count += push_json(lua, item);
            lua_rawseti(lua, -2, ++index);
        }
    } else if (value.is_string()) {
        lua_pushstring(lua, value.get_ref<const std::string&>().c_str());
    } else if (value.is_boolean()) {
        lua_pushboolean(lua, value.get<bool>() ? 1 : 0);
    } else if (value.is_number_float()) {
        lua_pushnumber(lua, value.get<double>());
    } else {
        lua_pushinteger(lua, value.get<lua_Integer>());
    }
    return count;
}

/// Lua begins its messages with `file:line:`, where the file's name may be cut short.
Message without_place(std::string_view message, int& line) {
    for (std::size_t end = message.find(": "); end != std::string_view::npos; end = message.find(": ", end + 1)) {
        const std::size_t start = message.rfind(':', end - 1) + 1;
        const auto number =
            start > 0 && start <= end ? parse_integer(message.substr(start, end - start)) : std::nullopt;
        if (!number) continue;
        if (line == 0) line = static_cast<int>(*number);
        message.remove_prefix(end + 2);
        break;
    }
    return Message("script.error", printable(message.substr(0, 500)));
}

}  // namespace

Sandbox::Sandbox(std::string_view setup, Functions functions, std::uint32_t seed)
    : functions_(std::move(functions)), lua_(lua_newstate(allocate, this)) {
    lua_State* lua = state();
    lua_pushcfunction(lua, on_error);
    open_libraries();
    functions_["spend"] = [this](lua_State* caller) {
        spend(static_cast<std::int64_t>(std::clamp(luaL_checknumber(caller, 1), 0.0, 1e12)));
        return 0;
    };
    add_library_hosts(*this, functions_);
    for (const std::string_view source : {safe_library, setup}) {
        luaL_loadbuffer(lua, source.data(), source.size(), "=library");
        lua_newtable(lua);
        for (auto& [name, function] : functions_) {
            lua_pushlightuserdata(lua, &function);
            lua_pushcclosure(lua, call_function, 1);
            lua_setfield(lua, -2, name.c_str());
        }
        lua_pushinteger(lua, seed);
        lua_call(lua, 2, LUA_MULTRET);
    }
    lua_sethook(lua, on_count, LUA_MASKCOUNT, instructions_per_count);
}

void Sandbox::open_libraries() const {
    constexpr std::array<luaL_Reg, 6> libraries{{{LUA_GNAME, luaopen_base},
                                                 {LUA_TABLIBNAME, luaopen_table},
                                                 {LUA_STRLIBNAME, luaopen_string},
                                                 {LUA_MATHLIBNAME, luaopen_math},
                                                 {LUA_UTF8LIBNAME, luaopen_utf8},
                                                 {LUA_DBLIBNAME, luaopen_debug}}};
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(state(), library.name, library.func, 1);
        lua_pop(state(), 1);
    }
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc, cppcoreguidelines-owning-memory): Lua's allocator is `realloc`
void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    // For a new block, `old_size` is the type of what it will hold.
    const bool is_text = block == nullptr && old_size == LUA_TSTRING;
    if (block == nullptr) old_size = 0;
    if (size == 0) {
        std::free(block);
        sandbox.bytes_ -= old_size;
        return nullptr;
    }
    if (size > old_size) {
        // Looked at by the next instruction, where the line is known.
        if ((size > script_text_limit / 2 || sandbox.bytes_ > collecting_limit) && sandbox.lua_)
            lua_sethook(sandbox.state(), on_count, LUA_MASKCOUNT, 1);
        if (is_text && size > script_text_limit)
            sandbox.breach_ = Message("script.text_too_long", script_text_limit / 1024);
        if (size - old_size > hard_memory_limit - sandbox.bytes_) return nullptr;
        sandbox.allowance.spend(static_cast<std::int64_t>((size - old_size) / bytes_per_work / bytes_per_work));
    }
    void* moved = std::realloc(block, size);
    if (moved != nullptr) sandbox.bytes_ += size - old_size;
    return moved;
}
// NOLINTEND(cppcoreguidelines-no-malloc, cppcoreguidelines-owning-memory)

void Sandbox::note_line() {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(state(), level, &frame) != 0; ++level) {
        lua_getinfo(state(), "Sl", &frame);
        if (frame.source[0] != '@') continue;
        line_.file = frame.source + 1;
        line_.line = frame.currentline;
        return;
    }
}

void Sandbox::spend(std::int64_t work) {
    allowance.spend(work);
    allowance.look_at_clock();
    if (!breach_ && bytes_ > collecting_limit) {
        allowance.spend(static_cast<std::int64_t>(bytes_ / bytes_per_work));
        lua_gc(state(), LUA_GCCOLLECT);
        if (bytes_ > script_memory_limit) breach_ = Message("script.too_much_memory", script_memory_limit / mebibyte);
    }
    if (!breach_ && allowance.is_spent()) breach_ = Message("script.too_much_work");
    if (!breach_) return;
    note_line();
    // From here every instruction fails, so the error gets out of any number of `pcall`s.
    lua_sethook(state(), on_count, LUA_MASKCOUNT, 1);
    lua_pushboolean(state(), 0);
    lua_error(state());
}

void Sandbox::on_count(lua_State* lua, lua_Debug* /*where*/) {
    Sandbox& sandbox = sandbox_of(lua);
    const int counted = lua_gethookcount(lua);
    if (counted != instructions_per_count) {
        sandbox.note_line();
        lua_sethook(lua, on_count, LUA_MASKCOUNT, instructions_per_count);
    }
    sandbox.spend(instructions_per_count);
}

int Sandbox::on_error(lua_State* lua) {
    sandbox_of(lua).note_line();
    return 1;
}

int Sandbox::call_function(lua_State* lua) {
    return (*static_cast<Function*>(lua_touserdata(lua, lua_upvalueindex(1))))(lua);
}

void Sandbox::push(const Json& value) {
    constexpr std::int64_t work_per_value = 10;
    spend(work_per_value * push_json(state(), value.tree()));
}

std::optional<Diagnostic> Sandbox::load(std::string_view source, const std::string& file) const {
    Diagnostic fault{.where = {file, 0, {}}, .message = Message("input.utf16")};
    if (is_utf16(source)) return fault;
    if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
    if (luaL_loadbufferx(state(), source.data(), source.size(), ("@" + file).c_str(), "t") == LUA_OK) return {};
    fault.message = without_place(lua_tostring(state(), -1), fault.where.line);
    lua_pop(state(), 1);
    return fault;
}

std::optional<Diagnostic> Sandbox::call(int arguments) {
    const int status = lua_pcall(state(), arguments, 0, error_handler_slot);
    if (status == LUA_OK && !breach_) return {};
    if (status == LUA_ERRMEM) breach_ = Message("script.too_much_memory", script_memory_limit / mebibyte);
    Diagnostic fault{.where = line_};
    const bool is_text = status != LUA_OK && lua_type(state(), -1) == LUA_TSTRING;
    fault.message = breach_.value_or(without_place(is_text ? lua_tostring(state(), -1) : "error", fault.where.line));
    if (status != LUA_OK) lua_pop(state(), 1);
    breach_.reset();
    return fault;
}

}  // namespace ww
