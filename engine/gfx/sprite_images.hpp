#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include "engine/gfx/strip.hpp"
#include "engine/io/assets.hpp"

namespace ww {

/// Makes the sprites, SVG or PNG, at whatever size is asked for, and keeps the results. Names are like `creeps/mite`.
class SpriteImages {
public:
    explicit SpriteImages(const Assets& assets) : assets_(assets) {}

    /// A sprite that is missing comes back as a plain disc, so that it still shows. The image holds until the next
    /// call.
    const Image& get(std::string_view name, int side, int frame = 0);
    /// Null unless the sprite is a PNG.
    const Strip* strip(std::string_view name);
    bool has(std::string_view name) const { return layer_of(name) > 0; }
    /// Whether it comes with `NAME_walk_1` and the other poses, which a pack that replaces it may leave out.
    bool has_poses(std::string_view name);
    /// For when the assets have changed.
    void clear();

private:
    std::size_t layer_of(std::string_view name) const;

    const Assets& assets_;
    std::map<std::tuple<std::string, int, int>, Image> images_;
    std::size_t pixels_kept_ = 0;
    std::map<std::string, std::optional<Strip>, std::less<>> strips_;
    std::map<std::string, bool, std::less<>> has_poses_;
};

}  // namespace ww
