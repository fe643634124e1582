#pragma once

#include <deque>
#include "game/script/script.hpp"
#include "game/ui/client.hpp"

namespace ww {

/// A battle's script, if it has one, and what that has printed.
class ScriptDesk {
public:
    explicit ScriptDesk(Client& client) : client_(client) {}
    ScriptDesk(const ScriptDesk&) = delete;
    ScriptDesk& operator=(const ScriptDesk&) = delete;
    ~ScriptDesk() = default;

    /// Forgets all that was defined so far, and runs `file` unless that is empty.
    void start_afresh(Session& session, const Path& file);
    void run_typed(Session& session, const std::string& line);
    const std::deque<std::string>& lines() const { return lines_; }
    /// While it is, what is printed needs no notice.
    bool is_shown = false;

private:
    Script& script_for(const Session& session);
    void add_line(std::string line);

    Client& client_;
    std::shared_ptr<Script> script_;
    std::deque<std::string> lines_;
};

}  // namespace ww
