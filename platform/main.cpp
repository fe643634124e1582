#include <fmt/core.h>

#include <SDL_main.h>
#include "game/cli/command_line.hpp"
#include "platform/folders.hpp"
#include "platform/main_loop.hpp"

int main(int argc, char** argv) try {
    ww::Diagnostics diagnostics;
    const ww::Installation game(ww::data_folder(), ww::user_folder(), diagnostics);
    for (const ww::Diagnostic& note : diagnostics.all()) fmt::print(stderr, "{}\n", game.text.describe(note));
    if (diagnostics.has_errors()) return 1;
    return ww::run_command_line(argc, argv, game,
                                [&](const ww::Launch& launch) { return ww::play_in_window(game, launch); });
} catch (const std::exception& error) {
    // Running out of memory, or a failed write to standard error.
    static_cast<void>(std::fputs(error.what(), stderr) + std::fputc('\n', stderr));
    return 1;
}
