#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ww {

/// Lua's pattern matcher backtracks inside C, where no instruction is counted. This runs the same search with a step
/// counter, so that the real one is only started once it is known to end.
class PatternStepCounter {
public:
    static constexpr std::int64_t step_limit = 200'000'000;

    PatternStepCounter(std::string_view text, std::string_view pattern) : text_(text), pattern_(pattern) {}

    /// The end offset of the first match that starts at `start` or later and does not end at `previous_end`. Nothing if
    /// there is none, the pattern is malformed, or `step_count` has passed `step_limit`.
    std::optional<std::size_t> find_match_end(std::size_t start, bool is_anchored,
                                              std::optional<std::size_t> previous_end);
    std::int64_t step_count() const { return step_count_; }

private:
    using End = std::optional<std::size_t>;

    struct Capture {
        std::size_t start = 0;
        /// Empty while it is open.
        End end;
        bool is_position = false;
    };

    End match(std::size_t offset, std::size_t pattern_offset);
    /// Each matches the item at `pattern_offset` and the rest of the pattern.
    End match_items(std::size_t offset, std::size_t pattern_offset);
    End match_capture(std::size_t offset, std::size_t pattern_offset);
    End match_repetition(std::size_t offset, std::string_view item, std::size_t mark_offset);
    /// Matches `%b`, `%f` or a back reference alone, and moves `pattern_offset` past it.
    End match_escape(std::size_t offset, std::size_t& pattern_offset);
    bool matches_at(std::size_t offset, std::string_view item);
    /// The character, class or set at `pattern_offset`.
    std::string_view read_item(std::size_t pattern_offset);
    char peek_pattern(std::size_t pattern_offset) const {
        return pattern_offset < pattern_.size() ? pattern_[pattern_offset] : '\0';
    }
    bool is_stopped() const { return is_malformed_ || step_count_ > step_limit; }
    End stop_as_malformed();

    std::string_view text_;
    std::string_view pattern_;
    std::vector<Capture> captures_;
    std::int64_t step_count_ = 0;
    int depth_ = 0;
    bool is_malformed_ = false;
};

}  // namespace ww
