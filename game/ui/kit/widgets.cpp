#include "game/ui/kit/widgets.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "game/ui/kit/imgui_types.hpp"

namespace ww {
namespace {

constexpr float corner_radius = 8;

void show_tip(Ui& ui, const Touch& touch, const Tooltip& tip) {
    if (touch.hovered && (!tip.title.empty() || !tip.body.empty())) ui.show(tip);
}

/// Returns the box for its content, and that content's colour.
std::pair<Rect, Color> draw_button_face(const Ui& ui, Rect box, const Button& spec, const Touch& touch) {
    const float lit = spec.enabled && touch.hovered ? 0.12F : 0;
    if (!spec.enabled) {
        if (spec.look != Look::quiet) ui.fill(box, palette::raised.faded(0.6F), corner_radius);
        return {box, palette::dim.faded(0.75F)};
    }
    if (spec.look == Look::primary) {
        ui.fill(box, palette::gold_lip, corner_radius);
        box.cut_bottom(touch.held ? 1 : 3);
    }
    if (spec.look == Look::primary || spec.look == Look::chosen) {
        ui.fill(box, mix(palette::gold, white, lit * 2), corner_radius);
        return {box, palette::ink};
    }
    if (spec.look == Look::plain) ui.fill(box, mix(palette::line, touch.held ? black : white, lit), corner_radius);
    if (spec.look == Look::quiet && touch.hovered) ui.fill(box, palette::line, corner_radius);
    return {box, palette::text};
}

/// ImGui's fields are as high as their text and padding, so the padding is chosen to fill the box.
template <class Field>
bool framed_field(Ui& ui, const std::string& id, Rect box, Field field) {
    const Rect pixels = ui.to_pixels(box);
    ui.place_next(id, box);
    if (ui.is_live() && ui.focus.is_on(id) && ui.focus.is_pressed()) Ui::type_in_next();
    ImGui::SetNextItemWidth(pixels.width);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8 * ui.scale(), (pixels.height - ImGui::GetFontSize()) / 2});
    const bool changed = field(("##" + id).c_str());
    ImGui::PopStyleVar();
    ui.outline(box, ImGui::IsItemActive() ? palette::gold : palette::line, 6);
    return changed;
}

}  // namespace

bool button(Ui& ui, Rect box, const Button& spec) {
    const Touch touch = ui.touch(
        spec.id, box, spec.look == Look::primary && spec.enabled ? KeyFocus::Claim::primary : KeyFocus::Claim::none);
    const auto [face, color] = draw_button_face(ui, box, spec, touch);
    const Font font = box.height < 31 ? Font::caption : Font::bold;
    const float icon_width = spec.icon.empty() ? 0 : std::min(18.0F, box.height - 10);
    const float icon_gap = spec.icon.empty() || (spec.label.empty() && spec.price.empty()) ? 0 : 7;
    const float price_width =
        spec.price.empty() ? 0 : ui.width_of(spec.price, font) + (spec.label.empty() ? 20.0F : 29.0F);
    Rect content = face.middle(
        std::min(face.width - 8, icon_width + icon_gap + ui.width_of(spec.label, font) + price_width), face.height);
    if (icon_width > 0) ui.icon(content.cut_left(icon_width, icon_gap), "icons/" + std::string(spec.icon), color);
    if (price_width > 0)
        price_tag(ui, content.cut_right(ui.width_of(spec.price, font) + 20), spec.price, font,
                  color == palette::text ? palette::gold : color);
    ui.label(content, spec.label, font, color);
    show_tip(ui, touch, spec.tip);
    if (touch.clicked && spec.enabled) ui.note_click();
    return touch.clicked && spec.enabled;
}

Rect card(const Ui& ui, Rect box, float padding) {
    ui.fill(box, palette::panel, corner_radius + 2);
    return box.inset(padding);
}

Rect framed(const Ui& ui, Rect box) {
    ui.outline(box, palette::line, corner_radius + 2);
    return box.inset(10);
}

Touch tile(Ui& ui, const std::string& id, Rect box, bool chosen) {
    const Touch touch = ui.touch(id, box);
    ui.fill(box, chosen || touch.hovered ? palette::line : palette::raised, corner_radius);
    if (chosen) ui.outline(box, palette::gold, corner_radius, 2);
    if (touch.clicked) ui.note_click();
    return touch;
}

Rect dialog(const Ui& ui, float width, float height) {
    ui.fill(ui.screen(), rgb(0x0b0e15).faded(0.66F));
    const Rect box =
        ui.screen().middle(std::min(width, ui.screen().width - 24), std::min(height, ui.screen().height - 24));
    ui.fill(box, palette::panel, 14);
    ui.outline(box, palette::line, 14);
    return box.inset(22);
}

void caption(const Ui& ui, Rect box, std::string_view text, Color color) { ui.label(box, text, Font::caption, color); }

void fact(const Ui& ui, Rect box, std::string_view name, std::string_view value, Color color) {
    box.cut_left(ui.label(box, name, Font::small, palette::dim), 8);
    ui.label(box, value, Font::caption, color, Align::right);
}

void stars(const Ui& ui, Rect box, int earned) {
    for (int star = 0; star < 3; ++star)
        ui.icon(box.column(star, 3), star < earned ? "icons/star" : "icons/star_empty");
}

void meter(const Ui& ui, Rect box, float share, Color color) {
    if (share > 0)
        ui.fill({box.x, box.y, std::max(box.height, box.width * saturate(share)), box.height}, color, box.height / 2);
}

