#pragma once

#include <span>
#include "game/sim/events.hpp"

namespace ww {

class Session;

/// Something outside the game that plays a session: a script.
class Director {
public:
    Director() = default;
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;
    virtual ~Director() = default;

    /// It may give commands, and even start another match in the session.
    virtual void before_step(Session& session) = 0;
    virtual void after_match(Session& session) = 0;
    virtual void note(std::span<const Event> events) = 0;
    /// Whether time must pass for it even while the board waits.
    virtual bool needs_time() const = 0;
    /// It has asked for the match to go no further.
    virtual bool has_called_stop() const = 0;
};

}  // namespace ww
