#include "game/ui/kit/fonts.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer.h>

#include <cmath>

namespace ww {
namespace {

/// Latin, Greek, Cyrillic, punctuation, arrows, the minus and infinity signs, and the replacement character.
constexpr std::array<ImWchar, 21> text_glyphs{0x20,   0x17F,  0x218,  0x21B,  0x384,  0x3CE,  0x400,
                                              0x45F,  0x490,  0x491,  0x2010, 0x2026, 0x2190, 0x2193,
                                              0x2212, 0x2212, 0x221E, 0x221E, 0xFFFD, 0xFFFD, 0};
/// The large fonts show only figures and the game's name.
constexpr std::array<ImWchar, 7> figure_glyphs{0x20, 0x7E, 0x2026, 0x2026, 0x221E, 0x221E, 0};
constexpr std::array<ImWchar, 7> title_glyphs{' ', ' ', 'W', 'W', 'a', 'w', 0};

struct Face {
    bool bold;
    /// The height of a line, in points.
    float height;
    const ImWchar* glyphs;
};

constexpr std::array<Face, 8> faces{{{false, 15, text_glyphs.data()},
                                     {true, 14, text_glyphs.data()},
                                     {false, 17, text_glyphs.data()},
                                     {true, 18, text_glyphs.data()},
                                     {true, 25, text_glyphs.data()},
                                     {true, 30, figure_glyphs.data()},
                                     {true, 68, title_glyphs.data()},
                                     {false, 14, text_glyphs.data()}}};

}  // namespace

Fonts::Fonts(const Assets& assets)
    : medium_(assets.read("fonts/Inter-Medium.otf").value_or("")),
      bold_(assets.read("fonts/Inter-Bold.otf").value_or("")) {}

void Fonts::rasterise(float scale) {
    ImGuiIO& io = ImGui::GetIO();
    ImGui_ImplSDLRenderer_DestroyFontsTexture();
    io.Fonts->Clear();
    io.Fonts->Flags =
        ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        std::string& file = faces[index].bold ? bold_ : medium_;
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.SizePixels = std::round(faces[index].height * scale);
        if (static_cast<Font>(index) == Font::even)
            config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = std::round(config.SizePixels * 0.56F);
        fonts_[index] = file.empty() ? io.Fonts->AddFontDefault(&config)
                                     : io.Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                                      config.SizePixels, &config, faces[index].glyphs);
    }
    io.FontDefault = (*this)[Font::body];
    ImGui_ImplSDLRenderer_CreateFontsTexture();
    // Glyphs land on whole pixels, and every filled shape samples this texture too, so filtering would only cost time.
    SDL_SetTextureScaleMode(static_cast<SDL_Texture*>(io.Fonts->TexID), SDL_ScaleModeNearest);
}

}  // namespace ww
