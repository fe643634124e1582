#pragma once

#include <memory>

#include "engine/core/message.hpp"
#include "engine/gfx/image.hpp"
#include "engine/gfx/sdl.hpp"

namespace ww {

/// Somewhere to draw: a window, or a picture in memory for when there is no screen.
class Display {
public:
    static Result<std::unique_ptr<Display>> open_window(const char* title, int width, int height, bool vsync);
    static Result<std::unique_ptr<Display>> open_in_memory(int width, int height);

    Display() = default;
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Null in memory.
    SDL_Window* window() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// In pixels, which on a scaled desktop are not the units of the window and the mouse.
    Vec2 size() const;
    float pixels_per_window_unit() const;
    int refresh_rate() const;

    void set_full_screen(bool on) const;
    void set_vsync(bool on) const { SDL_RenderSetVSync(renderer(), on ? 1 : 0); }
    void set_icon(Image icon) const;
    Image capture() const;

private:
    bool video_started_ = false;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Surface memory_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

}  // namespace ww
