#include "game/ui/menus/title_backdrop.hpp"

#include "engine/core/change.hpp"
#include "engine/core/stopwatch.hpp"
#include "game/map/map_file.hpp"

namespace ww {
namespace {

/// Late enough for there to be something to see, early enough for the board not to be full.
constexpr Ticks first_tick_shown = 4 * 60 * ticks_per_second;
constexpr Ticks last_tick_shown = 12 * 60 * ticks_per_second;
constexpr double backdrop_seconds_per_frame = 0.008;

}  // namespace

void TitleBackdrop::start(const Client& client) {
    view_.reset();
    shown_seconds_ = 0;
    const auto map =
        MapLoader(client.game.tables).load(client.game.built_in_maps / "classic" / "meadow.map").front().map;
    missing_ = !map;
    if (!map) return;
    const auto seed = static_cast<std::uint32_t>(RunLog::begin(Category::casual).id);
    session_.emplace(std::make_shared<const Stage>(map, client.game.tables),
                     MatchOptions{.seed = seed, .players = board_limit}, Category::casual,
                     Playthrough::Keep::commands_only);
    session_->start_bot({});
}

void TitleBackdrop::update(Client& client, double seconds, bool playing) {
    if (!menu_drawn_ || missing_) return;
    if (!session_ || (view_ && playing && (session_->match().is_over() || session_->match().tick > last_tick_shown)))
        start(client);
    if (missing_) return;
    const auto is_early = [&] { return session_->match().tick < first_tick_shown && !session_->match().is_over(); };
    for (const Stopwatch slice; is_early() && slice.seconds() < backdrop_seconds_per_frame; session_->events().clear())
        session_->step();
    if (is_early()) return;

    if (note_change(look_, client.look_version) || !view_) view_.emplace(session_->match(), 0.0F);
    if (playing) session_->advance(seconds, backdrop_seconds_per_frame);
    view_->update(*session_, std::exchange(session_->events(), {}), to_float(seconds));
    shown_seconds_ += client.settings.reduced_motion ? fade_seconds : std::min(to_float(seconds), 0.05F);
}

void TitleBackdrop::draw(Client& client, Rect room) {
    menu_drawn_ = true;
    if (view_) {
        camera_.frame(framing_of(view_->picture_map()).inset(1), client.ui.to_pixels(room));
        view_->draw(client.graphics, camera_, *session_, {});
    }
    if (shown_seconds_ < fade_seconds) client.ui.fill(room, palette::window.faded(1 - shown_seconds_ / fade_seconds));
}

}  // namespace ww
