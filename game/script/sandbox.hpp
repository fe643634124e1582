#pragma once

#include <functional>
#include <lua.hpp>
#include <map>
#include <optional>
#include <string>
#include "engine/core/diagnostics.hpp"
#include "engine/core/handle.hpp"
#include "engine/io/json_writer.hpp"
#include "game/script/allowance.hpp"

namespace ww {

/// A Lua state that can reach nothing outside itself, does the same on every run, and is held to an allowance. It
/// knows nothing of the game.
class Sandbox {
public:
    /// Takes its arguments from the Lua stack, and returns how many results it has pushed.
    using Function = std::function<int(lua_State*)>;
    using Functions = std::map<std::string, Function>;

    /// `setup` is Lua of our own. Its argument is a table of `functions`, which scripts cannot get at.
    Sandbox(std::string_view setup, Functions functions, std::uint32_t seed);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    Allowance allowance;

    lua_State* state() const { return lua_.get(); }
    /// Pushes source text as a function. Binary chunks are refused.
    std::optional<Diagnostic> load(std::string_view source, const std::string& file) const;
    /// Calls the function that lies under its arguments.
    std::optional<Diagnostic> call(int arguments);
    /// Leaves a value on the stack for good, and returns its index.
    int keep() const { return lua_gettop(state()); }

    // Only inside a `Function`.
    void spend(std::int64_t work);
    void push(const Json& value);

private:
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
    static void on_count(lua_State* lua, lua_Debug* where);
    static int on_error(lua_State* lua);
    static int call_function(lua_State* lua);
    void open_libraries() const;
    void note_line();

    Functions functions_;
    std::size_t bytes_ = 0;
    /// The limit that the running call has passed. Once set, no `pcall` can go on from it.
    std::optional<Message> breach_;
    Location line_;
    Handle<lua_State, lua_close> lua_;
};

}  // namespace ww
