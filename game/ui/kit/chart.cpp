#include "game/ui/kit/chart.hpp"

#include "game/run/figures.hpp"
#include "game/ui/kit/widgets.hpp"

namespace ww {
namespace {

struct ChartFrame {
    Rect plot;
    Rect axis;
    std::int64_t top;
};

/// `headline` stands beside the title; the maximum is named under the axis.
ChartFrame draw_frame(const Ui& ui, Rect box, std::string_view title, std::int64_t headline,
                      const std::vector<ChartPoint>& points, std::int64_t top = 0) {
    for (const ChartPoint& point : points) top = std::max(top, point.value);
    ui.fill(box, palette::window, 8);
    box = box.inset(10, 6);
    Rect header = box.cut_top(18, 6);
    header.cut_right(ui.label(header, ui.number(headline), Font::caption, palette::gold, Align::right), 6);
    caption(ui, header, title, palette::text);
    const Rect axis = box.cut_bottom(18, 2);
    ui.fill({box.x, box.y, box.width, 1}, palette::raised);
    ui.fill({box.x, box.bottom(), box.width, 1}, palette::line);
    if (!points.empty() && points.front().icon.empty()) {
        ui.label(axis, points.front().name, Font::small, palette::dim);
        ui.label(axis, points.back().name, Font::small, palette::dim, Align::right);
        if (top != headline)
            ui.label(axis, ui.text()("chart.peak", ui.number(top)), Font::small, palette::dim, Align::centre);
    }
    return {box, axis, std::max<std::int64_t>(1, top)};
}

}  // namespace

std::int64_t get_chart_headline(const std::vector<ChartLine>& lines) {
    return lines.front().points.empty() ? 0 : lines.front().points.back().value;
}

void line_chart(Ui& ui, Rect box, std::string_view title, const std::vector<ChartPoint>& points, Color color,
                bool logarithmic) {
    line_chart(ui, box, title, {{"", color, points}}, logarithmic);
}

void line_chart(Ui& ui, Rect box, std::string_view title, const std::vector<ChartLine>& lines, bool logarithmic) {
    std::int64_t top = 0;
    for (const ChartLine& line : lines)
        for (const ChartPoint& point : line.points) top = std::max(top, point.value);
    const ChartFrame frame = draw_frame(ui, box, title, get_chart_headline(lines), lines.front().points, top);
    const auto height_of = [&](std::int64_t value) {
        return logarithmic ? std::log1p(to_float(value)) : to_float(value);
    };
    const bool pointed_at = !lines.front().points.empty() && ui.is_live() && box.contains(ui.mouse());
    Tooltip tip;
    for (const ChartLine& line : lines) {
        std::vector<Vec2> places;
        std::size_t nearest = 0;
        for (const ChartPoint& point : line.points) {
            places.push_back({frame.plot.x + point.at * frame.plot.width,
                              frame.plot.bottom() - height_of(point.value) / height_of(frame.top) * frame.plot.height});
            if (places.back().x <= ui.mouse().x) nearest = places.size() - 1;
        }
        ui.line(places, line.color, 1.6F);
        if (!pointed_at) continue;
        ui.disc(places[nearest], 4, palette::text);
        tip.title = line.points[nearest].name;
        tip.body += (tip.body.empty() ? "" : "\n") + (line.name.empty() ? "" : line.name + ": ") +
                    ui.whole_number(line.points[nearest].value);
    }
    if (pointed_at) ui.show(tip);
}

void bar_chart(Ui& ui, Rect box, std::string_view title, const std::vector<ChartPoint>& bars, Color color) {
    std::int64_t total = 0;
    for (const ChartPoint& bar : bars) add_to_total(total, bar.value);
    const ChartFrame frame = draw_frame(ui, box, title, total, bars);
    if (std::ranges::count(bars, 0, &ChartPoint::value) == std::ssize(bars))
        ui.label(frame.plot, "0", Font::figure, palette::line, Align::centre);
    const float gap = bars.size() > 60 ? 0 : frame.plot.width / to_float(bars.size()) / 5;
    for (std::size_t index = 0; index < bars.size(); ++index) {
        Rect column = frame.plot.column(index, bars.size(), gap);
        const bool pointed_at = ui.is_live() && column.inset(-gap / 2, -20).contains(ui.mouse());
        if (pointed_at) ui.show({ui.whole_number(bars[index].value), bars[index].name});
        if (bars[index].value > 0)
            ui.fill(
                column.cut_bottom(std::max(2.0F, column.height * to_float(bars[index].value) / to_float(frame.top))),
                pointed_at ? palette::text : color, 2);
        if (!bars[index].icon.empty())
            ui.icon(frame.axis.column(index, bars.size(), gap).middle(22, 22).moved(0, 2), bars[index].icon);
    }
}

}  // namespace ww
