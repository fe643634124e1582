#pragma once

#include "game/content/tables.hpp"
#include "game/map/map.hpp"

namespace ww {

/// The maps of other games that play as mazes. Each reader fills in a layout and options, or reports an error.

/// What a reader works from, and where it reports.
struct Import {
    std::string_view text;
    const std::string& file;
    const Tables& tables;
    Diagnostics& diagnostics;

    void error(std::size_t line, Message message) const {
        diagnostics.error({file, static_cast<int>(line), {}}, std::move(message));
    }
    void warning(std::size_t line, Message message) const {
        diagnostics.warning({file, static_cast<int>(line), {}}, std::move(message));
    }
};

Map read_nettd(const Import& import);
Map read_supertux(const Import& import);
Map read_citykit(const Import& import);

/// Whether the text begins with one of SuperTux's five headers.
bool has_supertux_header(std::string_view text);

}  // namespace ww
