#include "game/run/figures.hpp"
#include "game/ui/battle/panels.hpp"

namespace ww {
namespace {

constexpr std::array<Speed, 12> speed_ladder{
    25, 50, 100, 200, 400, 800, 1600, 3200, 6400, 25'000, fastest_fixed_speed, unlimited_speed};
/// Those with a button and a key of their own, from `Action::speed_1` on.
constexpr std::array<Speed, 6> direct_speeds{100, 200, 400, 1600, 6400, unlimited_speed};

void draw_direct_speeds(Battle& battle, Rect box) {
    Client& client = battle.client;
    Session& session = battle.session;
    // A speed between two buttons takes the place of the lower one.
    const auto at_or_below = std::ranges::upper_bound(direct_speeds, session.speed()) - direct_speeds.begin() - 1;
    const auto lit = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, at_or_below));
    for (std::size_t index = 0; index < direct_speeds.size(); ++index) {
        const Speed speed = direct_speeds[index];
        if (client.action_button(box.cut_left(index == lit ? 50 : 38, 1), action_after(Action::speed_1, index),
                                 {.label = speed_name(client.text, index == lit ? session.speed() : speed),
                                  .look = index == lit ? Look::chosen : Look::quiet,
                                  .enabled = speed <= session.allowances().top_speed}))
            session.set_speed(speed);
    }
}

}  // namespace

void draw_speed_bar(Battle& battle, Rect box) {
    Client& client = battle.client;
    Session& session = battle.session;
    const Allowances allowed = session.allowances();
    if (client.action_button(box.cut_left(40, 4), Action::pause,
                             {.icon = session.paused() ? "play" : "pause",
                              .look = session.paused() ? Look::chosen : Look::plain,
                              .enabled = allowed.pause}))
        session.set_paused(!session.paused());
    if (client.action_button(box.cut_left(30, 6), Action::step,
                             {.icon = "step", .look = Look::quiet, .enabled = allowed.pause}))
        session.single_step();

    framed(client.ui, box);
    if (client.action_button(box.cut_left(26), Action::slower,
                             {.icon = "minus", .look = Look::quiet, .enabled = session.speed() > allowed.least_speed}))
        session.set_speed(*std::prev(std::ranges::lower_bound(speed_ladder, session.speed())));
    if (client.action_button(box.cut_right(26), Action::faster,
                             {.icon = "plus", .look = Look::quiet, .enabled = session.speed() < allowed.top_speed}))
        session.set_speed(*std::ranges::upper_bound(speed_ladder, session.speed()));
    draw_direct_speeds(battle, box);
}

}  // namespace ww
