#pragma once

#include "game/pack/pack.hpp"

namespace ww {

/// `game` with one more pack over it. Nothing if its tables or lines are wrong.
std::optional<Installation> put_on(Installation game, const Pack& pack, Diagnostics& diagnostics);
/// `game` with packs over it, later ones winning. A pack with any error is left out whole.
Installation with_packs(Installation game, const std::vector<std::string>& names, Diagnostics& diagnostics);

}  // namespace ww
