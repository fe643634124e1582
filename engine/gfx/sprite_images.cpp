#include "engine/gfx/sprite_images.hpp"

namespace ww {
namespace {

constexpr std::size_t pixel_budget = std::size_t{2} << 20U;
constexpr std::string_view stand_in =
    R"(<svg width="64" height="64"><circle cx="32" cy="34" r="20" fill="#b9a7d6" stroke="#2b2038" stroke-width="2.5"/></svg>)";

std::string sprite_file(std::string_view name, const char* ending) { return "sprites/" + std::string(name) + ending; }

}  // namespace

const Image& SpriteImages::get(std::string_view name, int side, int frame) {
    side = std::max(1, side);
    std::tuple key(std::string(name), side, frame);
    if (const auto known = images_.find(key); known != images_.end()) return known->second;
    if (pixels_kept_ > pixel_budget) {
        images_.clear();
        pixels_kept_ = 0;
    }
    const auto rasterise = [&](std::string_view svg) { return rasterise_svg(svg, side); };
    const Strip* png = strip(name);
    Result<Image> image =
        png != nullptr ? png->frame(frame, side) : assets_.read(sprite_file(name, ".svg")).and_then(rasterise);
    if (!image) image = rasterise(stand_in);
    Image& kept = images_[std::move(key)] = std::move(image).value_or(Image(1, 1));
    pixels_kept_ += kept.pixels.size();
    return kept;
}

std::size_t SpriteImages::layer_of(std::string_view name) const {
    return std::max(assets_.layer_of(sprite_file(name, ".svg")), assets_.layer_of(sprite_file(name, ".png")));
}

const Strip* SpriteImages::strip(std::string_view name) {
    // The stock sprites are all SVG.
    if (assets_.overlays.empty()) return nullptr;
    auto known = strips_.find(name);
    if (known == strips_.end()) {
        known = strips_.emplace(name, std::nullopt).first;
        if (const std::string file = sprite_file(name, ".png"); assets_.layer_of(file) == layer_of(name))
            if (Result<Image> image = assets_.read(file).and_then(decode_picture))
                known->second.emplace(std::move(*image));
    }
    return known->second ? &*known->second : nullptr;
}

bool SpriteImages::has_poses(std::string_view name) {
    if (const auto known = has_poses_.find(name); known != has_poses_.end()) return known->second;
    return has_poses_[std::string(name)] =
               layer_of(std::string(name) + "_walk_1") >= std::max<std::size_t>(1, layer_of(name));
}

void SpriteImages::clear() {
    images_.clear();
    pixels_kept_ = 0;
    strips_.clear();
    has_poses_.clear();
}

}  // namespace ww
