#include "engine/gfx/display.hpp"

namespace ww {

Result<std::unique_ptr<Display>> Display::open_window(const char* title, int width, int height, bool vsync) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    auto display = std::make_unique<Display>();
    display->video_started_ = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!display->video_started_) return failure("display.cannot_open", SDL_GetError());
    // SDL falls back on a driver that shows nothing, where the game would seem to hang.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" && SDL_getenv("SDL_VIDEODRIVER") == nullptr)
        return failure("display.none");

    constexpr int centred = SDL_WINDOWPOS_CENTERED;
    display->window_.reset(
        SDL_CreateWindow(title, centred, centred, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (display->window_)
        display->renderer_.reset(SDL_CreateRenderer(display->window(), -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!display->renderer_) return failure("display.cannot_open", SDL_GetError());
    SDL_SetWindowMinimumSize(display->window(), 800, 500);
    return display;
}

Result<std::unique_ptr<Display>> Display::open_in_memory(int width, int height) {
    auto display = std::make_unique<Display>();
    display->memory_.reset(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32));
    if (display->memory_) display->renderer_.reset(SDL_CreateSoftwareRenderer(display->memory_.get()));
    if (!display->renderer_) return failure("display.cannot_open", SDL_GetError());
    return display;
}

Display::~Display() {
    renderer_.reset();
    window_.reset();
    if (video_started_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Vec2 Display::size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer(), &width, &height);
    return {to_float(std::max(1, width)), to_float(std::max(1, height))};
}

float Display::pixels_per_window_unit() const {
    int width = 0;
    if (window_) SDL_GetWindowSize(window(), &width, nullptr);
    return width > 0 ? size().x / to_float(width) : 1;
}

int Display::refresh_rate() const {
    SDL_DisplayMode mode{};
    if (window_) SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Display::set_full_screen(bool on) const {
    if (window_) SDL_SetWindowFullscreen(window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Display::set_icon(Image icon) const {
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width, icon.height, 32,
                                                             icon.width * static_cast<int>(sizeof(Color)),
                                                             SDL_PIXELFORMAT_RGBA32));
    if (window_ && surface) SDL_SetWindowIcon(window(), surface.get());
}

Image Display::capture() const {
    Image image(round_int(size().x), round_int(size().y));
    SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                         image.width * static_cast<int>(sizeof(Color)));
    for (Color& pixel : image.pixels) pixel.alpha = 255;
    return image;
}

}  // namespace ww
