#include "game/ui/editor/panes.hpp"
#include "game/ui/kit/chart.hpp"
#include "game/view/map_overlay.hpp"
#include "game/workshop/ratings.hpp"

namespace ww {
namespace {

constexpr std::int32_t games_per_report = 100;

constexpr std::array<std::string_view, 4> heat_names{"none", "coverage", "deaths", "best_cells"};

/// The built-in maps as small marks on a scale, and this map as a large one.
void draw_rating(Client& client, Rect box, std::string_view title, const std::vector<RatedMap>& others,
                 std::int32_t Rating::*which, std::int32_t ours) {
    constexpr float least = 40;
    constexpr float most = 150;
    Ui& ui = client.ui;
    fact(ui, box.cut_top(20), client.text(title), client.text("unit.percent", ours),
         ours > 100 ? ui.signals().bad : palette::gold);
    const Rect track = box.inset(7, 0).middle(box.width - 14, 6);
    const auto place = [&](std::int32_t rating) {
        return Vec2{track.x + track.width * saturate((to_float(rating) - least) / (most - least)), track.centre().y};
    };
    ui.fill(track, palette::window, 3);
    ui.fill(Rect::between({place(100).x, track.y}, track.far_corner()), ui.signals().bad.faded(0.35F), 3);
    std::string nearby;
    for (const RatedMap& other : others) {
        const Vec2 at = place(other.rating.*which);
        ui.fill(Rect::around(at, 2, 14), palette::dim);
        if (box.contains(ui.mouse()))
            nearby += (nearby.empty() ? "" : "\n") + client.text("report.rated_map", other.name, other.rating.*which);
    }
    ui.disc(place(ours), 6, palette::gold);
    if (ui.is_live() && !nearby.empty()) ui.show({client.text("report.built_in"), nearby});
}

}  // namespace

struct ReportPane::State {
    std::unique_ptr<ReportJob> job;
    SharedStage stage;
    std::optional<Report> report;
    std::vector<RatedMap> built_in;
    /// One of `heat_names`.
    std::size_t heat = 1;
};

ReportPane::ReportPane() : state_(std::make_unique<State>()) {}

ReportPane::~ReportPane() = default;

void ReportPane::start(Editor& editor) {
    if (!editor.stage()) return;
    state_->stage = editor.stage();
    state_->report.reset();
    state_->built_in = built_in_ratings(editor.client.game, editor.map().mode);
    state_->job = std::make_unique<ReportJob>(state_->stage, Difficulty::normal, games_per_report, 0);
}

bool ReportPane::poll() {
    if (!state_->job) return false;
    if (state_->job->progress().is_finished()) state_->report = std::exchange(state_->job, nullptr)->result();
    return true;
}

const Grid<std::int64_t>* ReportPane::heat(Editor& editor) const {
    const std::optional<Report>& report = state_->report;
    if (!report || !editor.stage() || editor.stage()->map_hash != state_->stage->map_hash) return nullptr;
    const std::array<const Grid<std::int64_t>*, heat_names.size()> maps{nullptr, &report->coverage, &report->deaths,
                                                                        &report->damage_from};
    return maps[state_->heat];
}

void ReportPane::describe(Json& state) const {
    if (state_->report)
        state.set("report", Json::object({{"games", state_->report->games}, {"wins", state_->report->wins}}));
}

void ReportPane::draw(Editor& editor, Rect box) {
    Client& client = editor.client;
    if (state_->job) {
        const Job& job = state_->job->progress();
        client.ui.label(box.cut_top(26), client.text("report.playing", job.done(), job.pieces()));
        const Rect bar = box.cut_top(10, 12);
        client.ui.fill(bar, palette::window, 5);
        meter(client.ui, bar, to_float(job.done()) / to_float(job.pieces()), palette::gold);
        if (client.text_button(box.cut_top(34), "button.cancel")) state_->job.reset();
        return;
    }
    const bool outdated = !state_->report || !editor.stage() || editor.stage()->map_hash != state_->stage->map_hash;
    if (outdated && client.text_button(box.cut_top(36, 8), state_->report ? "report.again" : "report.run", "bot",
                                       Look::primary, editor.stage() != nullptr))
        return start(editor);
    if (state_->report)
        scrolling(client.ui, "report", box, 450, [&](Rect room) { draw_findings(editor, room); });
    else
        client.ui.paragraph(box, client.text("report.about"), Font::small, palette::dim);
}

void ReportPane::draw_findings(Editor& editor, Rect box) {
    if (!state_->report) return;
    Client& client = editor.client;
    Ui& ui = client.ui;
    const Report& report = *state_->report;
    const Stage& stage = *state_->stage;
    ui.label(box.cut_top(24, 2), client.text("report.wins", report.wins, report.games), Font::bold);
    fact(ui, box.cut_top(20), client.text("report.routes"),
         client.text("report.routes_value", stage.route_lengths().first, stage.route_lengths().second));
    fact(ui, box.cut_top(20, 8), client.text("browser.strength"),
         client.text("browser.strength_value", stage.strength_percent.front(), stage.strength_percent.back()));
    caption(ui, box.cut_top(18), client.text("report.rating"));
    draw_rating(client, box.cut_top(40), "report.with_scaling", state_->built_in, &Rating::with_scaling,
                report.rating.with_scaling);
    draw_rating(client, box.cut_top(40), "report.without_scaling", state_->built_in, &Rating::without_scaling,
                report.rating.without_scaling);
    ui.paragraph(box.cut_top(46, 6), client.text("report.rating.help"), Font::small, palette::dim);

    Rect legend = box.cut_bottom(16, 4);
    legend.cut_left(ui.label(legend, client.text("heat.least"), Font::small, palette::dim), 8);
    legend.cut_right(ui.label(legend, client.text("heat.most"), Font::small, palette::dim, Align::right), 8);
    for (int half = 0; half < 2; ++half)
        ui.gradient(legend.inset(0, 4).column(half, 2), heat_color(to_float(half) / 2),
                    heat_color(to_float(half + 1) / 2));
    client.choose("heat", box.cut_bottom(30, 10), heat_names, state_->heat);
    std::vector<ChartPoint> leaks;
    leaks.reserve(report.leaks_by_wave.size());
    for (const std::int64_t count : report.leaks_by_wave)
        leaks.push_back({0, count, client.text("wave.number", leaks.size() + 1)});
    bar_chart(ui, box.cut_top(std::min(box.height, 220.0F)), client.text("report.leaks"), leaks, ui.signals().bad);
}

}  // namespace ww
