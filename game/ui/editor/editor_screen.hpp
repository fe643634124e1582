#pragma once

#include "game/ui/editor/editor_board.hpp"
#include "game/ui/editor/layout_tools.hpp"
#include "game/ui/editor/panes.hpp"
#include "game/ui/editor/route_tools.hpp"
#include "game/ui/editor/text_pane.hpp"

namespace ww {

/// The workshop: the board with its tools, and beside it the map's text, settings, waves and report.
class EditorScreen final : public Screen {
public:
    EditorScreen(Client& client, MapHome home) : editor_(client, std::move(home)) { editor_.camera.open_at({}); }

    Editor& editor() { return editor_; }

    std::string_view name() const override { return "editor"; }
    bool has_key_focus() const override { return false; }
    void update(double seconds, bool on_top) override;
    void draw() override;
    double rest_seconds() const override;
    bool poll() override;
    bool take_dropped_file(const Path& file) override;
    void store_state() override { editor_.keep_draft(); }
    void on_leave() override { editor_.keep_draft(); }
    void describe(Json& state) const override;

private:
    enum class Tab : std::uint8_t { text, map, waves, report };

    void draw_bar(Rect box);
    void draw_history_buttons(Rect& box);
    void draw_board(Rect box);
    void draw_side(Rect box);
    void test();
    void offer_exports();
    void leave();

    /// Calls `use` with the tools of the map's mode.
    Tools& tools() { return editor_.map().mode == Mode::classic ? static_cast<Tools&>(route_tools_) : layout_tools_; }

    Editor editor_;
    RouteTools route_tools_;
    LayoutTools layout_tools_;
    EditorBoard board_;
    TextPane text_pane_;
    WavePane wave_pane_;
    ReportPane report_pane_;
    Tab tab_ = Tab::text;
    std::int64_t test_wave_ = 1;
    bool on_top_ = true;
    std::uint64_t polled_revision_ = 0;
    int polls_since_draft_ = 0;
};

}  // namespace ww
