#include "game/ui/notices.hpp"

#include <algorithm>

namespace ww {

void Notices::post(const std::string& line, bool is_problem) {
    constexpr std::size_t most_shown = 3;
    std::erase_if(all_, [&](const Notice& notice) { return notice.text == line; });
    if (all_.size() == most_shown) all_.erase(all_.begin());
    all_.push_back({line, is_problem, (is_problem ? 6.0 : 2.5) + static_cast<double>(line.size()) / 30});
}

void Notices::draw(Ui& ui, double seconds, bool screen_stays) {
    // One that was posted during a long frame or a sleep still gets its time.
    constexpr double longest_frame = 0.4;
    for (Notice& notice : all_) {
        notice.seconds_left -= std::min(seconds, longest_frame);
        notice.seen |= screen_stays;
    }
    std::erase_if(all_, [](const Notice& notice) { return notice.seconds_left <= 0; });
    ui.on_top_of_all([&] {
        Rect room = ui.screen().inset(0, 58);
        for (const Notice& notice : all_) {
            const float width = std::min(620.0F, ui.width_of(notice.text, Font::body) + 2);
            const float height = ui.height_of(notice.text, Font::body, width) + 18;
            const Rect box = room.cut_bottom(height, 6).middle(width + 28, height);
            ui.fill(box, rgb(0x10141d), 9);
            ui.outline(box, notice.is_problem ? ui.signals().bad : palette::gold, 9);
            ui.paragraph(box.inset(14, 9), notice.text);
        }
    });
}

void Notices::drop_old_news() {
    std::erase_if(all_, [](const Notice& notice) { return notice.seen && !notice.is_problem; });
}

std::vector<std::string> Notices::lines() const {
    std::vector<std::string> lines(all_.size());
    std::ranges::transform(all_, lines.begin(), &Notice::text);
    return lines;
}

}  // namespace ww
