#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <imgui_internal.h>
#include "game/ui/kit/imgui_types.hpp"
#include "game/ui/kit/ui.hpp"

namespace ww {
namespace {

/// The backend maps the text fields' Ctrl shortcuts to US positions; this maps them to the layout's letters.
void map_shortcut_letters() {
    for (const auto& [imgui_key, letter] : {std::pair{ImGuiKey_A, SDLK_a},
                                            {ImGuiKey_C, SDLK_c},
                                            {ImGuiKey_V, SDLK_v},
                                            {ImGuiKey_X, SDLK_x},
                                            {ImGuiKey_Y, SDLK_y},
                                            {ImGuiKey_Z, SDLK_z}})
        if (const SDL_Scancode position = SDL_GetScancodeFromKey(letter); position != SDL_SCANCODE_UNKNOWN)
            ImGui::GetIO().KeyMap[imgui_key] = position;
}

}  // namespace

void Ui::connect_clipboard() {
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* ui, const char* text) {
        SDL_SetClipboardText(static_cast<Ui*>(ui)->field_codec.decode(text).c_str());
    };
    io.GetClipboardTextFn = [](void* user_data) {
        Ui& ui = *static_cast<Ui*>(user_data);
        const Handle<char, SDL_free> text(SDL_GetClipboardText());
        ui.pasted_text_ = ui.field_codec.encode(text ? text.get() : "").value_or("");
        return ui.pasted_text_.c_str();
    };
}

void Ui::take_event(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT)
        return ImGui::GetIO().AddInputCharactersUTF8(field_codec.encode(event.text.text).value_or("").c_str());
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    // ImGui would answer Tab by starting to type in a field.
    if (event.type != SDL_KEYDOWN || event.key.keysym.scancode != SDL_SCANCODE_TAB || is_typing())
        ImGui_ImplSDL2_ProcessEvent(&event);
    if (is_key) {
        map_shortcut_letters();
        // The backend asks how the modifiers are now, which after a slow frame is not how they were for this key.
        ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    }
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        button_position_ = {to_float(event.button.x), to_float(event.button.y)};
    if (event.type == SDL_MOUSEMOTION) {
        // A bump of the desk does not take the focus away.
        constexpr float bump = 6;
        const Vec2 position{to_float(event.motion.x), to_float(event.motion.y)};
        if (!mouse_at_rest_ || (position - *mouse_at_rest_).length() > bump) focus.hide();
        if (!focus.is_shown()) mouse_at_rest_ = position;
    }
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL) focus.hide();
}

void Ui::place_mouse() {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto position = std::exchange(button_position_, std::nullopt)) io.MousePos = to_imgui(*position);
    if (!mouse_at_rest_ && ImGui::IsMousePosValid()) mouse_at_rest_ = from_imgui(io.MousePos);
    // ImGui works in pixels here, also where the desktop scales windows.
    if (ImGui::IsMousePosValid()) io.MousePos = to_imgui(from_imgui(io.MousePos) * display_.pixels_per_window_unit());
    if (focus.is_shown()) io.MousePos = {-FLT_MAX, -FLT_MAX};
}

Vec2 Ui::mouse() const {
    if (focus.is_shown()) return focus.pointer;
    return ImGui::IsMousePosValid() ? from_imgui(ImGui::GetIO().MousePos) / scale_ : Vec2{-1000, -1000};
}

bool Ui::is_typing() { return ImGui::GetIO().WantTextInput; }

void Ui::stop_typing() {
    if (is_typing()) ImGui::ClearActiveID();
}

void Ui::type_in_next() { ImGui::SetKeyboardFocusHere(); }

bool Ui::mouse_went_down() { return ImGui::IsMouseClicked(ImGuiMouseButton_Left); }

bool Ui::shift_held() { return ImGui::GetIO().KeyShift; }

void Ui::place_next(const std::string& id, Rect box) {
    const Rect pixels = to_pixels(box);
    ImGui::SetCursorScreenPos(to_imgui(pixels.corner()));
    if (!live_) return;
    const bool in_sight = ImGui::IsRectVisible(to_imgui(pixels.size()));
    if (in_sight) controls_.emplace_back(id, pixels);
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    const bool in_list = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0;
    focus.add({id, box, in_list ? window->ID : 0, in_sight});
    if (in_list && focus.is_on(id))
        ImGui::ScrollToRect(window, {to_imgui(pixels.corner()), to_imgui(pixels.far_corner())},
                            ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent);
}

Touch Ui::touch(const std::string& id, Rect box, KeyFocus::Claim claim) {
    place_next(id, box);
    const Rect pixels = to_pixels(box);
    const bool clicked =
        ImGui::InvisibleButton(id.c_str(), {std::max(1.0F, pixels.width), std::max(1.0F, pixels.height)});
    if (!live_) return {};
    focus.mark_last(claim);
    if (!focus.is_on(id))
        return {.hovered = ImGui::IsItemHovered(),
                .held = ImGui::IsItemActive(),
                .pressed = ImGui::IsItemClicked(),
                .clicked = clicked};
    // Only an area can be dragged over.
    const bool is_area = claim == KeyFocus::Claim::area;
    return {.hovered = true,
            .held = is_area && focus.is_held(),
            .pressed = focus.is_pressed(),
            .clicked = is_area ? focus.is_released() : focus.is_pressed(),
            .focused = true};
}

}  // namespace ww
