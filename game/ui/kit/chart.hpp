#pragma once

#include <string>
#include <vector>

#include "game/ui/kit/ui.hpp"

namespace ww {

struct ChartPoint {
    /// From 0 to 1 along the chart.
    float at = 0;
    std::int64_t value = 0;
    /// What the tooltip calls it.
    std::string name;
    /// A sprite under its bar.
    std::string icon;
};

// Each fills a box with its title, scale and marks. Pointing at one shows the value there.
void line_chart(Ui& ui, Rect box, std::string_view title, const std::vector<ChartPoint>& points, Color color,
                bool logarithmic = false);
struct ChartLine {
    std::string name;
    Color color;
    std::vector<ChartPoint> points;
};
/// The number beside a line chart's title: the final value of its first line. A bar chart shows its total there.
std::int64_t get_chart_headline(const std::vector<ChartLine>& lines);
/// The lines must all have the same moments.
void line_chart(Ui& ui, Rect box, std::string_view title, const std::vector<ChartLine>& lines,
                bool logarithmic = false);
void bar_chart(Ui& ui, Rect box, std::string_view title, const std::vector<ChartPoint>& bars, Color color);

}  // namespace ww
