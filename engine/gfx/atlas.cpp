#include "engine/gfx/atlas.hpp"

#include <stb_rect_pack.h>

namespace ww {
namespace {

constexpr int page_side = 1536;
constexpr int padding = 1;

Image coated(Image image, Coat coat) {
    for (Color& pixel : image.pixels) {
        const float light = to_float(pixel.red * 3 + pixel.green * 5 + pixel.blue * 2) / 2550;
        const std::uint8_t alpha = pixel.alpha;
        if (coat == Coat::silhouette) pixel = white;
        if (coat == Coat::frozen)
            pixel = mix(pixel, mix(rgb(0x2f8fe0), rgb(0xe6fcff), light * 1.15F), saturate((light - 0.16F) * 8) * 0.8F);
        pixel.alpha = alpha;
    }
    return image;
}

}  // namespace

struct Atlas::Page {
    Texture texture;
    stbrp_context packer{};
    std::vector<stbrp_node> nodes = std::vector<stbrp_node>(page_side);
};

Atlas::Atlas(SDL_Renderer* renderer, SpriteImages& images) : renderer_(renderer), images_(images) {}

Atlas::~Atlas() = default;

void Atlas::add_page() {
    Page& page = *pages_.emplace_back(std::make_unique<Page>());
    page.texture = make_texture(renderer_, Image(page_side, page_side), SDL_BLENDMODE_BLEND);
    stbrp_init_target(&page.packer, page_side, page_side, page.nodes.data(), page_side);
    blank_ = place(Image(4, 4, white)).value_or(Sprite{});
    blank_.uv = blank_.uv.inset(1.5F / page_side);
}

std::optional<Sprite> Atlas::place(const Image& image) {
    stbrp_rect slot{};
    slot.w = image.width + 2 * padding;
    slot.h = image.height + 2 * padding;
    if (pages_.empty() || stbrp_pack_rects(&pages_.back()->packer, &slot, 1) == 0) return std::nullopt;
    const SDL_Rect area{slot.x + padding, slot.y + padding, image.width, image.height};
    SDL_Texture* texture = pages_.back()->texture.get();
    SDL_UpdateTexture(texture, &area, image.pixels.data(), image.width * static_cast<int>(sizeof(Color)));
    return Sprite{
        texture, Rect{to_float(area.x), to_float(area.y), to_float(area.w), to_float(area.h)}.scaled(1.0F / page_side)};
}

Sprite Atlas::get(std::string_view name, float side, Coat coat, std::int32_t tick) {
    const Strip* strip = images_.strip(name);
    const int frame = strip != nullptr ? strip->frame_at(tick) : 0;
    const int pixels = std::clamp(round_int(side), 1, largest_side);
    if (const auto known = sprites_.find(std::tuple(pixels, frame, coat, name)); known != sprites_.end())
        return known->second;
    const Image image = coated(images_.get(name, pixels, frame), coat);
    std::optional<Sprite> sprite = place(image);
    if (!sprite) {
        add_page();
        sprite = place(image);
    }
    return sprites_[{pixels, frame, coat, std::string(name)}] = sprite.value_or(blank_);
}

Sprite Atlas::blank() {
    if (pages_.empty()) add_page();
    return blank_;
}

void Atlas::tidy() {
    if (pages_in_use_ == 0) pages_in_use_ = pages_.size();
    if (pages_.size() > 2 * pages_in_use_) clear();
}

void Atlas::clear() {
    sprites_.clear();
    pages_.clear();
    pages_in_use_ = 0;
}

}  // namespace ww
