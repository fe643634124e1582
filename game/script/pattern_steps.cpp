#include "game/script/pattern_steps.hpp"

#include <algorithm>
#include <cctype>

namespace ww {
namespace {

/// Lua raises an error beyond these, so the search need not go on.
constexpr int depth_limit = 200;
constexpr std::size_t capture_limit = 32;

bool matches_class(unsigned char byte, unsigned char class_letter) {
    int is_member = 0;
    switch (std::tolower(class_letter)) {
        case 'a': is_member = std::isalpha(byte); break;
        case 'c': is_member = std::iscntrl(byte); break;
        case 'd': is_member = std::isdigit(byte); break;
        case 'g': is_member = std::isgraph(byte); break;
        case 'l': is_member = std::islower(byte); break;
        case 'p': is_member = std::ispunct(byte); break;
        case 's': is_member = std::isspace(byte); break;
        case 'u': is_member = std::isupper(byte); break;
        case 'w': is_member = std::isalnum(byte); break;
        case 'x': is_member = std::isxdigit(byte); break;
        case 'z': is_member = byte == 0 ? 1 : 0; break;
        default: return byte == class_letter;
    }
    return (is_member != 0) == (std::isupper(class_letter) == 0);
}

/// `set` includes its brackets.
bool matches_set(unsigned char byte, std::string_view set) {
    const auto get_byte = [&](std::size_t index) { return static_cast<unsigned char>(set[index]); };
    const bool is_negated = set[1] == '^';
    for (std::size_t index = is_negated ? 2 : 1; index + 1 < set.size(); ++index) {
        bool is_member = get_byte(index) == byte;
        if (set[index] == '%') {
            is_member = matches_class(byte, get_byte(++index));
        } else if (set[index + 1] == '-' && index + 3 < set.size()) {
            is_member = get_byte(index) <= byte && byte <= get_byte(index + 2);
            index += 2;
        }
        if (is_member) return !is_negated;
    }
    return is_negated;
}

}  // namespace

std::optional<std::size_t> PatternStepCounter::find_match_end(std::size_t start, bool is_anchored, End previous_end) {
    for (std::size_t offset = start; offset <= text_.size() && !is_stopped(); ++offset) {
        captures_.clear();
        if (const End end = match(offset, 0); end && end != previous_end) return end;
        if (is_anchored) break;
    }
    return std::nullopt;
}

PatternStepCounter::End PatternStepCounter::stop_as_malformed() {
    is_malformed_ = true;
    return std::nullopt;
}

std::string_view PatternStepCounter::read_item(std::size_t pattern_offset) {
    std::size_t end = pattern_offset + (pattern_[pattern_offset] == '%' ? 2 : 1);
    if (pattern_[pattern_offset] == '[') {
        if (peek_pattern(end) == '^') ++end;
        // The first character of a set never closes it.
        do end += peek_pattern(end) == '%' ? 2U : 1U;
        while (end < pattern_.size() && pattern_[end] != ']');
        ++end;
    }
    step_count_ += static_cast<std::int64_t>(end - pattern_offset);
    if (end > pattern_.size()) stop_as_malformed();
    return pattern_.substr(pattern_offset, end - pattern_offset);
}

bool PatternStepCounter::matches_at(std::size_t offset, std::string_view item) {
    if (offset >= text_.size() || is_stopped()) return false;
    const auto byte = static_cast<unsigned char>(text_[offset]);
    step_count_ += std::ssize(item);
    switch (item.front()) {
        case '.': return true;
        case '%': return matches_class(byte, static_cast<unsigned char>(item[1]));
        case '[': return matches_set(byte, item);
        default: return text_[offset] == item.front();
    }
}

PatternStepCounter::End PatternStepCounter::match(std::size_t offset, std::size_t pattern_offset) {
    if (depth_ == depth_limit) return stop_as_malformed();
    ++step_count_;
    ++depth_;
    const End end = match_items(offset, pattern_offset);
    --depth_;
    return is_stopped() ? std::nullopt : end;
}

PatternStepCounter::End PatternStepCounter::match_items(std::size_t offset, std::size_t pattern_offset) {
    constexpr std::string_view escapes = "bf0123456789";
    while (pattern_offset < pattern_.size() && !is_stopped()) {
        const char first = pattern_[pattern_offset];
        if (first == '(' || first == ')') return match_capture(offset, pattern_offset);
        if (first == '$' && pattern_offset + 1 == pattern_.size())
            return offset == text_.size() ? End(offset) : std::nullopt;
        if (first == '%' && escapes.find(peek_pattern(pattern_offset + 1)) != std::string_view::npos) {
            const End end = match_escape(offset, pattern_offset);
            if (!end) return end;
            offset = *end;
            continue;
        }
        const std::string_view item = read_item(pattern_offset);
        pattern_offset += item.size();
        const char mark = peek_pattern(pattern_offset);
        const bool is_optional = mark == '*' || mark == '-' || mark == '?';
        const bool is_match = matches_at(offset, item);
        if (!is_match && !is_optional) return std::nullopt;
        if (is_match && mark != '?' && (is_optional || mark == '+'))
            return match_repetition(offset, item, pattern_offset);
        if (const End end = is_match && mark == '?' ? match(offset + 1, pattern_offset + 1) : std::nullopt) return end;
        ++(is_optional ? pattern_offset : offset);
    }
    return offset;
}

PatternStepCounter::End PatternStepCounter::match_repetition(std::size_t offset, std::string_view item,
                                                             std::size_t mark_offset) {
    if (pattern_[mark_offset] == '-') {
        do
            if (const End end = match(offset, mark_offset + 1)) return end;
        while (matches_at(offset++, item));
        return std::nullopt;
    }
    const std::size_t min_offset = offset + (pattern_[mark_offset] == '+' ? 1 : 0);
    while (matches_at(offset, item)) ++offset;
    for (++offset; offset-- > min_offset && !is_stopped();)
        if (const End end = match(offset, mark_offset + 1)) return end;
    return std::nullopt;
}

PatternStepCounter::End PatternStepCounter::match_capture(std::size_t offset, std::size_t pattern_offset) {
    if (pattern_[pattern_offset] == '(') {
        if (captures_.size() == capture_limit) return stop_as_malformed();
        const bool is_position = peek_pattern(pattern_offset + 1) == ')';
        captures_.push_back({offset, is_position ? End(offset) : std::nullopt, is_position});
        const End end = match(offset, pattern_offset + (is_position ? 2 : 1));
        if (!end) captures_.pop_back();
        return end;
    }
    std::size_t open_count = captures_.size();
    while (open_count > 0 && captures_[open_count - 1].end) --open_count;
    if (open_count == 0) return stop_as_malformed();
    captures_[open_count - 1].end = offset;
    const End end = match(offset, pattern_offset + 1);
    if (!end) captures_[open_count - 1].end.reset();
    return end;
}

PatternStepCounter::End PatternStepCounter::match_escape(std::size_t offset, std::size_t& pattern_offset) {
    const char kind = pattern_[pattern_offset + 1];
    pattern_offset += 2;
    ++step_count_;
    if (kind == 'b') {
        if (pattern_offset + 2 > pattern_.size()) return stop_as_malformed();
        const char opening = pattern_[pattern_offset++];
        const char closing = pattern_[pattern_offset++];
        if (offset >= text_.size() || text_[offset] != opening) return std::nullopt;
        for (int depth = 1; ++offset < text_.size(); ++step_count_) {
            if (text_[offset] == closing && --depth == 0) return offset + 1;
            if (text_[offset] != closing && text_[offset] == opening) ++depth;
        }
        return std::nullopt;
    }
    if (kind == 'f') {
        if (peek_pattern(pattern_offset) != '[') return stop_as_malformed();
        const std::string_view set = read_item(pattern_offset);
        pattern_offset += set.size();
        // Beyond either end of the text is a NUL; `offset - 1` wraps round at the start.
        const auto is_in_set = [&](std::size_t index) {
            return matches_set(static_cast<unsigned char>(index < text_.size() ? text_[index] : '\0'), set);
        };
        return !is_malformed_ && !is_in_set(offset - 1) && is_in_set(offset) ? End(offset) : std::nullopt;
    }
    const auto index = static_cast<std::size_t>(kind - '1');
    if (index >= captures_.size() || !captures_[index].end) return stop_as_malformed();
    const std::string_view captured =
        text_.substr(captures_[index].start, *captures_[index].end - captures_[index].start);
    step_count_ += std::ssize(captured) / 16;
    return !captures_[index].is_position && text_.substr(offset).starts_with(captured) ? End(offset + captured.size())
                                                                                       : std::nullopt;
}

}  // namespace ww
