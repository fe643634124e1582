#pragma once

#include "game/ui/editor/editor.hpp"

namespace ww {

/// Name, author, size, theme, picture, gold and lives.
void draw_map_pane(Editor& editor, Rect box);

void import_picture(Editor& editor, const Path& file);

/// The map's own waves.
class WavePane {
public:
    void draw(Editor& editor, Rect box);

private:
    void draw_wave_row(Editor& editor, Rect box, std::vector<WaveRow>& waves);
    void draw_group(Editor& editor, Rect box, WaveRow& wave, std::size_t index);

    std::size_t wave_ = 0;
    /// The group whose creep is being picked.
    std::optional<std::size_t> picking_;
};

/// Has the bot play the map, and shows what came of it.
class ReportPane {
public:
    ReportPane();
    ReportPane(const ReportPane&) = delete;
    ReportPane& operator=(const ReportPane&) = delete;
    ~ReportPane();

    void start(Editor& editor);
    void draw(Editor& editor, Rect box);
    /// True while games are being played, and once more when they are done.
    bool poll();
    /// The heat map that is chosen, if the report still fits the map.
    const Grid<std::int64_t>* heat(Editor& editor) const;
    void describe(Json& state) const;

private:
    struct State;

    void draw_findings(Editor& editor, Rect box);

    std::unique_ptr<State> state_;
};

}  // namespace ww
