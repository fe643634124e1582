#pragma once

#include <optional>
#include "game/ui/client.hpp"
#include "game/view/board_view.hpp"

namespace ww {

/// The bots' battle behind the main menu. It is played ahead a slice a frame, so the menu never waits for it.
class TitleBackdrop {
public:
    /// While not `playing` it stands still, once it has come into sight.
    void update(Client& client, double seconds, bool playing);
    void draw(Client& client, Rect room);
    bool is_arriving() const { return !missing_ && shown_seconds_ < fade_seconds; }

private:
    static constexpr float fade_seconds = 0.4F;

    void start(const Client& client);

    std::optional<Session> session_;
    std::optional<BoardView> view_;
    Camera camera_;
    bool missing_ = false;
    bool menu_drawn_ = false;
    float shown_seconds_ = 0;
    int look_ = 0;
};

}  // namespace ww
