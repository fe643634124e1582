#include "game/script/script.hpp"

#include "engine/core/text.hpp"
#include "game/run/event_fields.hpp"
#include "game/script/sandbox.hpp"
#include "game/script/script_library.hpp"
#include "game/script/td_library.hpp"

namespace ww {
namespace {

constexpr std::array<const char*, 3> callback_names{"on_tick", "on_event", "on_end"};
constexpr std::int32_t script_match_limit = 1000;
// In instructions. They keep a loop from filling the replay or the screen.
constexpr std::int64_t work_per_command = 1000;
constexpr std::int64_t work_per_print = 5000;
constexpr std::int64_t work_per_match = 100'000;

[[noreturn]] void raise(lua_State* lua, const std::string& message) {
    lua_pushstring(lua, message.c_str());
    lua_error(lua);
    std::terminate();
}

/// An argument as one word of a command.
std::string word_at(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER && lua_isinteger(lua, index) == 0) {
        const double thousandths = std::round(lua_tonumber(lua, index) * 1000);
        if (std::abs(thousandths) < 1e9) return format_thousandths(static_cast<std::int32_t>(thousandths));
    }
    std::string word = lua_isstring(lua, index) != 0 ? lua_tostring(lua, index) : luaL_typename(lua, index);
    std::ranges::replace_if(
        word, [](char letter) { return blanks.find(letter) != std::string_view::npos; }, '?');
    return word.empty() ? "?" : word;
}

Json list_topic_fields(std::string_view topic) {
    if (topic == "library") return list_library_fields();
    return topic.ends_with("state") ? list_state_fields() : Json::list_of(std::array{"events"});
}

bool switch_at(lua_State* lua, int index) { return lua_isnone(lua, index) || lua_toboolean(lua, index) != 0; }

}  // namespace

Script::Script(const Installation& game, std::uint32_t seed, Listener listener)
    : game_(game), listener_(std::move(listener)) {
    const auto action = [this](auto act) {
        return [this, act](lua_State* lua) {
            sandbox_->spend(work_per_command);
            act(lua);
            ++revision_;
            return 0;
        };
    };
    Sandbox::Functions functions{{"give", [this](lua_State* lua) { return give(lua); }},
                                 {"read", [this](lua_State* lua) { return read(lua); }},
                                 {"list_fields",
                                  [this](lua_State* lua) {
                                      sandbox_->push(list_topic_fields(luaL_checkstring(lua, 1)));
                                      return 1;
                                  }},
                                 {"start", [this](lua_State* lua) { return start(lua); }},
                                 {"auto", action([this](lua_State* lua) { set_bot(lua); })},
                                 {"advise", action([this](lua_State* lua) { seen_.advising = switch_at(lua, 1); })},
                                 {"pause", action([this](lua_State* lua) { session_->set_paused(switch_at(lua, 1)); })},
                                 {"stop", action([this](lua_State* /*lua*/) {
                                      seen_.stopped = true;
                                      session_->set_paused(true);
                                  })},
                                 {"speed", action([this](lua_State* lua) {
                                      const double speed = luaL_checknumber(lua, 1) * normal_speed;
                                      session_->set_speed(speed <= fastest_fixed_speed
                                                              ? static_cast<Speed>(std::max(0.0, speed))
                                                              : unlimited_speed);
                                  })},
                                 {"revision",
                                  [this](lua_State* lua) {
                                      lua_pushinteger(lua, revision_ + (std::int64_t{matches_} << 32U));
                                      return 1;
                                  }},
                                 {"print", [this](lua_State* lua) {
                                      const std::string_view line(luaL_checkstring(lua, 1), lua_rawlen(lua, 1));
                                      sandbox_->spend(work_per_print + static_cast<std::int64_t>(line.size()));
                                      listener_.on_print(printable(line));
                                      return 0;
                                  }}};
    sandbox_ = std::make_unique<Sandbox>(td_library, std::move(functions), seed);

    // Kept on the stack, so that a tick finds its callback without hashing a name.
    event_dispatcher_slot_ = sandbox_->keep();
    lua_pushglobaltable(sandbox_->state());
    globals_slot_ = sandbox_->keep();
    for (const char* name : callback_names) lua_pushstring(sandbox_->state(), name);
}

Script::~Script() = default;

void Script::fail(const Diagnostic& fault) {
    failed_ = true;
    listener_.on_fault(fault);
}

void Script::call(int arguments) {
    if (const auto fault = sandbox_->call(arguments)) fail(*fault);
}

bool Script::push_callback(Callback callback) {
    lua_State* lua = sandbox_->state();
    lua_pushvalue(lua, globals_slot_ + 1 + static_cast<int>(callback));
    if (lua_rawget(lua, globals_slot_) == LUA_TFUNCTION && !failed_) return true;
    lua_pop(lua, 1);
    return false;
}

void Script::run(Session& session, std::string_view source, const std::string& file) {
    session_ = &session;
    session.set_director(shared_from_this());
    failed_ = false;
    ++revision_;
    sandbox_->allowance = {};
    if (const auto fault = sandbox_->load(source, file)) return fail(*fault);
    call(0);
    ticking_ = push_callback(Callback::tick);
    if (ticking_) lua_pop(sandbox_->state(), 1);
}

