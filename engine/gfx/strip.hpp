#pragma once

#include <cstdint>
#include <vector>
#include "engine/gfx/image.hpp"

namespace ww {

/// A PNG sprite. It is an animation if it is a row of square frames with one more line of pixels below: there, the
/// blue of each frame's first pixel is how many ticks it lasts, and 0 stops on it.
class Strip {
public:
    explicit Strip(Image image);

    bool stops() const { return !lengths_.empty() && lengths_.back() == 0; }
    int frame_at(std::int32_t tick) const;
    /// A picture that is not square lies in the middle of one.
    Image frame(int index, int side) const;

private:
    Image image_;
    /// Up to the first that stops. Empty for a still.
    std::vector<std::int32_t> lengths_;
};

}  // namespace ww
