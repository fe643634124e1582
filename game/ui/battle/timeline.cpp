#include "engine/core/change.hpp"
#include "game/run/figures.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/battle/rewinding.hpp"

namespace ww {
namespace {

/// A track from tick 0 to the present.
struct Track {
    Rect box;
    Ticks length;

    float x_of(Ticks tick) const { return box.x + box.width * to_float(tick) / to_float(length); }
    Ticks tick_at(float x) const {
        return static_cast<Ticks>(std::llround(static_cast<double>(saturate((x - box.x) / box.width)) * length));
    }
};

/// Returns the wave whose number was clicked.
std::optional<Moment> draw_wave_marks(Battle& battle, const Track& track, Rect numbers) {
    Ui& ui = battle.client.ui;
    std::optional<Moment> clicked;
    float marked_x = -100;
    float numbered_x = -100;
    for (const WaveMark& wave : battle.session.playthrough().history().waves()) {
        const float x = track.x_of(wave.before.tick);
        if (x - marked_x >= 3)
            ui.fill(Rect::around({marked_x = x, track.box.centre().y}, 2, 11), palette::text.faded(0.75F));
        if (x - numbered_x < 18) continue;
        const Rect box = Rect::around({numbered_x = x, numbers.centre().y}, 18, numbers.height);
        const Touch touch =
            battle.session.may_rewind() ? ui.touch("wave." + std::to_string(wave.number), box) : Touch{};
        ui.label(box.inset(-6, 0), std::to_string(wave.number), Font::small,
                 touch.hovered ? palette::gold : palette::dim, Align::centre);
        if (touch.hovered) ui.show({battle.client.text("timeline.to_wave", wave.number)});
        if (touch.clicked) clicked = wave.before;
    }
    return clicked;
}

void draw_leak_marks(const Battle& battle, const Track& track) {
    std::int64_t leaks = 0;
    float marked_x = -100;
    const auto mark = [&](const Sample& sample) {
        if (note_change(leaks, sample.leaks) && track.x_of(sample.tick) - marked_x >= 6)
            battle.client.ui.icon(Rect::around({marked_x = track.x_of(sample.tick), track.box.centre().y}, 14, 14),
                                  "icons/heart");
    };
    for (const Sample& sample : battle.session.playthrough().history().samples()) mark(sample);
    mark(Sample::of(battle.session.playthrough().present()));
}

void draw_track(Battle& battle, Rect box) {
    Ui& ui = battle.client.ui;
    Session& session = battle.session;
    const Rect numbers = box.cut_bottom(15);
    const Track track{box.middle(box.width - 18, 5), std::max(1, session.playthrough().present().tick)};
    if (session.may_rewind()) {
        const Touch touch = ui.touch("timeline", box);
        constexpr Ticks key_steps = 100;
        const int step = touch.focused ? ui.focus.take_sideways_step() : 0;
        const Ticks pointed_at = touch.focused ? battle.match().tick + step * std::max(1, track.length / key_steps)
                                               : track.tick_at(ui.mouse().x);
        if (touch.hovered || touch.held) ui.show({clock_time(milliseconds_of(std::max(0, pointed_at)), 1)});
        if ((touch.pressed || step != 0) && !session.is_watching()) session.set_paused(true);
        if (touch.held || step != 0) session.seek(pointed_at);
    }
    const float now = track.x_of(battle.match().tick);
    ui.fill(track.box, palette::line, 2);
    meter(ui, track.box, (now - track.box.x) / track.box.width, palette::gold);
    const auto wave_start = draw_wave_marks(battle, track, numbers);
    draw_leak_marks(battle, track);
    ui.disc({now, track.box.centre().y}, 7, palette::text);
    ui.disc({now, track.box.centre().y}, 3, palette::gold_lip);
    if (!wave_start) return;
    session.set_paused(true);
    session.seek(*wave_start);
}

}  // namespace

void draw_timeline(Battle& battle, Rect box) {
    Client& client = battle.client;
    Session& session = battle.session;
    const bool may_go_back = session.may_rewind() && battle.match().tick > 0;
    const auto icon_box = [&] { return box.cut_left(30, 1).middle(30, 30); };
    if (!session.is_watching() &&
        client.action_button(icon_box(), Action::undo,
                             {.icon = "undo", .look = Look::quiet, .enabled = battle.can_undo()}))
        battle.undo();
    if (client.action_button(icon_box(), Action::rewind_wave,
                             {.icon = "rewind", .look = Look::quiet, .enabled = may_go_back}))
        rewind_wave(battle);
    if (client.action_button(icon_box(), Action::step_back,
                             {.icon = "step_back", .look = Look::quiet, .enabled = may_go_back})) {
        session.set_paused(true);
        session.seek(battle.match().tick - 1);
    }
    client.ui.digits(box.cut_left(54, 8), clock_time(milliseconds_of(battle.match().tick), 0), Font::caption);

    const bool in_the_past = session.playthrough().in_the_past();
    const std::string_view end = session.is_watching() ? "timeline.end" : "timeline.live";
    if (button(client.ui, box.cut_right(58, 8).middle(58, 28),
               {.id = "timeline.live",
                .label = client.text(end),
                .look = Look::primary,
                .enabled = in_the_past,
                .tip = {{}, in_the_past && !session.is_watching() ? client.text("timeline.live.help") : ""}}))
        session.seek(tick_limit);
    draw_track(battle, box);
}

}  // namespace ww
