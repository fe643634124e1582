#pragma once

#include "engine/io/catalogue.hpp"
#include "engine/io/json_writer.hpp"
#include "game/sim/events.hpp"

namespace ww {

/// An event as `sim --events` prints it and as scripts read it.
Json describe(const Event& event, const Tables& tables);
Json describe_refusal(Ticks tick, std::string_view command, const Message& refusal, const Catalogue& text);

}  // namespace ww
