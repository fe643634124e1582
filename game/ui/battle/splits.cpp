#include "game/run/figures.hpp"
#include "game/ui/battle/panels.hpp"

namespace ww {
namespace {

constexpr float split_row_height = 22;

struct Times {
    std::vector<std::int64_t> ours;
    /// The personal best's, or the rival's.
    std::vector<std::int64_t> theirs;
    std::int64_t now = 0;
};

Times times_of(const Battle& battle) {
    Times times{ranked_splits_ms(battle.session), {}, ranked_time_ms(battle.session)};
    if (const auto& rival = battle.extras.rival)
        times.theirs = battle.session.log().category == Category::real_time ? rival->log.real_splits_ms
                                                                            : milliseconds_of(rival->result.splits);
    else if (battle.standing.best && battle.session.is_watching())
        times.theirs = milliseconds_of(battle.standing.best->result.splits);
    else if (battle.standing.best)
        times.theirs = battle.standing.best->splits_ms();
    return times;
}

Color color_of_difference(const Ui& ui, std::int64_t difference) {
    return difference <= 0 ? ui.signals().good : ui.signals().bad;
}

void draw_split(const Battle& battle, Rect row, const Times& times, std::size_t wave) {
    const Ui& ui = battle.client.ui;
    const bool done = wave < times.ours.size();
    const bool current = wave == times.ours.size();
    const bool compared = wave < times.theirs.size();
    if (current) ui.fill(row.inset(-4, 0), palette::raised, 5);
    ui.label(row.cut_left(80), battle.client.text("wave.number", wave + 1), Font::small,
             done || current ? palette::text : palette::dim);
    const Rect time = row.cut_right(66, 8);
    if (done || compared)
        ui.digits(time, clock_time(done ? times.ours[wave] : times.theirs[wave], 1), Font::caption,
                  done ? palette::text : palette::dim);
    if (!compared || (!done && !current) || !battle.session.board().waves.begun) return;

    const std::int64_t difference = (done ? times.ours[wave] : times.now) - times.theirs[wave];
    // Until the time to beat has passed, a lead means nothing.
    if (!done && difference <= 0) return;
    const std::vector<std::int64_t>& best_segments = battle.standing.best_segments_ms;
    const bool best_segment = done && wave < best_segments.size() &&
                              times.ours[wave] - (wave > 0 ? times.ours[wave - 1] : 0) < best_segments[wave];
    ui.label(row, time_difference(difference), Font::caption,
             best_segment ? palette::gold : color_of_difference(ui, difference).faded(done ? 1 : 0.75F), Align::right);
}

void draw_clock(const Battle& battle, Rect box, const Times& times) {
    const Client& client = battle.client;
    const Session& session = battle.session;
    const bool by_real_time = shows_real_time(session);
    const std::size_t compared = std::min(times.ours.size(), times.theirs.size());
    const Color color = compared == 0
                            ? palette::text
                            : color_of_difference(client.ui, times.ours[compared - 1] - times.theirs[compared - 1]);

    Rect top = box.cut_top(30);
    const std::string clock = clock_time(times.now, 2);
    top.cut_right(client.ui.digits(top.moved(0, 4), clock.substr(clock.size() - 3), Font::bold, palette::dim));
    top.cut_right(client.ui.digits(top, clock.substr(0, clock.size() - 3), Font::figure, color), 6);
    caption(client.ui, top.cut_top(15),
            client.name_of(session.is_watching() ? Category::game_time : session.log().category));
    client.ui.label(top, run_code(session.log().id, battle.match().stage->map_hash), Font::small, palette::dim);

    const std::int64_t other_clock =
        by_real_time ? milliseconds_of(game_time_of(battle.match())) : session.log().real_ms;
    Rect second = box.cut_top(17);
    second.cut_right(client.ui.digits(second, clock_time(other_clock, 1), Font::small, palette::dim), 5);
    client.ui.label(second, client.text(by_real_time ? "splits.game" : "splits.real"), Font::small, palette::dim,
                    Align::right);
    if (session.log().category != Category::casual && !session.is_watching())
        client.ui.label(second, client.text("splits.attempt", battle.standing.attempts.size() + 1), Font::small,
                        palette::dim);
}

}  // namespace

void draw_splits(Battle& battle, Rect box) {
    const Client& client = battle.client;
    const Ui& ui = client.ui;
    const Times times = times_of(battle);
    box = framed(ui, box).inset(0, -3);
    draw_clock(battle, box.cut_top(47, 3), times);
    if (const auto sum = battle.standing.sum_of_best_ms(); sum && battle.standing.best && box.height >= 20) {
        const Rect footer = box.cut_bottom(18, 2);
        fact(ui, footer.column(0, 2, 12), client.text("splits.best_short"),
             clock_time(battle.standing.best->time_ms(), 1));
        fact(ui, footer.column(1, 2, 12), client.text("splits.sum_short"), clock_time(*sum, 1));
    }
    const std::size_t waves = battle.match().stage->waves().size();
    const std::size_t rows = std::min(waves, static_cast<std::size_t>(std::max(0.0F, box.height) / split_row_height));
    const std::size_t last = std::clamp(times.ours.size() + 1 + rows / 4, rows, waves);
    for (std::size_t wave = last - rows; wave < last; ++wave)
        draw_split(battle, box.cut_top(split_row_height), times, wave);
}

}  // namespace ww
