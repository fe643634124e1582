#include "game/map/formats/creeptd_script.hpp"

#include <ranges>
#include <set>

#include "engine/core/text.hpp"

namespace ww {
namespace {

/// Hands out `A`, `B`, … `Z`, `A2`, … skipping those in use in any letter case.
class LabelMaker {
public:
    explicit LabelMaker(const std::vector<MapScript::Line*>& segments) {
        for (const MapScript::Line* line : segments) {
            used_.insert(lower_case(line->parsed.word));
            for (const std::string& target : line->parsed.targets) used_.insert(lower_case(target));
        }
    }

    std::string next() {
        constexpr int letters = 26;
        while (true) {
            std::string label =
                static_cast<char>('A' + made_ % letters) + (made_ < letters ? "" : std::to_string(made_ / letters + 1));
            ++made_;
            if (used_.insert(lower_case(label)).second) return label;
        }
    }

private:
    std::set<std::string> used_;
    int made_ = 0;
};

}  // namespace

MapScript::MapScript(const Map& map)
    : has_final_line_break_(map.text.empty() || map.text.ends_with('\n') || map.text.ends_with('\r')) {
    for (const std::string_view typed : split_lines(map.text))
        lines_.push_back({parse_map_line(typed), std::string(typed), {}});
    const std::vector<Line*> by_id = segments();
    for (std::size_t id = 0; id < std::min(by_id.size(), map.segments.size()); ++id) {
        by_id[id]->parsed.start = map.segments[id].start;
        for (const SegmentId next : map.segments[id].next) by_id[id]->next.push_back(by_id[next]);
    }
}

std::vector<MapScript::Line*> MapScript::segments() {
    std::vector<Line*> found;
    for (Line& line : lines_)
        if (line.is_segment()) found.push_back(&line);
    return found;
}

MapScript::Line& MapScript::insert_after(const Line* earlier, MapLine parsed) {
    const auto place =
        earlier == nullptr
            ? lines_.begin()
            : std::next(std::ranges::find_if(lines_, [&](const Line& line) { return &line == earlier; }));
    std::string typed = write_map_line(parsed);
    return *lines_.insert(place, {.parsed = std::move(parsed), .typed = std::move(typed), .relinked = true});
}

MapScript::Line* MapScript::last_of(std::initializer_list<LineKind> kinds) {
    for (Line& line : std::views::reverse(lines_))
        if (std::ranges::count(kinds, line.parsed.kind) > 0) return &line;
    return nullptr;
}

void MapScript::remove(Line& line) {
    const std::string comment = line.parsed.comment;
    line = {parse_map_line(comment), comment, {}};
    line.removed = comment.empty();
}

void MapScript::comment_out(Line& line) {
    const std::string comment = "# " + line.typed;
    line = {parse_map_line(comment), comment, {}};
}

void MapScript::set_directive(MapLine directive) {
    bool found = false;
    const Line* header_end = nullptr;
    bool in_header = true;
    for (Line& line : lines_) {
        in_header &= !line.typed.empty() && (line.parsed.kind == LineKind::blank || trim(line.typed).starts_with('@'));
        if (in_header) header_end = &line;
        if (line.parsed.kind != directive.kind) continue;
        directive.comment = line.parsed.comment;
        line.parsed = directive;
        found = true;
    }
    if (!found) insert_after(header_end, std::move(directive));
}

void MapScript::write_links(Syntax syntax) {
    const std::vector<Line*> all = segments();
    LabelMaker labels(all);
    for (std::size_t index = 0; index < all.size(); ++index) {
        Line& line = *all[index];
        if (line.parsed.jumps && !line.relinked && syntax == Syntax::as_typed) continue;
        const bool falls_through =
            line.next.size() == 1 && index + 1 < all.size() && line.next.front() == all[index + 1];
        line.parsed.end = line.next.empty();
        line.parsed.jumps = !line.next.empty() && (!falls_through || (line.parsed.jumps && !line.relinked));
        line.parsed.targets.clear();
        for (Line* target : line.parsed.jumps ? line.next : std::vector<Line*>{}) {
            if (target->parsed.word.empty()) target->parsed.word = labels.next();
            line.parsed.targets.push_back(target->parsed.word);
        }
    }
}

std::string MapScript::write(Syntax syntax) {
    write_links(syntax);
    // Without `@strict`, the first segment is a start and the last an end even if their lines do not say so.
    const std::vector<Line*> loose_segments =
        last_of({LineKind::strict}) == nullptr ? segments() : std::vector<Line*>{};
    std::string text;
    for (const Line& line : lines_) {
        if (line.removed) continue;
        const std::string now = write_map_line(line.parsed);
        MapLine typed = parse_map_line(line.typed);
        if (!loose_segments.empty() && !line.relinked) {
            typed.start |= &line == loose_segments.front() && line.parsed.start;
            typed.end |= &line == loose_segments.back() && line.parsed.end;
        }
        const bool as_typed = syntax == Syntax::as_typed && now == write_map_line(typed);
        text += (as_typed ? line.typed : now) + "\n";
    }
    if (syntax == Syntax::as_typed && !has_final_line_break_ && !text.empty()) text.pop_back();
    return text;
}

std::string strict_text(const Map& map) {
    MapScript script(map);
    const std::vector<bool> reached = reached_segments(map.segments);
    const std::vector<MapScript::Line*> segments = script.segments();
    for (std::size_t id = 0; id < segments.size(); ++id) {
        if (reached[id]) continue;
        // No creep comes there, but nothing could be built on it either.
        MapScript::comment_out(*segments[id]);
        if (!map.segments[id].underground)
            segments[id]->parsed = {
                .kind = LineKind::blocked, .cell = map.segments[id].cell, .comment = segments[id]->typed};
    }
    for (MapScript::Line& line : script.lines()) {
        const LineKind kind = line.parsed.kind;
        const bool off_map = kind == LineKind::blocked && !map.cells.contains(line.parsed.cell);
        if (off_map || kind == LineKind::picture || kind == LineKind::tint || kind == LineKind::unreadable)
            MapScript::comment_out(line);
    }
    script.set_directive({.kind = LineKind::size, .cell = {map.width(), map.height()}});
    script.set_directive({.kind = LineKind::strict});
    return script.write(MapScript::Syntax::strict);
}

}  // namespace ww
