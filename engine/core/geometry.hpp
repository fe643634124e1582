#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace ww {

constexpr std::int32_t millicells_per_cell = 1000;

/// A square of the board. The top left one is 0,0.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A position in thousandths of a cell, so that the rules need no floating point.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    /// Times a fraction, rounded towards zero.
    constexpr Point scaled(std::int64_t numerator, std::int64_t denominator) const {
        return {static_cast<std::int32_t>(x * numerator / denominator),
                static_cast<std::int32_t>(y * numerator / denominator)};
    }
};

/// An upright rectangle, its edges included.
struct Box {
    Point low;
    Point high;
};

constexpr Point centre_of(Cell cell) {
    return {cell.x * millicells_per_cell + millicells_per_cell / 2,
            cell.y * millicells_per_cell + millicells_per_cell / 2};
}

/// The cell under a point, also left of and above the board.
constexpr Cell cell_at(Point point) {
    const auto floored = [](std::int32_t value) {
        return (value >= 0 ? value : value - millicells_per_cell + 1) / millicells_per_cell;
    };
    return {floored(point.x), floored(point.y)};
}

constexpr Box box_around(Point a, Point b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

constexpr std::int64_t squared(std::int64_t value) { return value * value; }

constexpr std::int64_t distance_squared(Point a, Point b) { return squared(a.x - b.x) + squared(a.y - b.y); }

constexpr std::int64_t distance_squared(Point point, const Box& box) {
    return distance_squared(point, Point{std::max(box.low.x, std::min(point.x, box.high.x)),
                                         std::max(box.low.y, std::min(point.y, box.high.y))});
}

/// The square root, rounded down. IEEE `sqrt` is correctly rounded, so below 2^52 this is exact on every platform.
inline std::int64_t isqrt(std::int64_t value) {
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
}

inline std::int32_t distance(Point a, Point b) { return static_cast<std::int32_t>(isqrt(distance_squared(a, b))); }

/// `from` after moving `length` towards `to`, which it does not pass.
inline Point towards(Point from, Point to, std::int32_t length) {
    const std::int32_t whole = distance(from, to);
    return whole <= length ? to : from + (to - from).scaled(length, whole);
}

}  // namespace ww
