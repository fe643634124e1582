#pragma once

#include <optional>

#include "engine/core/step_clock.hpp"
#include "game/ui/editor/editor.hpp"
#include "game/view/maze_overlay.hpp"

namespace ww {

/// The map as it is being edited. The routes are drawn as lines, at once; the painted terrain under them catches up
/// when the edits pause. While the map has errors the terrain stays that of its last good version.
class EditorBoard {
public:
    bool shows_creeps = true;
    /// The boards of a multi-player game side by side, instead of the map alone.
    bool shows_layout = false;

    void update(Editor& editor, double seconds);
    /// `heat` colours each cell by its value, if it is not null.
    void draw(Editor& editor, const std::function<void()>& draw_tool_marks, const Grid<std::int64_t>* heat);
    void draw_seating(Editor& editor, Rect box);
    SDL_Texture* overview(Graphics& graphics) { return terrain_ ? terrain_->overview(graphics) : nullptr; }
    bool has_walking_creeps() const { return parade_ && shows_creeps && !shows_layout; }
    bool is_catching_up() const { return terrain_is_due_ || (terrain_ && terrain_->is_unsettled() && !shows_layout); }

private:
    struct Share {
        Vec2 at;
        int percent = 0;
    };

    void follow_stage(const SharedStage& stage);
    void draw_creeps(UnitArt& art) const;
    void draw_layout_objects(Editor& editor, UnitArt& art);

    std::optional<TerrainLayer> terrain_;
    std::uint64_t seen_revision_ = 0;
    bool terrain_is_due_ = false;
    double seconds_since_edit_ = 0;
    float frame_seconds_ = 0;
    std::optional<Match> parade_;
    StepClock clock_;
    WayLine way_;
    std::vector<Share> shares_;
    Texture seating_picture_;
    Camera seating_camera_;
};

}  // namespace ww
