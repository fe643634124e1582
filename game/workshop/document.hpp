#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/diagnostics.hpp"
#include "game/content/tables.hpp"
#include "game/map/map_source.hpp"

namespace ww {

/// A map being edited: its source, what that source means, and every change since it was opened. The text is the one
/// truth, so the board and the text can never disagree. A change keeps only the part of the text that it replaced.
class Document {
public:
    Document(MapSource source, Rulebook rulebook);

    const MapSource& source() const { return source_; }
    /// With errors it is fit to draw, but not to play.
    const std::shared_ptr<const Map>& map() const { return map_; }
    const Diagnostics& diagnostics() const { return diagnostics_; }
    const Tables& tables() const { return *rulebook_[source_.mode]; }
    /// False while a Maze or Road map's text has a field that cannot be read. `map` is then the last one that could,
    /// and only the text can be changed, since there is no valid document to patch.
    bool is_readable() const { return readable_; }
    /// Rises with every change, undo and redo.
    std::uint64_t revision() const { return revision_; }

    /// `name` is a catalogue key that says what was done. Changes of one name are one step until `end_step`.
    void change(std::string_view name, MapSource changed);
    void change_text(std::string_view name, std::string text) {
        change(name, {std::move(text), source_.options, source_.picture, source_.mode});
    }
    void change_options(std::string_view name, MapOptions options);
    /// For Maze and Road: applies `edit` to a copy of the map, and patches the changed fields into the text.
    void change_map(std::string_view name, const std::function<void(Map&)>& edit);
    /// Enabling brings back the waves that were last disabled, or else starts with a copy of the stock waves.
    void set_own_waves(bool is_enabled);
    void end_step() { step_is_open_ = false; }

    /// Empty where there is nothing to undo or redo.
    std::string_view undo_name() const { return done_ > 0 ? std::string_view(steps_[done_ - 1].name) : ""; }
    std::string_view redo_name() const { return done_ < steps_.size() ? std::string_view(steps_[done_].name) : ""; }
    void undo();
    void redo();

private:
    /// The other side of a step: applying it swaps it with the present, so one record serves undo and redo.
    struct Step {
        std::string name;
        /// How much of the text's start and end both sides share.
        std::size_t head = 0;
        std::size_t tail = 0;
        MapSource other;
    };

    struct DisabledWaves {
        MapSource source_before;
        MapSource source_after;
    };

    void swap_with(Step& step);
    void read_text();

    MapSource source_;
    Rulebook rulebook_;
    /// Shown while the source names no map: the name that it was opened under.
    std::string fallback_name_;
    std::optional<DisabledWaves> disabled_waves_;
    bool readable_ = true;
    std::shared_ptr<const Map> map_;
    Diagnostics diagnostics_;
    std::uint64_t revision_ = 0;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    bool step_is_open_ = false;
};

}  // namespace ww
