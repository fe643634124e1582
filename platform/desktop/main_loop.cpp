#include "platform/main_loop.hpp"

#include <thread>

#include "game/ui/app.hpp"
#include "platform/desktop/tcp_link.hpp"
#include "platform/folders.hpp"
#include "platform/locale.hpp"

namespace ww {

Result<> play_in_window(const Installation& game, const Launch& launch) {
    const auto display = Display::open_window("Waveward", 1280, 720, true);
    if (!display) return failure(display.error());
    App app(game, **display,
            {.sound = Mixer::Output::device,
             .open_link = [](int port) { return std::make_unique<TcpLink>(port); },
             .show_folder = show_in_file_manager,
             .home = home_folder(),
             .user_name = user_name(),
             .languages = system_languages()});
    app.start(launch);

    while (!app.is_finished()) {
        if (const double rest = app.seconds_to_rest(); rest > 0) {
            SDL_WaitEventTimeout(nullptr, 1 + static_cast<int>(1000 * rest));
            continue;
        }
        app.run_frame();
        std::this_thread::sleep_for(std::chrono::duration<double>(app.seconds_under_frame_cap()));
    }
    return {};
}

}  // namespace ww
