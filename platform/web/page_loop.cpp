#include <emscripten.h>

#include <map>

#include "game/ui/app.hpp"
#include "platform/folders.hpp"
#include "platform/locale.hpp"
#include "platform/main_loop.hpp"

namespace ww {

// page.js provides these.
// clang-format off
EM_JS_DEPS(page_and_sdl, "$UTF8ToString,$autoResumeAudioContext,$dynCall");
EM_JS(void, page_download, (const char* path), { Module.download(UTF8ToString(path)); });
EM_JS(void, page_ask_for_file, (const char* endings), { Module.askForFile(UTF8ToString(endings)); });
EM_JS(bool, page_has_storage, (), { return Module.storage.isAvailable; });
EM_JS(void, page_request_storage_receipt, (int receipt_id), { Module.requestStorageReceipt(receipt_id); });
// clang-format on

namespace {

/// Half of the two seconds of play that closing the page may lose; the rest is for the browser to store the save.
constexpr double autosave_interval_seconds = 1;

using StorageCallback = std::function<void(const Result<>&)>;

/// It outlives `main`, since the browser owns the loop.
struct Page {
    std::unique_ptr<Display> display;
    App app;
    /// By receipt id.
    std::map<int, StorageCallback> storage_callbacks;
    int last_receipt_id = 0;

    void animate() {
        // The browser calls at the screen's pace, so a frame that is nearly due must not wait for the next call.
        constexpr double nearly_due = 0.004;
        if (app.seconds_to_rest() == 0 && app.seconds_under_frame_cap() < nearly_due) app.run_frame();
    }
};

Page* page = nullptr;

void wait_until_stored(StorageCallback on_done) {
    page->storage_callbacks.emplace(++page->last_receipt_id, std::move(on_done));
    page_request_storage_receipt(page->last_receipt_id);
}

}  // namespace

// page.js calls these between frames.
extern "C" {

EMSCRIPTEN_KEEPALIVE void drop_file(const char* path) {
    SDL_Event event{};
    event.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(path);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void suspend_game() { page->app.suspend(); }

EMSCRIPTEN_KEEPALIVE void report_storage_error(const char* error_name) {
    page->app.client().notify(Message("notice.not_stored", error_name), true);
    page->app.request_frames();
}

/// `error_name` is empty if everything is stored.
EMSCRIPTEN_KEEPALIVE void deliver_storage_receipt(int receipt_id, const char* error_name) {
    page->storage_callbacks.extract(receipt_id)
        .mapped()(*error_name == '\0' ? Result<>{} : failure("notice.not_stored", error_name));
    page->app.request_frames();
}
}

Result<> play_in_window(const Installation& game, const Launch& launch) {
    // Otherwise SDL would yield to the browser inside a frame, and set the loop's pace before there is a loop.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    auto display = Display::open_window("Waveward", 933, 700, true);
    if (!display) return failure(display.error());
    Display& target = **display;
    Installation page_game = game;
    page_game.can_edit_opened_files = false;
    static Page instance{std::move(*display),
                         App(page_game, target,
                             {.sound = Mixer::Output::device,
                              .download = [](const Path& file) { page_download(file.c_str()); },
                              .ask_for_file = [](const std::string& endings) { page_ask_for_file(endings.c_str()); },
                              .wait_until_stored = wait_until_stored,
                              .autosave_interval_seconds = autosave_interval_seconds,
                              .home = home_folder(),
                              .languages = system_languages()})};
    page = &instance;
    page->app.start(launch);
    if (!page_has_storage()) page->app.client().notify(Message("notice.nothing_kept"), true);
    emscripten_set_main_loop([] { page->animate(); }, 0, false);
    return {};
}

}  // namespace ww
