#include "game/workshop/document.hpp"

#include <algorithm>

#include "engine/core/utf8.hpp"
#include "engine/io/json_lines.hpp"
#include "game/map/formats/creeptd.hpp"
#include "game/map/formats/waveward.hpp"

namespace ww {

Document::Document(MapSource source, Rulebook rulebook)
    : source_(std::move(source)), rulebook_(std::move(rulebook)), fallback_name_(source_.options.name) {
    read_text();
}

void Document::change_options(std::string_view name, MapOptions options) {
    if (source_.mode == Mode::classic) return change(name, {source_.text, std::move(options), source_.picture});
    if (options != source_.options) change_map(name, [&](Map& map) { map.options = options; });
}

void Document::change_map(std::string_view name, const std::function<void(Map&)>& edit) {
    if (!readable_) return;
    Map changed = *map_;
    edit(changed);
    if (changed.layout == map_->layout && changed.options == map_->options && changed.author == map_->author) return;
    change_text(name, patch_waveward(*map_, changed, tables()));
}

void Document::set_own_waves(bool is_enabled) {
    constexpr std::string_view step_name = "edit.waves";
    if (is_enabled != source_.options.waves.empty()) return;
    // Restoring the whole source also restores the layout and comments of the waves in a JSON map.
    if (is_enabled && disabled_waves_ && disabled_waves_->source_after == source_)
        return change(step_name, disabled_waves_->source_before);
    const MapSource source_before = source_;
    MapOptions options = source_.options;
    options.waves.clear();
    if (is_enabled) options.waves = disabled_waves_ ? disabled_waves_->source_before.options.waves : tables().waves;
    change_options(step_name, std::move(options));
    if (!is_enabled) disabled_waves_ = {source_before, source_};
}

void Document::read_text() {
    diagnostics_ = {};
    Map map;
    if (source_.mode == Mode::classic) {
        map = read_creeptd(source_.text, {}, diagnostics_).map;
    } else {
        auto [read, whole] = read_waveward(source_.text, {}, rulebook_, diagnostics_);
        readable_ = whole;
        map = std::move(read);
        if (!whole && map_) map = *map_;
        map.text = source_.text;
        // Creep indices are those of one mode's tables.
        if (std::exchange(source_.mode, map.mode) != map.mode) disabled_waves_.reset();
        if (!diagnostics_.all().empty()) diagnostics_.find_lines(json_lines(valid_utf8(source_.text)));
        source_.options = map.options;
    }
    map.name = source_.options.name.empty() ? fallback_name_ : source_.options.name;
    map.options = source_.options;
    map.picture = source_.picture;
    map_ = std::make_shared<const Map>(std::move(map));
    ++revision_;
}

void Document::change(std::string_view name, MapSource changed) {
    if (changed == source_) return;
    if (step_is_open_ && undo_name() == name) swap_with(steps_[--done_]);
    steps_.resize(done_);

    const std::string_view before = source_.text;
    const std::string_view after = changed.text;
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(before.size(), after.size()) &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    steps_.push_back(
        {std::string(name),
         head,
         tail,
         {std::string(before.substr(head, before.size() - head - tail)), source_.options, source_.picture}});
    ++done_;
    step_is_open_ = true;
    source_ = std::move(changed);
    read_text();
}

void Document::swap_with(Step& step) {
    const std::size_t length = source_.text.size() - step.head - step.tail;
    std::string replaced = source_.text.substr(step.head, length);
    source_.text.replace(step.head, length, step.other.text);
    step.other.text = std::move(replaced);
    std::swap(source_.options, step.other.options);
    std::swap(source_.picture, step.other.picture);
}

void Document::undo() {
    if (done_ == 0) return;
    end_step();
    swap_with(steps_[--done_]);
    read_text();
}

void Document::redo() {
    if (done_ == steps_.size()) return;
    end_step();
    swap_with(steps_[done_++]);
    read_text();
}

}  // namespace ww
