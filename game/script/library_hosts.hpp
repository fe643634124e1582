#pragma once

#include "game/script/sandbox.hpp"

namespace ww {

/// Adds the functions that `safe_library` calls, which do their work in C++ and charge it to `sandbox`:
///
/// - `charge_search(name, text, pattern, start, match_limit, may_anchor, previous_end)` pays for up to `match_limit`
///   matches from the offset `start`, and returns the offset at which the last one ends.
/// - `sort_keys(table)` returns a list of its keys in order.
/// - `find_first_key(table)` returns the first of those.
void add_library_hosts(Sandbox& sandbox, Sandbox::Functions& functions);

}  // namespace ww
