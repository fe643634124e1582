#include <cfloat>

#include "game/ui/kit/imgui_types.hpp"
#include "game/ui/kit/ui.hpp"

namespace ww {
namespace {

ImDrawList& draw_list(bool on_top_of_all) {
    return on_top_of_all ? *ImGui::GetForegroundDrawList() : *ImGui::GetWindowDrawList();
}

const char* end_of(std::string_view text) { return text.data() + text.size(); }

}  // namespace

void Ui::fill(Rect box, Color color, float radius) const {
    const Rect pixels = to_pixels(box);
    draw_list(on_top_of_all_)
        .AddRectFilled(to_imgui(pixels.corner()), to_imgui(pixels.far_corner()), packed(color), radius * scale_);
}

void Ui::outline(Rect box, Color color, float radius, float thickness) const {
    const Rect pixels = to_pixels(box);
    draw_list(on_top_of_all_)
        .AddRect(to_imgui(pixels.corner()), to_imgui(pixels.far_corner()), packed(color), radius * scale_, 0,
                 std::max(1.0F, std::floor(thickness * scale_)));
}

void Ui::gradient(Rect box, Color left, Color right) const {
    const Rect pixels = to_pixels(box);
    draw_list(on_top_of_all_)
        .AddRectFilledMultiColor(to_imgui(pixels.corner()), to_imgui(pixels.far_corner()), packed(left), packed(right),
                                 packed(right), packed(left));
}

void Ui::line(std::span<const Vec2> points, Color color, float thickness) const {
    ImDrawList& list = draw_list(on_top_of_all_);
    for (const Vec2 point : points) list.PathLineTo(to_imgui(point * scale_));
    list.PathStroke(packed(color), 0, thickness * scale_);
}

void Ui::disc(Vec2 centre, float radius, Color color) const {
    draw_list(on_top_of_all_).AddCircleFilled(to_imgui(centre * scale_), radius * scale_, packed(color));
}

void Ui::icon(Rect box, std::string_view sprite, Color tint) const {
    const float side = std::round(std::min(box.width, box.height) * scale_);
    const Vec2 corner{std::round(box.centre().x * scale_ - side / 2), std::round(box.centre().y * scale_ - side / 2)};
    const Sprite found = graphics_.atlas.get(sprite, side);
    draw_list(on_top_of_all_)
        .AddImage(found.texture, to_imgui(corner), to_imgui(corner + Vec2{side, side}), to_imgui(found.uv.corner()),
                  to_imgui(found.uv.far_corner()), packed(tint));
}

void Ui::image(Rect box, SDL_Texture* texture, float radius) const {
    const Rect pixels = to_pixels(box);
    draw_list(on_top_of_all_)
        .AddImageRounded(texture, to_imgui(pixels.corner()), to_imgui(pixels.far_corner()), {0, 0}, {1, 1},
                         packed(white), radius * scale_);
}

float Ui::width_of(std::string_view text, Font font) const {
    return text.empty()
               ? 0
               : fonts_[font]->CalcTextSizeA(fonts_[font]->FontSize, FLT_MAX, 0, text.data(), end_of(text)).x / scale_;
}

float Ui::height_of(std::string_view text, Font font, float width) const {
    return text.empty()
               ? 0
               : fonts_[font]
                         ->CalcTextSizeA(fonts_[font]->FontSize, FLT_MAX, width * scale_, text.data(), end_of(text))
                         .y /
                     scale_;
}

float Ui::label(Rect box, std::string_view text, Font font, Color color, Align align) const {
    const ImFont* face = fonts_[font];
    std::string shown(text.substr(0, text.find_first_of("\r\n")));
    if (width_of(shown, font) > box.width + 1) {
        clipped_.push_back(shown);
        const char* rest = nullptr;
        face->CalcTextSizeA(face->FontSize, std::max(1.0F, box.width - width_of("…", font)) * scale_, 0, shown.data(),
                            end_of(shown), &rest);
        shown = shown.substr(0, static_cast<std::size_t>(rest - shown.data())) + "…";
    }
    const float width = width_of(shown, font);
    const float indent = (box.width - width) * to_float(static_cast<int>(align)) / 2;
    const ImVec2 corner{std::round((box.x + indent) * scale_),
                        std::round(box.centre().y * scale_ - face->FontSize / 2 - 0.5F)};
    draw_list(on_top_of_all_).AddText(face, face->FontSize, corner, packed(color), shown.data(), end_of(shown));
    return width;
}

void Ui::outlined_label(Vec2 centre, std::string_view text, Font font, Color color) const {
    const Rect box = Rect::around(centre, width_of(text, font), 20);
    const Color ink = palette::ink.faded(to_float(color.alpha) / 255);
    for (const Vec2 shift : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1.5F}, Vec2{1, 1.5F}})
        label(box.moved(shift.x, shift.y), text, font, ink);
    label(box, text, font, color);
}

float Ui::digits(Rect box, std::string_view text, Font font, Color color) const {
    const float digit_width = width_of("0", font) * 0.97F;
    const float right = box.right();
    for (auto at = text.size(); at-- > 0;) {
        const std::string_view letter = text.substr(at, 1);
        const bool is_digit = letter.front() >= '0' && letter.front() <= '9';
        label(box.cut_right(is_digit ? digit_width : width_of(letter, font)).inset(-4, 0), letter, font, color,
              Align::centre);
    }
    return right - box.right();
}

float Ui::paragraph(Rect box, std::string_view text, Font font, Color color) const {
    if (!text.empty())
        draw_list(on_top_of_all_)
            .AddText(fonts_[font], fonts_[font]->FontSize, to_imgui(to_pixels(box).corner()), packed(color),
                     text.data(), end_of(text), box.width * scale_);
    const float height = height_of(text, font, box.width);
    if (!text.empty() && box.height > 0 && height > box.height + 3) clipped_.emplace_back(text);
    return height;
}

}  // namespace ww
