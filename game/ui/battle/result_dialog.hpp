#pragma once

#include "game/ui/battle/battle.hpp"
#include "game/ui/kit/chart.hpp"

namespace ww {

/// How a match ended, or stands: medal, figures and charts, and the ways on from there.
class ResultDialog final : public Screen {
public:
    ResultDialog(Client& client, Battle& battle, Screen& battle_screen);

    std::string_view name() const override { return "result"; }
    bool is_overlay() const override { return true; }
    void draw() override;
    void describe(Json& state) const override;

private:
    void gather_charts(const Match& match);
    void draw_heading(Rect box) const;
    void draw_figures(Rect box) const;
    void draw_charts(Rect box);
    void draw_choices(Rect box);

    Client& client_;
    Battle& battle_;
    Screen& battle_screen_;
    Summary summary_;
    std::int64_t time_ms_;
    std::string remark_;
    /// 0 unless the victory earns a medal.
    int star_count_ = 0;
    bool is_best_ = false;
    std::vector<ChartPoint> gold_, damage_, damage_by_tower_, leaks_by_wave_;
    /// A line for each player.
    std::vector<ChartLine> lives_, incomes_;
};

}  // namespace ww
