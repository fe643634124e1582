#include "game/ui/app.hpp"

#include <imgui.h>

#include "game/ui/battle/battle_screen.hpp"
#include "game/ui/bug_report.hpp"
#include "game/ui/editor/entrances.hpp"
#include "game/ui/menus/problems_dialog.hpp"
#include "game/ui/menus/title_screen.hpp"
#include "game/ui/opening.hpp"

namespace ww {
namespace {

constexpr int frames_after_input = 3;
constexpr double seconds_between_polls = 0.2;
/// Written in every frame, and only of use while the game runs.
constexpr FileFormat trace_format{
    .probe_version =
        [](std::string_view bytes) { return bytes.starts_with(R"({"frame":)") ? std::optional(1) : std::nullopt; },
    .size_limit = SIZE_MAX,
    .is_durable = false};

}  // namespace

App::~App() { leave_screens_from(0); }

void App::start(const Launch& launch) {
    trace_file_ = path_from_utf8(launch.trace_file);
    if (!trace_file_.empty() && !client_.report(check_overwrite(trace_file_, trace_format, Overwrite::same_format)))
        trace_file_.clear();
    client_.display.set_icon(client_.graphics.images.get("icons/logo", 64));
    wardrobe_.add_packs(launch.packs);
    const Diagnostics of_packs = wardrobe_.dress(true);
    client_.open<TitleScreen>();
    open_launch(client_, launch);
    offer_draft(client_);
    if (of_packs.has_errors()) client_.open<ProblemsDialog>(Message("problems.packs"), of_packs);
    if (client_.start_up_problems.has_errors())
        client_.open<ProblemsDialog>(
            Message(client_.settings_file.is_readable() ? "problems.some_settings" : "problems.settings"),
            client_.start_up_problems);
    settle_stack();
}

void App::suspend() {
    for (const auto& screen : screens_) {
        screen->on_focus_lost();
        screen->store_state();
    }
    client_.report(client_.settings_file.store());
    request_frames();
}

void App::request_frames() { frames_owed_ = frames_after_input; }

bool App::take_event(const SDL_Event& event) {
    request_frames();
    client_.ui.take_event(event);
    switch (event.type) {
        case SDL_QUIT: client_.wants_to_quit = true; break;
        case SDL_KEYDOWN:
            client_.key = KeyChord::pressed_in(event.key);
            client_.key_is_repeat = event.key.repeat != 0;
            return false;
        case SDL_KEYUP: client_.key_let_go = event.key.keysym.scancode; return false;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return false;
        case SDL_DROPFILE: {
            const Handle<char, SDL_free> name(event.drop.file);
            if (const Path file = path_from_utf8(name.get()); !screens_.back()->take_dropped_file(file))
                open_file(client_, file);
            break;
        }
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) client_.has_focus = true;
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
            client_.has_focus = false;
            for (const auto& screen : screens_) screen->on_focus_lost();
            break;
        default: break;
    }
    return true;
}

void App::run_frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0 && take_event(event);) {
    }
    frame(since_frame_.lap());
    SDL_RenderPresent(client_.display.renderer());
    if (!trace_file_.empty() && !screens_.empty()) write_trace();
}

void App::frame(double seconds) {
    settle_stack();
    if (screens_.empty()) return;
    frames_owed_ = std::max(0, frames_owed_ - 1);
    poll_when_due();
    apply_settings();
    if (const Diagnostics faults = wardrobe_.dress(screens_.size() == 1); faults.has_errors())
        client_.notify(Message("notice.pack_left_out", client_.text.describe(faults.first_error())), true);
    if (std::exchange(client_.wants_bug_report, false)) report_bug();
    client_.graphics.atlas.tidy();
    Ui& ui = client_.ui;
    ui.begin_frame(applied_.value_or(client_.settings).scale_percent, to_float(seconds));
    for (const auto& screen : screens_) screen->update(seconds, screen == screens_.back());

    steer_focus();
    std::size_t lowest_shown = screens_.size() - 1;
    while (lowest_shown > 0 && screens_[lowest_shown]->is_overlay()) --lowest_shown;
    for (std::size_t index = lowest_shown; index < screens_.size(); ++index)
        ui.layer(static_cast<int>(index), index + 1 == screens_.size(), [&] { screens_[index]->draw(); });
    if (client_.pressed(Action::full_screen)) client_.settings.full_screen = !client_.settings.full_screen;
    const bool stack_stays = client_.opening.empty() && std::ranges::none_of(screens_, &Screen::is_closed);
    if (!stack_stays) request_frames();
    client_.notices.draw(ui, seconds, stack_stays);
    ui.end_frame();

    if (ui.take_click()) client_.mixer.play("click");
    client_.key.reset();
    client_.key_let_go = SDL_SCANCODE_UNKNOWN;
}

