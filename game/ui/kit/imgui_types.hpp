#pragma once

#include <imgui.h>

#include "engine/gfx/shapes.hpp"

namespace ww {

inline ImVec2 to_imgui(Vec2 point) { return {point.x, point.y}; }
inline Vec2 from_imgui(ImVec2 point) { return {point.x, point.y}; }

constexpr ImU32 packed(Color color) {
    return ImU32{color.red} | (ImU32{color.green} << 8U) | (ImU32{color.blue} << 16U) | (ImU32{color.alpha} << 24U);
}

}  // namespace ww
