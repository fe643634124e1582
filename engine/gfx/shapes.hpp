#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace ww {

constexpr float pi = std::numbers::pi_v<float>;

template <class Number>
constexpr float to_float(Number value) {
    return static_cast<float>(value);
}
inline int floor_int(float value) { return static_cast<int>(std::floor(value)); }
inline int round_int(float value) { return static_cast<int>(std::lround(value)); }
constexpr float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    float length() const { return std::sqrt(x * x + y * y); }
    /// Clockwise from straight up, which is how sprites point.
    float bearing() const { return std::atan2(x, -y); }
    static Vec2 towards(float bearing) { return {std::sin(bearing), -std::cos(bearing)}; }
};

constexpr Vec2 mix(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }

/// Layouts are made by cutting strips off a rectangle, which shrinks by what is taken and by the gap after it.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    bool operator==(const Rect&) const = default;
    static constexpr Rect around(Vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    static constexpr Rect between(Vec2 a, Vec2 b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) - std::min(a.x, b.x),
                std::max(a.y, b.y) - std::min(a.y, b.y)};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 corner() const { return {x, y}; }
    constexpr Vec2 far_corner() const { return {right(), bottom()}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }

    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    constexpr Rect inset(float margin) const { return inset(margin, margin); }
    constexpr Rect moved(float across, float down) const { return {x + across, y + down, width, height}; }
    constexpr Rect scaled(float factor) const { return {x * factor, y * factor, width * factor, height * factor}; }
    constexpr Rect middle(float new_width, float new_height) const { return around(centre(), new_width, new_height); }
    /// The largest rectangle of this shape that fits in the middle.
    constexpr Rect fitting(Vec2 shape) const {
        const float factor = std::min(width / shape.x, height / shape.y);
        return middle(shape.x * factor, shape.y * factor);
    }
    /// One of `count` equal columns.
    template <class Index, class Count>
    constexpr Rect column(Index index, Count count, float gap = 0) const {
        const float each = (width - gap * (to_float(count) - 1)) / to_float(count);
        return {x + to_float(index) * (each + gap), y, each, height};
    }

    constexpr Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    constexpr Rect cut_right(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
    constexpr Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    constexpr Rect cut_bottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
};

/// Laid out as SDL's RGBA32 pixels are. Alpha is not multiplied in.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
    constexpr Color faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(to_float(alpha) * saturate(opacity))};
    }
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
            255};
}

constexpr Color white = rgb(0xffffff);
constexpr Color black = rgb(0x000000);

/// `weight` is out of 256.
constexpr Color mix_by_weight(Color from, Color to, int weight) {
    const auto channel = [weight](int a, int b) {
        return static_cast<std::uint8_t>((a * (256 - weight) + b * weight) / 256);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

constexpr Color mix(Color from, Color to, float share) {
    if (share <= 0) return from;
    return share >= 1 ? to : mix_by_weight(from, to, static_cast<int>(share * 256));
}

}  // namespace ww
