#include "game/workshop/map_edits.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "game/map/formats/creeptd_script.hpp"

namespace ww {
namespace {

using Line = MapScript::Line;

std::vector<Line*> segments_on(MapScript& script, Cell cell) {
    std::vector<Line*> found = script.segments();
    std::erase_if(found, [&](const Line* line) { return line->parsed.cell != cell; });
    return found;
}

/// Where routes cross, a tool means the one on top: above ground if any is, and else the later.
Line* top_segment_on(MapScript& script, Cell cell) {
    Line* top = nullptr;
    for (Line* line : segments_on(script, cell))
        if (top == nullptr || !line->parsed.underground || top->parsed.underground) top = line;
    return top;
}

void link(Line& from, std::vector<Line*> next) {
    from.next = std::move(next);
    from.relinked = true;
}

bool leads_to(Line* from, const Line* to) {
    std::set<const Line*> seen;
    for (std::vector<const Line*> pending{from}; !pending.empty();) {
        const Line* line = pending.back();
        pending.pop_back();
        if (line == to) return true;
        if (seen.insert(line).second) pending.insert(pending.end(), line->next.begin(), line->next.end());
    }
    return false;
}

/// Gives a start to each of `loose` that nothing leads to any more, and drops a start that leads nowhere.
void mend_loose_ends(MapScript& script, const std::vector<Line*>& loose) {
    std::set<const Line*> led_to;
    for (const Line* line : script.segments()) led_to.insert(line->next.begin(), line->next.end());
    for (Line* line : loose) {
        if (!line->is_segment()) continue;
        line->parsed.start |= !led_to.contains(line);
        if (!line->parsed.start || !line->next.empty()) continue;
        line->parsed.start = false;
        if (!led_to.contains(line)) MapScript::remove(*line);
    }
}

/// The ways that led to `gone` lead to `instead`, or are cut if that is null. Returns the segments that they lead
/// from.
std::vector<Line*> take_out(MapScript& script, Line& gone, Line* instead) {
    std::vector<Line*> before;
    for (Line* line : script.segments()) {
        if (std::ranges::count(line->next, &gone) == 0) continue;
        std::vector<Line*> next;
        for (Line* way : line->next)
            if (Line* kept = way == &gone ? instead : way) next.push_back(kept);
        link(*line, std::move(next));
        before.push_back(line);
    }
    MapScript::remove(gone);
    return before;
}

Line* route_to_continue(MapScript& script, Cell cell) {
    for (Line* line : segments_on(script, cell))
        if (line->next.empty()) return line;
    return top_segment_on(script, cell);
}

/// The line after which a new route goes, with a blank one before it.
const Line* place_for_new_route(MapScript& script) {
    const Line* last = script.last_of({LineKind::segment});
    if (last == nullptr && !script.lines().empty()) last = &script.lines().back();
    return last == nullptr || last->typed.empty() ? last : &script.insert_after(last, {});
}

}  // namespace

std::string blank_map_text(Cell size) { return fmt::format("@size {}x{}\n", size.x, size.y); }

std::string draw_route(const Map& map, const std::vector<Cell>& cells) {
    if (cells.size() < 2) return map.text;
    MapScript script(map);
    Line* from = route_to_continue(script, cells.front());
    Line* join = top_segment_on(script, cells.back());
    if (join != nullptr && from != nullptr && leads_to(join, from)) join = nullptr;
    if (join != nullptr && from == nullptr) join->parsed.start = false;

    const std::size_t first = from != nullptr ? 1 : 0;
    const std::size_t last = cells.size() - (join != nullptr ? 1 : 0);
    const bool extends = from != nullptr && from->next.empty();
    const Line* place = extends || first == last ? from : place_for_new_route(script);
    const auto lead_on = [&](Line* to) {
        if (from != nullptr) {
            from->next.push_back(to);
            from->relinked = true;
        }
        from = to;
    };
    for (std::size_t index = first; index < last; ++index) {
        Line& added = script.insert_after(place, {.kind = LineKind::segment,
                                                  .cell = cells[index],
                                                  .underground = !map.cells.contains(cells[index]),
                                                  .start = from == nullptr});
        lead_on(&added);
        place = &added;
    }
    if (join != nullptr) lead_on(join);
    for (Line& line : script.lines())
        if (line.parsed.kind == LineKind::blocked && std::ranges::count(cells, line.parsed.cell) > 0)
            MapScript::remove(line);
    return script.write();
}

std::string erase_cell(const Map& map, Cell cell) {
    MapScript script(map);
    std::vector<Line*> loose;
    bool changed = false;
    for (Line& line : script.lines()) {
        if ((!line.is_segment() && line.parsed.kind != LineKind::blocked) || line.parsed.cell != cell) continue;
        loose.insert(loose.end(), line.next.begin(), line.next.end());
        for (Line* before : take_out(script, line, nullptr))
            if (before->parsed.start) loose.push_back(before);
        changed = true;
    }
    mend_loose_ends(script, loose);
    return changed ? script.write() : map.text;
}

std::string set_blocked(const Map& map, Cell cell, bool blocked) {
    if (map.cells.value_or(cell, CellUse::road) != (blocked ? CellUse::free : CellUse::blocked)) return map.text;
    MapScript script(map);
    for (Line& line : script.lines())
        if (line.parsed.kind == LineKind::blocked && line.parsed.cell == cell) MapScript::remove(line);
    if (blocked) {
        const Line* last = script.last_of({LineKind::blocked});
        if (last == nullptr) last = &script.insert_after(script.lines().empty() ? nullptr : &script.lines().back(), {});
        script.insert_after(last, {.kind = LineKind::blocked, .cell = cell});
    }
    return script.write();
}

std::string set_underground(const Map& map, Cell cell, bool underground) {
    MapScript script(map);
    const std::vector<Line*> here = segments_on(script, cell);
    // Where routes cross, the one that is a tunnel already on a side goes under.
    const auto beside_tunnel = [&](const Line* line) {
        const auto is_tunnel = [](const Line* other) { return other->parsed.underground; };
        return std::ranges::any_of(line->next, is_tunnel) ||
               std::ranges::any_of(script.segments(), [&](const Line* other) {
                   return is_tunnel(other) && std::ranges::count(other->next, line) > 0;
               });
    };
    std::vector<Line*> chosen = here;
    if (underground && std::ranges::any_of(here, beside_tunnel))
        std::erase_if(chosen, [&](const Line* line) { return !beside_tunnel(line); });
    std::erase_if(chosen, [&](const Line* line) { return line->parsed.underground == underground; });
    if (chosen.empty() || !map.cells.contains(cell)) return map.text;
    for (Line* line : chosen) line->parsed.underground = underground;
    return script.write();
}

std::string change_wait(const Map& map, Cell cell, bool longer) {
    MapScript script(map);
    if (longer) {
        Line* line = top_segment_on(script, cell);
        if (line == nullptr) return map.text;
        Line& again = script.insert_after(
            line, {.kind = LineKind::segment, .cell = cell, .underground = line->parsed.underground});
        link(again, line->next);
        link(*line, {&again});
        return script.write();
    }
    for (Line* line : segments_on(script, cell)) {
        Line* again = line->next.size() == 1 ? line->next.front() : line;
        if (again == line || again->parsed.cell != cell || (line->parsed.start && again->next.empty())) continue;
        link(*line, again->next);
        take_out(script, *again, line);
        return script.write();
    }
    return map.text;
}

std::string toggle_start(const Map& map, Cell cell) {
    MapScript script(map);
    Line* line = top_segment_on(script, cell);
    if (line == nullptr || line->next.empty()) return map.text;
    line->parsed.start = !line->parsed.start;
    // A route's first segment stays a start: without one nothing would reach it.
    mend_loose_ends(script, {line});
    return script.write();
}

std::string make_end(const Map& map, Cell cell) {
    MapScript script(map);
    Line* line = top_segment_on(script, cell);
    if (line == nullptr || line->parsed.start || line->next.empty()) return map.text;
    const std::vector<Line*> beyond = line->next;
    link(*line, {});
    mend_loose_ends(script, beyond);
    return script.write();
}

std::string set_fork_weight(const Map& map, SegmentId fork, SegmentId way, int weight) {
    MapScript script(map);
    const std::vector<Line*> segments = script.segments();
    std::map<SegmentId, int> weights;
    for (const SegmentId next : map.segments[fork].next) ++weights[next];
    weights[way] = std::max(1, weight);
    // Dealt out in turns, so that a heavy way does not get all its creeps in one run.
    std::vector<Line*> next;
    for (int round = 0; std::ranges::any_of(weights, [&](const auto& entry) { return entry.second > round; }); ++round)
        for (const auto& [target, count] : weights)
            if (count > round) next.push_back(segments[target]);
    link(*segments[fork], std::move(next));
    return script.write();
}

std::string change_start_weight(const Map& map, Cell cell, bool more) {
    MapScript script(map);
    std::vector<Line*> starts = segments_on(script, cell);
    std::erase_if(starts, [](const Line* line) { return !line->parsed.start; });
    if (starts.size() < (more ? 1U : 2U)) return map.text;
    if (more) {
        const Line& model = *starts.back();
        link(script.insert_after(
                 &model,
                 {.kind = LineKind::segment, .cell = cell, .underground = model.parsed.underground, .start = true}),
             model.next);
    } else {
        Line& last = *starts.back();
        const std::vector<Line*> beyond = last.next;
        last.parsed.start = false;
        const auto leads_here = [&](const Line* line) { return std::ranges::count(line->next, &last) > 0; };
        if (std::ranges::none_of(script.segments(), leads_here)) MapScript::remove(last);
        mend_loose_ends(script, beyond);
    }
    return script.write();
}

std::string forget_picture_name(const Map& map) {
    MapScript script(map);
    if (script.last_of({LineKind::picture}) == nullptr) return map.text;
    while (Line* line = script.last_of({LineKind::picture})) MapScript::comment_out(*line);
    return script.write();
}

std::string set_author(const Map& map, const std::string& author) {
    MapScript script(map);
    std::string name(trim(author));
    std::erase_if(name, [](char letter) { return letter == '\n' || letter == '\r'; });
    script.set_directive({.kind = LineKind::author, .word = name});
    return script.write();
}

std::string set_size(const Map& map, Cell size) {
    MapScript script(map);
    script.set_directive({.kind = LineKind::size, .cell = size});
    return script.write();
}

}  // namespace ww
