#include "game/map/formats/creeptd.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "game/map/formats/creeptd_line.hpp"

namespace ww {
namespace {

constexpr Cell default_size{16, 16};

/// Joins the lines of a text into a map, and checks all that one line alone cannot show.
class CreepTdReader {
public:
    CreepTdReader(const std::string& file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

    CreepTdText read(std::string text) {
        const std::vector<std::string_view> lines = split_lines(text);
        // Directives may stand anywhere, and decide how the other lines are judged.
        for (const std::string_view line : lines)
            if (trim(line).starts_with('@')) strict_ |= parse_map_line(line).kind == LineKind::strict;
        int number = 0;
        for (const std::string_view line : lines) {
            take(parse_map_line(line), ++number);
            if (segments().size() > segment_limit)
                return refuse(number, Message("map.too_many_segments", segment_limit));
        }
        if (segments().size() < 2 && text.find('\0') != std::string::npos)
            return refuse(0, Message(is_utf16(text) ? "input.utf16" : "map.foreign"));
        if (strict_ && size_line_ == 0) error(1, Message("map.strict_needs_size"));
        lay_out_cells();
        link_segments();
        mark_implied_ends();
        check_routes();
        result_.map.text = std::move(text);
        return std::move(result_);
    }

private:
    struct Jump {
        SegmentId from;
        std::vector<std::string> targets;
    };

    std::vector<Segment>& segments() { return result_.map.segments; }
    void error(int line, Message message) { diagnostics_.error({file_, line, {}}, std::move(message)); }
    void warning_unless_strict(int line, Message message) {
        diagnostics_.add(strict_ ? Severity::error : Severity::warning, {file_, line, {}}, std::move(message));
    }

    CreepTdText refuse(int line, Message message) {
        diagnostics_ = {};
        error(line, std::move(message));
        CreepTdText empty;
        empty.map.cells = Grid<CellUse>(default_size.x, default_size.y);
        return empty;
    }

    void take(MapLine line, int number) {
        if (strict_ && line.loose_case) error(number, Message("map.strict_case"));
        if (strict_ && line.loose_spacing) error(number, Message("map.strict_spacing"));
        if (line.loose_order) warning_unless_strict(number, Message("map.word_order", trim(write_map_line(line))));
        switch (line.kind) {
            case LineKind::segment: take_segment(std::move(line), number); break;
            case LineKind::blocked: blocked_.emplace_back(line.cell, number); break;
            case LineKind::author: result_.map.author = take_name(line.word, number); break;
            case LineKind::size: take_size(line, number); break;
            case LineKind::picture:
                result_.picture_name = line.word;
                result_.image_line = number;
                [[fallthrough]];
            case LineKind::tint:
                if (strict_) error(number, Message("map.strict_old_line"));
                break;
            case LineKind::unreadable:
                warning_unless_strict(number, Message("map.unreadable", excerpt(line.word)));
                break;
            case LineKind::blank: take_comment(line.comment, number); break;
            case LineKind::strict: break;
        }
    }

    /// `.creepmap` files keep their name in a comment, as `#!name Short Lane`.
    void take_comment(std::string_view comment, int number) {
        const std::vector<std::string_view> words =
            comment.starts_with("#!") ? split(comment) : std::vector<std::string_view>{};
        if (words.size() < 2) return;
        const std::string_view value = trim(comment.substr(words.front().size()));
        if (equal_ignoring_case(words.front(), "#!name")) result_.map.name = take_name(value, number);
        if (equal_ignoring_case(words.front(), "#!author")) result_.map.author = take_name(value, number);
    }

    std::string take_name(std::string_view name, int number) {
        if (!is_valid_utf8(name) && !std::exchange(has_invalid_name_, true))
            diagnostics_.warning({file_, number, {}}, Message("input.not_utf8"));
        return valid_utf8(name);
    }

    void take_size(const MapLine& line, int number) {
        if (!is_creeptd_size(line.cell))
            error(number, Message("map.bad_size", excerpt(line.word)));
        else if (size_line_ != 0 && line.cell != size_)
            error(number, Message("map.two_sizes", size_line_));
        else
            size_ = line.cell;
        size_line_ = number;
    }

    void take_segment(MapLine line, int number) {
        const auto id = static_cast<SegmentId>(segments().size());
        segments().push_back({line.cell, line.underground, line.start, line.end, {}, number});
        if (!line.word.empty()) {
            if (const auto [earlier, added] = labels_.emplace(line.word, id); added)
                labels_in_any_case_.emplace(lower_case(line.word), id);
            else
                error(number, Message("map.repeated_label", excerpt(line.word), segments()[earlier->second].line));
        }
        if (line.end && line.jumps) error(number, Message("map.end_with_goto"));
        if (line.jumps && line.targets.empty()) error(number, Message("map.goto_without_label"));
        if (line.jumps && !line.end) jumps_.push_back({id, std::move(line.targets)});
    }

    void lay_out_cells() {
        Grid<CellUse>& cells = result_.map.cells = Grid<CellUse>(size_.x, size_.y);
        for (const auto& [cell, line] : blocked_) {
            if (cells.contains(cell))
                cells[cell] = CellUse::blocked;
            else
                warning_unless_strict(line, Message("map.blocked_off_map", size_.x - 1, size_.y - 1));
        }
        for (const Segment& segment : segments()) {
            const auto [x, y] = segment.cell;
            if (segment.underground) {
                if (x < -1 || y < -1 || x > size_.x || y > size_.y)
                    error(segment.line, Message("map.tunnel_off_map", size_.x, size_.y));
            } else if (cells.contains(segment.cell)) {
                cells[segment.cell] = CellUse::road;
            } else {
                error(segment.line, Message("map.off_map", size_.x - 1, size_.y - 1));
            }
        }
    }

    Result<SegmentId> find_label(const std::string& label) const {
        if (const auto exact = labels_.find(label); exact != labels_.end()) return exact->second;
        const auto [first, last] = labels_in_any_case_.equal_range(lower_case(label));
        if (first == last) return failure("map.unknown_label", excerpt(label));
        if (strict_ || std::next(first) != last) return failure("map.label_case", excerpt(label));
        return first->second;
    }

    void link_segments() {
        for (SegmentId id = 0; id + 1 < segments().size(); ++id)
            if (!segments()[id].end) segments()[id].next = {id + 1};
        for (const Jump& jump : jumps_) {
            Segment& from = segments()[jump.from];
            from.next.clear();
            for (const std::string& label : jump.targets) {
                const Result<SegmentId> target = find_label(label);
                if (target) from.next.push_back(*target);
                if (!target) error(from.line, target.error());
                all_labels_found_ &= target.has_value();
            }
        }
    }

    void mark_implied_ends() {
        if (segments().empty()) return;
        Segment& last = segments().back();
        const bool leads_nowhere = !last.end && (jumps_.empty() || jumps_.back().from + 1 != segments().size());
        if (!strict_) {
            segments().front().start = true;
            last.end |= leads_nowhere;
            return;
        }
        if (leads_nowhere) error(last.line, Message("map.strict_needs_end"));
        if (std::ranges::none_of(segments(), &Segment::start))
            error(segments().front().line, Message("map.strict_needs_start"));
    }

    void check_routes() {
        if (segments().size() < 2)
            return error(segments().empty() ? 1 : segments().front().line, Message("map.too_few_segments"));
        for (const Segment& segment : segments())
            if (segment.start && segment.end) error(segment.line, Message("map.start_with_end"));
        if (std::ranges::all_of(segments(), &Segment::underground))
            diagnostics_.warning({file_, segments().front().line, {}}, Message("map.all_underground"));
        check_loops();
        if (all_labels_found_ && std::ranges::any_of(segments(), &Segment::start)) check_reach();
    }

    /// A depth-first search with a stack of its own, since a route may be 100,000 segments deep.
    void check_loops() {
        enum class Seen : std::uint8_t { never, on_the_way, done };
        std::vector<Seen> seen(segments().size());
        std::vector<std::pair<SegmentId, std::size_t>> way;
        for (SegmentId root = 0; root < segments().size(); ++root) {
            if (seen[root] == Seen::never) way.emplace_back(root, 0);
            while (!way.empty()) {
                const auto [id, tried] = way.back();
                const Segment& segment = segments()[id];
                seen[id] = tried < segment.next.size() ? Seen::on_the_way : Seen::done;
                if (seen[id] == Seen::done) {
                    way.pop_back();
                    continue;
                }
                ++way.back().second;
                const SegmentId next = segment.next[tried];
                if (seen[next] == Seen::on_the_way) error(segment.line, Message("map.loop", segments()[next].line));
                if (seen[next] == Seen::never) way.emplace_back(next, 0);
            }
        }
    }

    void check_reach() {
        const std::vector<bool> reached = reached_segments(segments());
        for (SegmentId id = 0; id < segments().size(); ++id)
            if (!reached[id]) warning_unless_strict(segments()[id].line, Message("map.unreachable"));
    }

    const std::string& file_;
    Diagnostics& diagnostics_;
    CreepTdText result_;
    bool strict_ = false;
    bool has_invalid_name_ = false;
    bool all_labels_found_ = true;
    Cell size_ = default_size;
    int size_line_ = 0;
    std::vector<std::pair<Cell, int>> blocked_;
    std::vector<Jump> jumps_;
    std::map<std::string, SegmentId> labels_;
    std::multimap<std::string, SegmentId> labels_in_any_case_;
};

}  // namespace

bool is_creeptd_size(Cell size) { return (size.x == 16 || size.x == 32) && (size.y == 16 || size.y == 32); }

bool is_creeptd_text(std::string_view text) {
    std::int64_t readable_surplus = 0;
    for (const std::string_view line : split_lines(text)) {
        const LineKind kind = parse_map_line(line).kind;
        if (kind == LineKind::unreadable)
            --readable_surplus;
        else if (kind != LineKind::blank && kind != LineKind::picture)
            ++readable_surplus;
    }
    if (readable_surplus >= 0) return true;
    Diagnostics diagnostics;
    read_creeptd(std::string(text), {}, diagnostics);
    return !diagnostics.has_errors();
}

CreepTdText read_creeptd(std::string text, const std::string& file, Diagnostics& diagnostics) {
    Diagnostics found;
    CreepTdText result = CreepTdReader(file, found).read(std::move(text));
    found.sort_by_line();
    diagnostics.append(found);
    return result;
}

}  // namespace ww
