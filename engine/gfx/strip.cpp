#include "engine/gfx/strip.hpp"

#include <numeric>

namespace ww {

Strip::Strip(Image image) : image_(std::move(image)) {
    const int side = image_.height - 1;
    if (side < 1 || image_.width % side != 0) return;
    for (int left = 0; left < image_.width && !stops(); left += side) lengths_.push_back(image_.row(side)[left].blue);
}

int Strip::frame_at(std::int32_t tick) const {
    if (lengths_.empty()) return 0;
    if (!stops()) tick %= std::accumulate(lengths_.begin(), lengths_.end(), 0);
    std::size_t index = 0;
    for (; index + 1 < lengths_.size() && tick >= lengths_[index]; ++index) tick -= lengths_[index];
    return static_cast<int>(index);
}

Image Strip::frame(int index, int side) const {
    const int height = lengths_.empty() ? image_.height : image_.height - 1;
    const int width = lengths_.empty() ? image_.width : height;
    Image square(std::max(width, height), std::max(width, height));
    for (int y = 0; y < height; ++y)
        std::copy_n(image_.row(y) + static_cast<std::ptrdiff_t>(index) * width, width,
                    square.row(y + (square.height - height) / 2) + (square.width - width) / 2);
    return resized(square, side, side);
}

}  // namespace ww
