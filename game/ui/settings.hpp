#pragma once

#include "engine/core/diagnostics.hpp"
#include "engine/io/file.hpp"
#include "engine/io/json_writer.hpp"
#include "game/content/tables.hpp"
#include "game/run/category.hpp"
#include "game/ui/actions.hpp"

namespace ww {

constexpr int least_scale_percent = 70;
constexpr int greatest_scale_percent = 120;
constexpr int greatest_dimming_percent = 80;

/// Frame caps that are not a number of frames a second.
constexpr int screen_frame_cap = 0;
constexpr int no_frame_cap = -1;

struct Settings {
    int music_percent = 60;
    int effects_percent = 80;
    bool full_screen = false;
    bool vsync = true;
    int frame_cap = screen_frame_cap;
    int scale_percent = 100;
    /// How much a map's own picture is darkened.
    int dimming_percent = 25;
    bool reduced_motion = false;
    bool colour_blind = false;
    /// The lessons that have been finished or skipped.
    std::vector<std::string> lessons_done;
    bool pause_on_leak = false;
    bool auto_call = false;
    bool timer_in_casual = false;
    bool race_best = true;
    bool livesplit = false;
    int livesplit_port = 16834;
    /// As they were last chosen in the map browser.
    Difficulty difficulty = Difficulty::normal;
    Category category = Category::casual;
    std::string hero;
    /// Empty to follow the system.
    std::string language;
    /// Later ones win.
    std::vector<std::string> packs;
    Bindings keys;

    bool operator==(const Settings&) const = default;
};

Json write_settings(const Settings& settings);

/// The settings and their file. An invalid field is reported and keeps its default. A file that is not valid JSON, or
/// that a newer version wrote, is reported and never overwritten.
class SettingsFile {
public:
    SettingsFile(Path file, Diagnostics& diagnostics);

    Settings values;

    bool is_readable() const { return is_readable_; }
    /// Writes the fields that have changed since the last call. The rest of the file stays as it is now, with its
    /// comments, its unknown fields and the changes of other processes.
    Result<> store();

private:
    Path file_;
    Settings stored_;
    bool is_readable_ = true;
};

}  // namespace ww
