#include "game/ui/kit/field_codec.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "engine/core/utf8.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

/// Converts to ImGui's characters and back, as a text field does.
std::string pass_through_imgui(const std::string& text) {
    std::vector<ImWchar> characters(text.size() + 1);
    ImTextStrFromUtf8(characters.data(), static_cast<int>(characters.size()), text.c_str(), nullptr);
    std::string result(4 * characters.size(), '\0');
    result.resize(static_cast<std::size_t>(
        ImTextStrToUtf8(result.data(), static_cast<int>(result.size()), characters.data(), nullptr)));
    return result;
}

}  // namespace

TEST_CASE("any bytes survive a text field", "[ui]") {
    FieldCodec codec;
    for_many_seeds(300, [&](Random& random) {
        std::string text;
        for (int index = 0; index < 8; ++index)
            text += random.below(2) == 0 ? encode_utf8(static_cast<char32_t>(random.below(0x20000)))
                                         : std::string(1, static_cast<char>(random.below(256)));
        REQUIRE(codec.decode(pass_through_imgui(codec.encode(text).value())) == text);
    });
}

TEST_CASE("a text with more different emoji than placeholders is refused, not damaged", "[ui]") {
    std::string text;
    for (char32_t code_point = 0x20000; code_point < 0x22000; ++code_point) text += encode_utf8(code_point);
    CHECK_FALSE(FieldCodec().encode(text));
}

}  // namespace ww::testing
