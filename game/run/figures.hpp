#pragma once

#include <cstdint>
#include <string>

#include "engine/io/catalogue.hpp"
#include "game/run/category.hpp"

/// Numbers as people read them.
namespace ww {

/// `5:47.62`, or `1:05:47.62` from an hour on. `decimals` is 0 to 2; the rest is cut off, as timers do.
std::string clock_time(std::int64_t milliseconds, int decimals);
/// `+1.7`, `−2.4` or `−1:05.3`.
std::string time_difference(std::int64_t milliseconds);
/// `1,240`.
std::string grouped_number(std::int64_t value);
/// `1,240`, `26.5K` or `1.2M`. It rounds down, so gold never looks enough when it is not.
std::string short_number(std::int64_t value);
/// `0.25x` or `64x`.
std::string speed_factor(double factor);
std::string speed_name(const Catalogue& text, Speed speed);
/// In the user's time zone.
std::string calendar_date(std::int64_t milliseconds_since_1970);

}  // namespace ww
