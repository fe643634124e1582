#pragma once

#include <map>
#include <optional>
#include "engine/io/catalogue.hpp"
#include "engine/io/json_writer.hpp"
#include "game/run/session.hpp"

namespace ww {

struct Happenings {
    Events events;
    std::vector<Json> refusals;
};

/// What a script can read besides the match.
struct Sightings {
    /// Between its last tick and this one.
    Happenings happenings;
    /// Why its last command was refused.
    std::string error;
    /// As each creep was when the script last read them.
    std::map<CreepId, Health> health;
    bool advising = false;
    bool stopped = false;
};

struct StateSource {
    Session& session;
    Sightings& seen;
    const Catalogue& english;
    /// `TdRoadState` has other names for the phases.
    bool road_names;
};

/// One field of `TdState`, in cells and seconds. Nothing if there is no such field.
std::optional<Json> state_field(const StateSource& source, std::string_view field);
/// The names that `state_field` knows, sorted.
Json list_state_fields();
Json events_for_scripts(const Happenings& happenings, const Match& match, bool road_names);

}  // namespace ww
