#pragma once

#include "game/ui/battle/board_cursor.hpp"
#include "game/ui/battle/board_pointer.hpp"
#include "game/ui/battle/coach.hpp"
#include "game/ui/battle/spawn_panel.hpp"

namespace ww {

/// A match or a replay: the board, with panels around it that never cover it.
class BattleScreen final : public Screen {
public:
    BattleScreen(Client& client, Session session, BattleExtras extras)
        : battle_(client, std::move(session), std::move(extras)) {}

    Battle& battle() { return battle_; }

    std::string_view name() const override { return "battle"; }
    void update(double seconds, bool on_top) override;
    void draw() override;
    double rest_seconds() const override;
    bool poll() override;
    bool take_dropped_file(const Path& file) override;
    void on_uncovered() override;
    void on_focus_lost() override;
    void store_state() override { battle_.flush_save(); }
    void on_leave() override { battle_.flush_save(); }
    void describe(Json& state) const override;

private:
    void draw_board(Rect box);
    void draw_side(Rect box);
    void show_result_when_due(double seconds);

    Battle battle_;
    BoardPointer pointer_;
    BoardCursor cursor_;
    Coach coach_{battle_};
    SpawnPanel spawn_panel_;
    bool on_top_ = true;
    /// The first frame's time was spent before the match was there.
    bool first_frame_ = true;
    /// The match was paused only because something was opened over it.
    bool paused_for_cover_ = false;
    double seconds_since_end_ = 0;
    bool result_shown_ = false;
    bool was_over_ = false;
    std::string shown_link_state_;
};

}  // namespace ww
