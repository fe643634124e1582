#include "game/map/formats/creeptd_line.hpp"

#include <fmt/core.h>

#include <optional>

#include "engine/core/text.hpp"
#include "game/map/map_sidecars.hpp"

namespace ww {
namespace {

constexpr std::string_view author_directive = "@author";

/// Reads a line from left to right, and notes on the line where it was typed loosely.
class LineScanner {
public:
    LineScanner(std::string_view text, MapLine& line) : rest_(text), line_(line) {}

    std::string_view rest() const { return rest_; }

    std::optional<std::int32_t> number() {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("-0123456789"));
        const auto value = parse_integer(digits);
        if (!value) return std::nullopt;
        rest_.remove_prefix(digits.size());
        constexpr std::int64_t far_off_any_map = 999'999;
        return static_cast<std::int32_t>(std::clamp(*value, -far_off_any_map, far_off_any_map));
    }

    /// Takes one of `separators`, with any blanks around it.
    std::optional<char> separator(std::string_view separators) {
        const std::string_view ahead = trim(rest_);
        if (ahead.empty() || separators.find(ahead.front()) == std::string_view::npos) return std::nullopt;
        const std::string_view after = trim(ahead.substr(1));
        line_.loose_spacing |= after.size() + 1 != rest_.size();
        rest_ = after;
        return ahead.front();
    }

    std::string_view word(std::string_view stops = blanks) {
        rest_ = trim(rest_);
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool is_keyword(std::string_view word, std::string_view keyword) {
        if (!equal_ignoring_case(word, keyword)) return false;
        line_.loose_case |= word != keyword;
        return true;
    }

private:
    std::string_view rest_;
    MapLine& line_;
};

void scan_targets(LineScanner& scanner, MapLine& line) {
    line.jumps = true;
    do {
        const std::string_view target = scanner.word(" \t,");
        if (target.empty())
            line.loose_spacing = true;
        else
            line.targets.emplace_back(target);
    } while (scanner.separator(","));
}

/// The order is `start LABEL goto A,B`; `end` may stand on either side of the label.
bool scan_segment_words(LineScanner& scanner, MapLine& line) {
    for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
        if (scanner.is_keyword(word, "start")) {
            line.loose_order |= line.start || line.jumps || !line.word.empty();
            line.start = true;
        } else if (scanner.is_keyword(word, "end")) {
            line.loose_order |= line.end;
            line.end = true;
        } else if (scanner.is_keyword(word, "goto")) {
            line.loose_order |= line.jumps;
            scan_targets(scanner, line);
        } else if (line.word.empty() && word.find(',') == std::string_view::npos) {
            line.loose_order |= line.jumps;
            line.word = word;
        } else {
            return false;
        }
    }
    return true;
}

/// Reads two numbers into `line.cell`, and returns what stood between them.
std::optional<char> scan_pair(LineScanner& scanner, MapLine& line, std::string_view separators) {
    const auto x = scanner.number();
    const auto separator = scanner.separator(separators);
    const auto y = scanner.number();
    if (!x || !y) return std::nullopt;
    line.cell = {*x, *y};
    return separator;
}

LineKind scan_cell(std::string_view text, MapLine& line) {
    LineScanner scanner(text, line);
    const auto separator = scan_pair(scanner, line, ",;");
    if (separator == ';' && scanner.rest().empty()) return LineKind::blocked;
    const bool number_ended = scanner.rest().empty() || blanks.find(scanner.rest().front()) != std::string_view::npos;
    return separator == ',' && number_ended && scan_segment_words(scanner, line) ? LineKind::segment
                                                                                 : LineKind::unreadable;
}

LineKind scan_directive(std::string_view text, MapLine& line) {
    LineScanner scanner(text, line);
    const std::string_view directive = scanner.word();
    line.word = trim(scanner.rest());
    if (scanner.is_keyword(directive, author_directive)) {
        for (std::size_t index = 0; (index = line.word.find("\\#", index)) != std::string::npos; ++index)
            line.word.erase(index, 1);
        return LineKind::author;
    }
    if (scanner.is_keyword(directive, "@strict") && line.word.empty()) return LineKind::strict;
    if (!scanner.is_keyword(directive, "@size")) return LineKind::unreadable;
    LineScanner size(line.word, line);
    const auto separator = scan_pair(size, line, "xX");
    line.loose_case |= separator == 'X';
    if (!separator || !size.rest().empty()) line.cell = {};
    return LineKind::size;
}

LineKind scan_old_line(std::string_view text) {
    const std::string lower = lower_case(text);
    if (lower.starts_with("set_alpha_background_color")) return LineKind::tint;
    return has_extension(text, image_extensions) ? LineKind::picture : LineKind::unreadable;
}

std::string write_segment(const MapLine& line) {
    std::string text = fmt::format("{}{},{}", line.underground ? "  " : "", line.cell.x, line.cell.y);
    if (line.start) text += " start";
    if (!line.word.empty()) text += " " + line.word;
    if (line.jumps) text += " goto " + join(line.targets, ",");
    if (line.end) text += " end";
    return text;
}

/// The ends of `text` count as blanks.
bool is_between_blanks(std::string_view text, std::size_t index) {
    const auto is_blank = [](char character) { return blanks.find(character) != std::string_view::npos; };
    return (index == 0 || is_blank(text[index - 1])) && (index + 1 == text.size() || is_blank(text[index + 1]));
}

/// Names such as `Ada#1234` are common, so on an `@author` line only a `#` between blanks starts a comment.
std::size_t find_comment(std::string_view text) {
    const bool is_author = equal_ignoring_case(trim(text).substr(0, author_directive.size()), author_directive);
    std::size_t index = text.find('#');
    while (is_author && index != std::string_view::npos && !is_between_blanks(text, index))
        index = text.find('#', index + 1);
    return std::min(index, text.size());
}

/// Puts a backslash before each `#` that would start a comment or lose the backslash before it.
std::string escape_author(std::string_view author) {
    std::string escaped;
    for (std::size_t index = 0; index < author.size(); ++index) {
        if (author[index] == '#' && (is_between_blanks(author, index) || escaped.ends_with('\\'))) escaped += '\\';
        escaped += author[index];
    }
    return escaped;
}

std::string write_content(const MapLine& line) {
    switch (line.kind) {
        case LineKind::segment: return write_segment(line);
        case LineKind::blocked: return fmt::format("{};{}", line.cell.x, line.cell.y);
        case LineKind::author: return "@author " + escape_author(line.word);
        case LineKind::size: return fmt::format("@size {}x{}", line.cell.x, line.cell.y);
        case LineKind::strict: return "@strict";
        default: return line.word;
    }
}

}  // namespace

MapLine parse_map_line(std::string_view text) {
    const std::size_t comment_start = find_comment(text);
    const std::string_view content = trim(text.substr(0, comment_start));
    MapLine line;
    if (!content.empty()) line.kind = content.front() == '@' ? scan_directive(content, line) : scan_cell(content, line);
    if (line.kind == LineKind::unreadable) {
        line = {};
        line.kind = scan_old_line(content);
        line.word = content;
    }
    line.underground = line.kind == LineKind::segment && content.data() != text.data();
    line.comment = text.substr(comment_start);
    return line;
}

std::string write_map_line(const MapLine& line) {
    const std::string content = write_content(line);
    return content.empty() || line.comment.empty() ? content + line.comment : content + " " + line.comment;
}

}  // namespace ww
