#include "game/ui/battle/script_desk.hpp"

namespace ww {

void ScriptDesk::add_line(std::string line) {
    constexpr std::size_t line_limit = 200;
    if (lines_.size() == line_limit) lines_.pop_front();
    lines_.push_back(std::move(line));
}

Script& ScriptDesk::script_for(const Session& session) {
    const auto show = [this](const std::string& text, bool is_fault) {
        const std::string line = text.substr(0, 400);
        add_line(line);
        if (!is_shown) client_.notify(Message("script.error", line), is_fault);
    };
    if (!script_)
        script_ = std::make_shared<Script>(
            client_.game, session.match().options.seed,
            Script::Listener{
                .on_print = [show](const std::string& line) { show(line, false); },
                .on_fault = [this, show](const Diagnostic& fault) { show(client_.text.describe(fault), true); }});
    return *script_;
}

void ScriptDesk::start_afresh(Session& session, const Path& file) {
    script_.reset();
    if (!file.empty()) script_for(session).run_file(session, file);
}

void ScriptDesk::run_typed(Session& session, const std::string& line) {
    add_line("> " + line);
    session.begin_action();
    script_for(session).run_typed(session, line);
}

}  // namespace ww
