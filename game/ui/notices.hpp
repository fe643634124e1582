#pragma once

#include <string>
#include <vector>
#include "game/ui/kit/ui.hpp"

namespace ww {

/// Lines near the bottom of the screen that go away by themselves.
class Notices {
public:
    void post(const std::string& line, bool is_problem);
    /// Call once a frame. `screen_stays` is false in a frame that is a screen's last.
    void draw(Ui& ui, double seconds, bool screen_stays);
    /// News is about the screen that it was drawn on, and goes with it. Problems stay.
    void drop_old_news();
    void clear() { all_.clear(); }

    bool empty() const { return all_.empty(); }
    std::vector<std::string> lines() const;

private:
    struct Notice {
        std::string text;
        bool is_problem = false;
        double seconds_left = 0;
        bool seen = false;
    };

    std::vector<Notice> all_;
};

}  // namespace ww
