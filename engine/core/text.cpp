#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace ww {
namespace {

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::vector<std::string_view> split_lines(std::string_view text) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.emplace_back(text.begin(),
                           std::ranges::find_if(text, [](char byte) { return byte == '\r' || byte == '\n'; }));
        text.remove_prefix(lines.back().size());
        if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
    return lines;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string_view trim(std::string_view text, std::string_view characters) {
    const auto start = text.find_first_not_of(characters);
    if (start == std::string_view::npos) return text.substr(text.size());
    return text.substr(start, text.find_last_not_of(characters) - start + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return text.front() == '-' ? std::numeric_limits<std::int64_t>::min()
                                   : std::numeric_limits<std::int64_t>::max();
    return value;
}

std::optional<std::int32_t> parse_thousandths(std::string_view text) {
    const auto point = std::min(text.find('.'), text.size());
    const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
    const auto whole = parse_integer(text.substr(0, point));
    if (!whole || *whole < -1'000'000 || *whole > 1'000'000 ||
        decimals.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    const std::int64_t fraction = (parse_integer((std::string(decimals) + "0000").substr(0, 4)).value_or(0) + 5) / 10;
    return static_cast<std::int32_t>(*whole * 1000 + (text.starts_with('-') ? -fraction : fraction));
}

std::string format_thousandths(std::int32_t value) { return fmt::format("{:.10g}", value / 1000.0); }
std::string excerpt(std::string_view text) {
    std::size_t length = 40;
    const auto continues_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (length > 0 && length < text.size() && continues_a_letter(text[length])) --length;
    const std::string start(text.substr(0, length));
    return length < text.size() ? start + "…" : start;
}

}  // namespace ww