void Script::run_file(Session& session, const Path& file) {
    if (const Result<std::string> source = read_file(file, mebibyte))
        run(session, *source, to_utf8(file));
    else
        fail({.where = {to_utf8(file), 0, {}}, .message = source.error()});
}

void Script::run_typed(Session& session, const std::string& line) {
    const std::string shown = "(function(...) if select('#', ...) > 0 then print(...) end end)(" + line + "\n)";
    const bool is_expression = !sandbox_->load(shown, "console");
    if (is_expression) lua_pop(sandbox_->state(), 1);
    run(session, is_expression ? shown : line, "console");
}

void Script::note(std::span<const Event> events) {
    if (!failed_) coming_.events.insert(coming_.events.end(), events.begin(), events.end());
}

void Script::hand_out_events() {
    ++revision_;
    std::swap(seen_.happenings, coming_);
    coming_.events.clear();
    coming_.refusals.clear();
    if ((seen_.happenings.events.empty() && seen_.happenings.refusals.empty()) || !push_callback(Callback::event))
        return;
    lua_copy(sandbox_->state(), event_dispatcher_slot_, -1);
    call(0);
}

void Script::before_step(Session& session) {
    if (failed_) return;
    session_ = &session;
    end_told_ = seen_.stopped = false;
    sandbox_->allowance.grant(1);
    if (bot_starts_at_ && session.match().tick >= *bot_starts_at_) {
        bot_starts_at_.reset();
        session.start_bot({});
    }
    hand_out_events();
    ticking_ = push_callback(Callback::tick);
    if (!ticking_) return;
    lua_pushinteger(sandbox_->state(), session.match().tick);
    call(1);
}

void Script::after_match(Session& session) {
    if (failed_ || std::exchange(end_told_, true)) return;
    session_ = &session;
    sandbox_->allowance.grant(1);
    hand_out_events();
    if (push_callback(Callback::end)) call(0);
}

int Script::give(lua_State* lua) {
    sandbox_->spend(work_per_command);
    while (lua_isnil(lua, -1)) lua_pop(lua, 1);
    std::string text;
    for (int index = 1; index <= lua_gettop(lua); ++index) text += (index > 1 ? " " : "") + word_at(lua, index);
    const Result<Command> command = parse_command(text, session_->match().tables());
    if (!command && command.error().key == "command.usage")
        raise(lua, game_.text("script.usage", command.error().arguments[0], command.error().arguments[1]));
    if (!command) raise(lua, game_.text.say(command.error()));

    ++revision_;
    const auto refusal = session_->submit(*command);
    seen_.error = refusal ? game_.english.say(*refusal) : "";
    lua_pushboolean(lua, refusal ? 0 : 1);
    if (!refusal) return 1;
    coming_.refusals.push_back(describe_refusal(session_->match().tick, text, *refusal, game_.english));
    lua_pushstring(lua, seen_.error.c_str());
    return 2;
}

int Script::read(lua_State* lua) {
    const std::string_view topic = luaL_checkstring(lua, 1);
    const std::string_view field = luaL_checkstring(lua, 2);
    const bool on_road = topic.starts_with("road_");
    std::optional<Json> value;
    if (topic == "library")
        value = library_field(game_, *session_->match().stage, field);
    else if (topic.ends_with("state"))
        value = state_field({*session_, seen_, game_.english, on_road}, field);
    else if (field == "events")
        value = events_for_scripts(seen_.happenings, session_->match(), on_road);
    if (value) sandbox_->push(*value);
    return value ? 1 : 0;
}

int Script::start(lua_State* lua) {
    sandbox_->spend(work_per_match);
    if (matches_ == script_match_limit) raise(lua, game_.text("script.too_many_matches", script_match_limit));
    SharedStage stage = session_->match().stage;
    MatchOptions options = session_->match().options;
    if (!lua_isnoneornil(lua, 1)) {
        const Result<SharedStage> level = road_level(game_, word_at(lua, 1));
        if (!level) raise(lua, game_.text.say(level.error()));
        stage = *level;
        options = {.difficulty = options.difficulty, .seed = options.seed, .sandbox = options.sandbox};
    }
    if (!lua_isnoneornil(lua, 2)) {
        const std::vector<std::string_view> heroes = ids_of(stage->tables->heroes);
        const auto hero = parse_name<RowId>(heroes, word_at(lua, 2));
        if (!hero) raise(lua, game_.text("command.want_choice", excerpt(word_at(lua, 2)), join(heroes, ", ")));
        options.hero = *hero;
    }
    options.seed = static_cast<std::uint32_t>(luaL_optinteger(lua, 3, options.seed));
    session_->start_again(stage, options);
    ++matches_;
    seen_ = {.advising = seen_.advising};
    coming_ = {};
    bot_starts_at_.reset();
    end_told_ = false;
    return 0;
}

void Script::set_bot(lua_State* lua) {
    const double delay = luaL_optnumber(lua, 2, 0) * ticks_per_second;
    session_->stop_bot();
    bot_starts_at_.reset();
    if (switch_at(lua, 1) && delay >= 1)
        bot_starts_at_ = session_->match().tick + static_cast<Ticks>(std::min<double>(delay, tick_limit));
    else if (switch_at(lua, 1))
        session_->start_bot({});
}

}  // namespace ww
