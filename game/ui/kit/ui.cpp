#include "game/ui/kit/ui.hpp"

#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include "game/run/figures.hpp"
#include "game/ui/kit/imgui_types.hpp"

namespace ww {
namespace {

/// The layouts are made for the first, and still fit the second. Both are in points.
constexpr Vec2 usual_size{1100, 720};
constexpr Vec2 smallest_size{1040, 590};

float scale_for(Vec2 pixels, int percent) {
    const auto fitting = [&](Vec2 points) { return std::min(pixels.x / points.x, pixels.y / points.y); };
    // In steps, so that dragging the window's edge does not rasterise the fonts in every frame.
    constexpr float steps = 20;
    return std::max(
        0.3F,
        std::floor(std::min(fitting(usual_size) * to_float(percent) / 100, fitting(smallest_size)) * steps + 0.01F) /
            steps);
}

}  // namespace

Ui::Ui(Display& display, Graphics& graphics, const Assets& assets, const Catalogue& text)
    : display_(display), graphics_(graphics), text_(text), fonts_(assets) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    if (display.window() != nullptr) ImGui_ImplSDL2_InitForSDLRenderer(display.window());
    ImGui_ImplSDLRenderer_Init(display.renderer());
    connect_clipboard();
}

Ui::~Ui() {
    ImGui_ImplSDLRenderer_Shutdown();
    if (display_.window() != nullptr) ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Ui::apply_style() const {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = 6;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale_);
    style.AntiAliasedLinesUseTex = false;
    style.DisabledAlpha = 1;
    for (const auto& [slot, color] : {std::pair{ImGuiCol_Text, palette::text},
                                      {ImGuiCol_TextDisabled, palette::dim},
                                      {ImGuiCol_FrameBg, palette::window},
                                      {ImGuiCol_TextSelectedBg, palette::gold.faded(0.35F)},
                                      {ImGuiCol_NavHighlight, black.faded(0)},
                                      {ImGuiCol_ScrollbarBg, black.faded(0)},
                                      {ImGuiCol_ScrollbarGrab, palette::line},
                                      {ImGuiCol_ScrollbarGrabHovered, palette::dim},
                                      {ImGuiCol_ScrollbarGrabActive, palette::gold}})
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(color));
}

void Ui::begin_frame(int scale_percent, float seconds) {
    const Vec2 pixels = display_.size();
    if (const float scale = scale_for(pixels, scale_percent); scale != scale_) {
        scale_ = scale;
        fonts_.rasterise(scale);
        apply_style();
    }
    size_ = pixels / scale_;
    ImGui_ImplSDLRenderer_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    if (display_.window() != nullptr) ImGui_ImplSDL2_NewFrame();
    place_mouse();
    io.DisplaySize = to_imgui(pixels);
    io.DisplayFramebufferScale = {1, 1};
    io.DeltaTime = std::max(seconds, 1e-5F);

    // Clearing is the background of the battle's panels. Without a graphics card, filling them would take a fifth of a
    // frame.
    SDL_SetRenderDrawColor(display_.renderer(), palette::panel.red, palette::panel.green, palette::panel.blue, 255);
    SDL_RenderClear(display_.renderer());
    controls_.clear();
    clipped_.clear();
    ImGui::NewFrame();
}

void Ui::layer(int index, bool live, const std::function<void()>& draw) {
    live_ = live;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    const ImGuiWindowFlags bare = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                  ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::Begin(("layer " + std::to_string(index)).c_str(), nullptr, bare | (live ? 0 : ImGuiWindowFlags_NoInputs));
    if (live && !ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)) ImGui::SetWindowFocus();
    ImGui::BeginDisabled(!live);
    draw();
    ImGui::EndDisabled();
    ImGui::End();
}

void Ui::on_top_of_all(const std::function<void()>& draw) {
    on_top_of_all_ = true;
    draw();
    on_top_of_all_ = false;
}

void Ui::end_frame() {
    on_top_of_all([this] {
        draw_focus();
        draw_tooltip();
    });
    focus.end_frame();
    ImGui::Render();
    ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData());
}

Rect Ui::to_pixels(Rect box) const {
    const auto snapped = [&](Vec2 point) { return Vec2{std::round(point.x * scale_), std::round(point.y * scale_)}; };
    return Rect::between(snapped(box.corner()), snapped(box.far_corner()));
}

std::string Ui::number(std::int64_t value) const { return text_.numerals(short_number(value)); }

std::string Ui::whole_number(std::int64_t value) const { return text_.numerals(grouped_number(value)); }

void Ui::draw_focus() const {
    const KeyFocus::Control* focused = focus.current();
    if (focused == nullptr || focused->claim == KeyFocus::Claim::area) return;
    outline(focused->box.inset(-2), palette::ink, 10, 4);
    outline(focused->box.inset(-2), white, 10, 2);
}

void Ui::draw_tooltip() {
    const std::optional<Tooltip> tooltip = std::exchange(tooltip_, std::nullopt);
    if (last_click_ && (mouse() - *last_click_).length() > 8) last_click_.reset();
    if (!tooltip || last_click_) return;
    constexpr float padding = 10;
    const float key_width = tooltip->key.empty() ? 0 : width_of(tooltip->key, Font::caption) + 12;
    const float title_width = width_of(tooltip->title, Font::bold) + (key_width > 0 ? key_width + 12 : 0);
    const float width =
        std::min(size_.x - 40, std::max(title_width, std::min(270.0F, width_of(tooltip->body, Font::small))) + 2);
    const float title_height = tooltip->title.empty() ? 0 : 20;
    const float body_height = tooltip->body.empty() ? 0 : height_of(tooltip->body, Font::small, width) + 2;
    Rect box{mouse().x + 16, mouse().y + 22, width + 2 * padding, title_height + body_height + 14};
    box.x = std::min(box.x, size_.x - box.width - 4);
    // Low on the screen it goes above the mouse, since the buttons that follow a choice lie below it.
    if (box.bottom() > size_.y * 0.8F && mouse().y > box.height + 14) box.y = mouse().y - box.height - 14;

    if (const auto clear = tooltip->beside)
        box = {clear->right() + box.width < size_.x ? clear->right() : std::max(0.0F, clear->x - box.width),
               std::max(0.0F, std::min(clear->y, size_.y - box.height)), box.width, box.height};
    fill(box, rgb(0x10141d), 7);
    outline(box, palette::line, 7);
    box = box.inset(padding, 7);
    Rect title = box.cut_top(title_height, 2);
    if (key_width > 0) {
        const Rect cap = title.cut_right(key_width);
        fill(cap, palette::line, 4);
        label(cap, tooltip->key, Font::caption, palette::text, Align::centre);
    }
    label(title, tooltip->title, Font::bold, tooltip->title_color);
    paragraph(box, tooltip->body, Font::small, palette::dim);
}

}  // namespace ww
