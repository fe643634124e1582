#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

namespace ww {

/// Game speed in hundredths: 100 is real time.
using Speed = std::int32_t;

constexpr Speed slowest_speed = 25;
constexpr Speed normal_speed = 100;
constexpr Speed fastest_fixed_speed = 100'000;
/// As fast as the machine can.
constexpr Speed unlimited_speed = std::numeric_limits<Speed>::max();

enum class Category : std::uint8_t { casual, game_time, real_time, standard };
constexpr std::array<std::string_view, 4> category_names{"casual", "game_time", "real_time", "standard"};

/// What a category leaves switched on.
struct Allowances {
    Speed least_speed = slowest_speed;
    Speed top_speed = unlimited_speed;
    bool pause = true;
    /// Without it, a run that is resumed goes on as a casual one.
    bool resume_later = true;
    bool rewind_and_bot = false;
};

constexpr Allowances allowances_of(Category category) {
    switch (category) {
        case Category::casual: return {.rewind_and_bot = true};
        case Category::game_time: return {};
        case Category::real_time: return {.top_speed = 32 * normal_speed, .resume_later = false};
        case Category::standard: return {normal_speed, normal_speed, false, false, false};
    }
    return {};
}

}  // namespace ww
