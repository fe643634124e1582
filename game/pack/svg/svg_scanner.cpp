#include "game/pack/svg/svg_scanner.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

namespace ww {

void SvgScanner::skip_separators() { offset_ = std::min(text_.find_first_not_of(" \t\r\n,", offset_), text_.size()); }

std::optional<double> SvgScanner::read_number() {
    skip_separators();
    const char* start = text_.c_str() + offset_;
    char* end = nullptr;
    const double number = std::strtod(start, &end);
    if (end == start || std::isnan(number)) return std::nullopt;
    offset_ += static_cast<std::size_t>(end - start);
    return number;
}

std::vector<double> SvgScanner::read_numbers() {
    std::vector<double> numbers;
    while (const std::optional<double> number = read_number()) numbers.push_back(*number);
    return numbers;
}

std::optional<char> SvgScanner::read_one_of(std::string_view characters) {
    skip_separators();
    if (characters.find(text_[offset_]) == std::string_view::npos) return std::nullopt;
    return text_[offset_++];
}

std::string SvgScanner::read_word() {
    std::string word;
    while (const std::optional<char> letter = read_one_of("abcdefghijklmnopqrstuvwxyzXY%")) word += *letter;
    return word;
}

std::optional<double> parse_svg_length(std::string_view text, double percent_base) {
    static const std::map<std::string_view, double> pixels_per_unit{{"pt", 96 / 72.0}, {"pc", 16}, {"mm", 96 / 25.4},
                                                                    {"cm", 96 / 2.54}, {"in", 96}, {"em", 16}};
    SvgScanner scanner(text);
    const std::optional<double> number = scanner.read_number();
    if (!number) return std::nullopt;
    const std::string unit = scanner.read_word();
    if (unit == "%") return *number * percent_base / 100;
    const auto factor = pixels_per_unit.find(unit);
    return factor == pixels_per_unit.end() ? *number : *number * factor->second;
}

}  // namespace ww
