#pragma once

#include <cstdint>

namespace ww {

/// SplitMix64. The standard library's distributions differ between platforms; this gives one sequence everywhere.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state += 0x9e3779b97f4a7c15ULL;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebULL;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `bound` - 1.
    constexpr std::int32_t below(std::int32_t bound) {
        return static_cast<std::int32_t>(next() % static_cast<std::uint64_t>(bound));
    }

    /// For effects and bots; the rules use integers only.
    constexpr float between(float low, float high) {
        constexpr std::int32_t resolution = 1 << 20;
        return low + (high - low) * static_cast<float>(below(resolution)) / resolution;
    }

    /// A generator of its own for a place, so that what is drawn there does not depend on the order of drawing.
    static constexpr Random at(std::int32_t x, std::int32_t y, std::uint64_t salt) {
        Random mixer{(std::uint64_t{static_cast<std::uint32_t>(x)} << 32U) | static_cast<std::uint32_t>(y)};
        return {mixer.next() ^ Random{salt}.next()};
    }
};

}  // namespace ww
