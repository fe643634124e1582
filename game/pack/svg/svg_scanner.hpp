#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

constexpr std::string_view svg_whitespace = " \t\r\n";

/// Reads the numbers and words of an SVG attribute. White space and commas between them are skipped.
class SvgScanner {
public:
    explicit SvgScanner(std::string_view text) : text_(text) {}

    /// Never NaN, but it may be infinite.
    std::optional<double> read_number();
    std::vector<double> read_numbers();
    /// The next character if it is one of `characters`.
    std::optional<char> read_one_of(std::string_view characters);
    std::string read_word();

private:
    void skip_separators();

    std::string text_;
    std::size_t offset_ = 0;
};

/// A number with an optional unit, in pixels. `100%` is `percent_base`.
std::optional<double> parse_svg_length(std::string_view text, double percent_base);

}  // namespace ww
