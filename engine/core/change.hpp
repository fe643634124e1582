#pragma once

namespace ww {

/// Brings `seen` up to date, and says whether that changed it.
template <class Seen, class Now>
bool note_change(Seen& seen, const Now& now) {
    if (seen == now) return false;
    seen = now;
    return true;
}

}  // namespace ww
