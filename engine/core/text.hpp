#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

constexpr std::string_view blanks = " \t";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Splits at LF, CRLF and CR, and drops a UTF-8 byte-order mark. A final line end starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
/// Splits at runs of `separators`; no part is empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = blanks);
std::string_view trim(std::string_view text, std::string_view characters = blanks);
/// Only so that a refusal can name the cause: all our text is UTF-8.
inline bool is_utf16(std::string_view text) { return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"); }

/// ASCII letters only: keywords and file endings need no more.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// A whole decimal number. One too large comes back as the nearest that fits, so that range checks catch it.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// A decimal number such as `-12.5`, in thousandths and rounded to the nearest. Nothing beyond a million.
std::optional<std::int32_t> parse_thousandths(std::string_view text);
/// The same the other way, with no trailing zeros.
std::string format_thousandths(std::int32_t value);

/// The start of a long text, for quoting it in a message.
std::string excerpt(std::string_view text);

template <class Texts>
std::string join(const Texts& parts, std::string_view separator) {
    std::string joined;
    bool first = true;
    for (const auto& part : parts) {
        if (!first) joined += separator;
        joined += part;
        first = false;
    }
    return joined;
}

/// The enumerator whose position in `names` holds `name`, in any letter case.
template <class Enum>
std::optional<Enum> parse_name(std::span<const std::string_view> names, std::string_view name) {
    for (std::size_t index = 0; index < names.size(); ++index)
        if (equal_ignoring_case(names[index], name)) return static_cast<Enum>(index);
    return std::nullopt;
}

template <class Enum>
std::string_view name_in(std::span<const std::string_view> names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

}  // namespace ww
