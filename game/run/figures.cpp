#include "game/run/figures.hpp"

#include <fmt/chrono.h>

#include <cmath>

namespace ww {

std::string clock_time(std::int64_t milliseconds, int decimals) {
    const std::int64_t seconds = milliseconds / 1000;
    const std::string whole = seconds >= 3600
                                  ? fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
                                  : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return decimals == 0
               ? whole
               : whole + fmt::format(".{:03}", milliseconds % 1000).substr(0, static_cast<std::size_t>(decimals) + 1);
}

std::string time_difference(std::int64_t milliseconds) {
    const std::int64_t size = std::abs(milliseconds);
    const std::string figure =
        size < 60'000 ? fmt::format("{}.{}", size / 1000, size % 1000 / 100) : clock_time(size, size < 600'000 ? 1 : 0);
    return (milliseconds < 0 ? "−" : "+") + figure;
}

std::string grouped_number(std::int64_t value) {
    std::string digits = std::to_string(value);
    for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3)
        digits.insert(static_cast<std::size_t>(at), ",");
    return digits;
}

std::string short_number(std::int64_t value) {
    if (value < 10'000) return grouped_number(value);
    constexpr std::string_view suffixes = "KMBTQ";
    std::size_t suffix = 0;
    std::int64_t tenths = value / 100;
    for (; tenths >= 10'000 && suffix + 1 < suffixes.size(); ++suffix) tenths /= 1000;
    if (tenths >= 1000 || tenths % 10 == 0) return fmt::format("{}{}", tenths / 10, suffixes[suffix]);
    return fmt::format("{}.{}{}", tenths / 10, tenths % 10, suffixes[suffix]);
}

std::string speed_factor(double factor) {
    return (factor < 10 ? fmt::format("{:.2g}", factor) : short_number(std::llround(factor))) + "x";
}

std::string speed_name(const Catalogue& text, Speed speed) {
    return speed == unlimited_speed ? text("speed.max")
                                    : fmt::format("{:g}x", static_cast<double>(speed) / normal_speed);
}

std::string calendar_date(std::int64_t milliseconds_since_1970) {
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(milliseconds_since_1970 / 1000));
}

}  // namespace ww