void App::steer_focus() {
    const Screen& top = *screens_.back();
    const Steering steering = top.has_key_focus() ? client_.steering() : Steering{};
    if (!top.has_key_focus()) client_.ui.focus.hide();
    if (steering.turn != 0) Ui::stop_typing();
    client_.ui.focus.begin_frame(screens_.size() - 1, steering);
}

void App::settle_stack() {
    const auto first_closed =
        static_cast<std::size_t>(std::ranges::find_if(screens_, &Screen::is_closed) - screens_.begin());
    const bool any_closed = first_closed < screens_.size();
    if (any_closed || !client_.opening.empty()) client_.notices.drop_old_news();
    leave_screens_from(first_closed);
    if (any_closed && !screens_.empty() && client_.opening.empty()) screens_.back()->on_uncovered();
    for (auto& screen : std::exchange(client_.opening, {})) {
        client_.log.add("screen " + std::string(screen->name()));
        screens_.push_back(std::move(screen));
    }
}

void App::leave_screens_from(std::size_t first) {
    for (; screens_.size() > first; screens_.pop_back()) screens_.back()->on_leave();
}

void App::apply_settings() {
    const Settings& wanted = client_.settings;
    client_.mixer.set_volumes(wanted.music_percent, wanted.effects_percent);
    // A slider is let go before its value is stored, or rescales the screen under the mouse.
    if (applied_ == wanted || (applied_ && ImGui::IsMouseDown(ImGuiMouseButton_Left))) return;
    const Settings before = applied_.value_or(Settings{});
    if (wanted.full_screen != before.full_screen) client_.display.set_full_screen(wanted.full_screen);
    if (wanted.vsync != before.vsync) client_.display.set_vsync(wanted.vsync);
    client_.graphics.signals = wanted.colour_blind ? colour_blind_signals : Signals{};
    client_.graphics.reduced_motion = wanted.reduced_motion;
    if (!wanted.livesplit) client_.livesplit.reset();
    if (wanted.livesplit && !client_.livesplit && client_.services.open_link)
        client_.livesplit = client_.services.open_link(wanted.livesplit_port);
    client_.report(client_.settings_file.store());
    applied_ = wanted;
}

double App::seconds_to_rest() {
    poll_when_due();
    if (frames_owed_ > 0 || SDL_PollEvent(nullptr) != 0) return 0;
    double rest = client_.notices.empty() && !Ui::is_typing() ? Screen::until_input : seconds_between_polls;
    for (const auto& screen : screens_) rest = std::min(rest, screen->rest_seconds());
    return std::clamp(rest - since_frame_.seconds(), 0.0, seconds_between_polls);
}

double App::seconds_under_frame_cap() const {
    // A little under the screen's own pace, so as not to fight vsync.
    const double margin = client_.settings.frame_cap == screen_frame_cap ? 0.97 : 1;
    return client_.settings.frame_cap == no_frame_cap ? 0 : margin * client_.frame_seconds() - since_frame_.seconds();
}

void App::poll_when_due() {
    if (since_poll_.seconds() < seconds_between_polls) return;
    since_poll_.lap();
    bool changed = wardrobe_.poll();
    for (const auto& screen : screens_) changed |= screen->poll();
    if (changed) request_frames();
}

void App::report_bug() {
    const Session* session = nullptr;
    for (const auto& screen : screens_)
        if (auto* battle = dynamic_cast<BattleScreen*>(screen.get())) session = &battle->battle().session;
    offer_bug_report(client_, session);
}

void App::write_trace() {
    Json controls = Json::object();
    for (const auto& [id, box] : client_.ui.controls())
        controls.set(id, Json::list_of(std::array{round_int(box.x), round_int(box.y), round_int(box.width),
                                                  round_int(box.height)}));
    const KeyFocus::Control* focused = client_.ui.focus.current();
    Json state = Json::object(
        {{"frame", ++frame_number_},
         {"screen", screens_.back()->name()},
         {"focus", focused != nullptr ? focused->id : ""},
         {"size", Json::list_of(std::array{round_int(client_.display.size().x), round_int(client_.display.size().y)})},
         {"notices", Json::list_of(client_.notices.lines())},
         {"clipped", Json::list_of(client_.ui.clipped())},
         {"controls", controls}});
    for (const auto& screen : screens_) screen->describe(state);
    // On Windows this fails while a reader has the file open; the next frame replaces it.
    static_cast<void>(write_file(trace_file_, state.line() + '\n', trace_format, Overwrite::always));
}

}  // namespace ww
