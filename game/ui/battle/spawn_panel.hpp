#pragma once

#include "game/ui/battle/battle.hpp"

namespace ww {

/// Any creep on demand, in the sandbox and in test play. Test play can also jump to a wave.
class SpawnPanel {
public:
    static float height(const Battle& battle);
    void draw(Battle& battle, Rect box);

private:
    std::size_t batch_ = 0;
    std::int64_t wave_ = 1;
};

}  // namespace ww