void price_tag(const Ui& ui, Rect box, std::string_view price, Font font, Color color) {
    const float coin = font == Font::caption ? 14 : 17;
    Rect content = box.middle(coin + 3 + ui.width_of(price, font), box.height);
    ui.icon(content.cut_left(coin, 3), "icons/coin");
    ui.label(content, price, font, color);
}

std::optional<std::size_t> segmented(Ui& ui, const std::string& id, Rect box, const std::vector<Choice>& choices,
                                     std::optional<std::size_t> chosen, std::size_t per_row) {
    if (per_row == 0) per_row = choices.size();
    ui.fill(box, palette::window, corner_radius);
    Rect rows = box.inset(2);
    const float row_height = rows.height / std::ceil(to_float(choices.size()) / to_float(per_row));
    Rect row;
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index % per_row == 0) row = rows.cut_top(row_height);
        const Rect cell = row.column(index % per_row, per_row);
        const Choice& choice = choices[index];
        const Touch touch = ui.touch(id + "." + std::to_string(index), cell);
        if (index == chosen || (touch.hovered && choice.enabled))
            ui.fill(cell, index == chosen ? palette::line : palette::raised, corner_radius - 2);
        if (index == chosen) ui.outline(cell, palette::gold, corner_radius - 2);
        ui.label(cell.inset(1, 0), choice.label, Font::caption,
                 index == chosen ? palette::gold : palette::text.faded(choice.enabled ? 0.85F : 0.25F), Align::centre);
        show_tip(ui, touch, choice.tip);
        if (touch.clicked && choice.enabled) clicked = index;
    }
    if (clicked) ui.note_click();
    return clicked;
}

bool toggle(Ui& ui, const std::string& id, Rect box, std::string_view label, bool& on, const Tooltip& tip) {
    const Touch touch = ui.touch(id, box);
    show_tip(ui, touch, tip);
    if (touch.clicked) {
        on = !on;
        ui.note_click();
    }
    const Rect track = box.cut_right(36, 8).middle(36, 20);
    ui.fill(track, on ? palette::gold : mix(palette::line, white, touch.hovered ? 0.12F : 0), 10);
    ui.disc({on ? track.right() - 10 : track.x + 10, track.centre().y}, 7, on ? palette::ink : palette::dim);
    ui.label(box, label);
    return touch.clicked;
}

bool slider(Ui& ui, const std::string& id, Rect box, int& value, int least, int most, int step) {
    const Touch touch = ui.touch(id, box);
    const Rect track = box.middle(box.width - 16, 6);
    const int before = value;
    if (touch.held && ImGui::IsMouseDown(ImGuiMouseButton_Left))
        value = least +
                round_int(saturate((ui.mouse().x - track.x) / track.width) * to_float(most - least) / to_float(step)) *
                    step;
    if (touch.focused) value = std::clamp(value + step * ui.focus.take_sideways_step(), least, most);
    const float share = to_float(value - least) / to_float(std::max(1, most - least));
    ui.fill(track, palette::window, 3);
    meter(ui, track, share, palette::gold);
    ui.disc({track.x + track.width * share, track.centre().y}, touch.hovered || touch.held ? 9 : 8, palette::text);
    return value != before;
}

bool text_field(Ui& ui, const std::string& id, Rect box, std::string& text, const std::string& hint) {
    const std::optional<std::string> encoded = ui.field_codec.encode(text);
    std::string field_text = encoded.value_or(text);
    const bool is_changed = framed_field(ui, id, box, [&](const char* name) {
        return ImGui::InputTextWithHint(name, hint.c_str(), &field_text, encoded ? 0 : ImGuiInputTextFlags_ReadOnly);
    });
    if (is_changed) text = ui.field_codec.decode(field_text);
    return is_changed;
}

bool number_field(Ui& ui, const std::string& id, Rect box, std::int64_t& value, std::int64_t least, std::int64_t most) {
    const std::int64_t before = value;
    framed_field(ui, id, box, [&](const char* name) { return ImGui::InputScalar(name, ImGuiDataType_S64, &value); });
    value = std::clamp(value, least, most);
    return value != before;
}

void scrolling(Ui& ui, const std::string& id, Rect box, float content_height, const std::function<void(Rect)>& draw) {
    if (content_height <= box.height + 0.5F) return draw(box);
    const Rect pixels = ui.to_pixels(box);
    ImGui::SetCursorScreenPos(to_imgui(pixels.corner()));
    ImGui::SetNextWindowContentSize({0, content_height * ui.scale()});
    ImGui::BeginChild(id.c_str(), to_imgui(pixels.size()), false, ui.is_live() ? 0 : ImGuiWindowFlags_NoInputs);
    draw({box.x, box.y - ImGui::GetScrollY() / ui.scale(), box.width - 13, content_height});
    ImGui::EndChild();
}

void scrolling_rows(Ui& ui, const std::string& id, Rect box, std::size_t count, float row_height,
                    const std::function<void(std::size_t, Rect)>& draw) {
    scrolling(ui, id, box, to_float(count) * row_height, [&](Rect content) {
        // One more on each side, so that the keyboard can move on to it.
        const auto first = static_cast<std::size_t>(std::max(0.0F, (box.y - content.y) / row_height - 1));
        for (std::size_t row = first; row < count && content.y + to_float(row) * row_height < box.bottom() + row_height;
             ++row)
            draw(row, {content.x, content.y + to_float(row) * row_height, content.width, row_height});
    });
}

}  // namespace ww
