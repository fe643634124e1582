#include "engine/core/line_endings.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "engine/core/text.hpp"

namespace ww {
namespace {

struct TerminatedLine {
    std::string_view content;
    /// Empty for a last line without one.
    std::string_view terminator;
};

std::vector<TerminatedLine> split_terminated_lines(std::string_view text) {
    std::vector<TerminatedLine> lines;
    for (const std::string_view content : split_lines(text)) {
        const std::string_view rest =
            text.substr(static_cast<std::size_t>(content.data() - text.data()) + content.size());
        lines.push_back({content, rest.substr(0, rest.starts_with("\r\n") ? 2 : 1)});
    }
    return lines;
}

std::string_view find_commonest_terminator(const std::vector<TerminatedLine>& lines) {
    return std::ranges::max({std::string_view("\n"), std::string_view("\r\n"), std::string_view("\r")}, {},
                            [&](std::string_view terminator) {
                                return std::ranges::count(lines, terminator, &TerminatedLine::terminator);
                            });
}

}  // namespace

std::string normalize_line_endings(std::string_view text) {
    std::string normalized;
    for (const TerminatedLine& line : split_terminated_lines(text))
        normalized.append(line.content).append(line.terminator.empty() ? "" : "\n");
    return normalized;
}

std::string restore_line_endings(std::string_view edited, std::string_view original) {
    const std::vector<TerminatedLine> old_lines = split_terminated_lines(original);
    const std::vector<TerminatedLine> new_lines = split_terminated_lines(edited);
    const std::string_view default_terminator = find_commonest_terminator(old_lines);
    // Equal lines are paired in order, which a multimap keeps.
    std::multimap<std::string_view, std::string_view> terminators_by_content;
    for (const TerminatedLine& line : old_lines)
        if (!line.terminator.empty()) terminators_by_content.emplace(line.content, line.terminator);

    std::string text(original.starts_with(byte_order_mark) ? byte_order_mark : "");
    for (const TerminatedLine& line : new_lines) {
        text += line.content;
        if (line.terminator.empty()) continue;
        std::string_view terminator = default_terminator;
        if (const auto match = terminators_by_content.lower_bound(line.content);
            match != terminators_by_content.end() && match->first == line.content)
            terminator = terminators_by_content.extract(match).mapped();
        // CR followed by the LF of an empty line would read as one CRLF.
        text += text.ends_with('\r') && terminator == "\n" ? "\r" : terminator;
    }
    return text;
}

}  // namespace ww
