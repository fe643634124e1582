#pragma once

#include <array>
#include <string>

#include "engine/io/assets.hpp"

struct ImFont;

namespace ww {

/// `even` gives every letter the same width.
enum class Font : std::uint8_t { small, caption, body, bold, heading, figure, title, even };

/// The interface's fonts, rasterised for one scale into ImGui's font atlas.
class Fonts {
public:
    explicit Fonts(const Assets& assets);

    /// Only between frames.
    void rasterise(float scale);
    ImFont* operator[](Font font) const { return fonts_[static_cast<std::size_t>(font)]; }

private:
    std::string medium_;
    std::string bold_;
    std::array<ImFont*, 8> fonts_{};
};

}  // namespace ww
