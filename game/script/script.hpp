#pragma once

#include <functional>
#include <memory>
#include "game/run/director.hpp"
#include "game/run/installation.hpp"
#include "game/script/script_state.hpp"

struct lua_State;
namespace ww {

class Sandbox;

/// Lua that plays a session. It acts only through commands, so its replays need no script. After a fault it is called
/// no more, and the match goes on without it.
class Script final : public Director, public std::enable_shared_from_this<Script> {
public:
    struct Listener {
        std::function<void(const std::string& line)> on_print;
        std::function<void(const Diagnostic&)> on_fault;
    };

    /// `game` must outlive it.
    Script(const Installation& game, std::uint32_t seed, Listener listener);
    ~Script() override;

    /// Runs source text now, and takes the session over with whatever callbacks are then defined.
    void run(Session& session, std::string_view source, const std::string& file);
    void run_file(Session& session, const Path& file);
    /// As `run`, but prints the value if the line is an expression.
    void run_typed(Session& session, const std::string& line);
    bool has_failed() const { return failed_; }

    void before_step(Session& session) override;
    void after_match(Session& session) override;
    void note(std::span<const Event> events) override;
    bool needs_time() const override { return ticking_ && !failed_; }
    bool has_called_stop() const override { return seen_.stopped; }

private:
    enum class Callback : std::uint8_t { tick, event, end };

    /// Leaves it on the Lua stack if the script has defined it.
    bool push_callback(Callback callback);
    void call(int arguments);
    void fail(const Diagnostic& fault);
    void hand_out_events();

    // What `td_library` is made of.
    int give(lua_State* lua);
    int read(lua_State* lua);
    int start(lua_State* lua);
    void set_bot(lua_State* lua);

    const Installation& game_;
    Listener listener_;
    std::unique_ptr<Sandbox> sandbox_;
    int event_dispatcher_slot_ = 0;
    int globals_slot_ = 0;
    /// Set for the length of each call, since sessions move.
    Session* session_ = nullptr;

    Sightings seen_;
    Happenings coming_;
    /// Rises with each tick and command, and by 2^32 with each match.
    std::int64_t revision_ = 0;
    std::int32_t matches_ = 0;
    std::optional<Ticks> bot_starts_at_;
    bool ticking_ = false;
    bool failed_ = false;
    bool end_told_ = false;
};

}  // namespace ww
