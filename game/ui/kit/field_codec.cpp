#include "game/ui/kit/field_codec.hpp"

#include "engine/core/utf8.hpp"

namespace ww {
namespace {

// CJK Extension A. ImGui drops private-use characters from typed and pasted text, so those cannot serve. A real
// character of this block gets a placeholder like any other.
constexpr char32_t first_placeholder = 0x3400;
constexpr char32_t last_placeholder = 0x4DBF;

bool is_placeholder(char32_t code_point) { return code_point >= first_placeholder && code_point <= last_placeholder; }

bool needs_placeholder(const Utf8Sequence& sequence) {
    constexpr char32_t first_private_use = 0xE000;
    constexpr char32_t last_private_use = 0xF8FF;
    const char32_t code_point = sequence.code_point;
    const bool is_control =
        (code_point < ' ' && code_point != '\n' && code_point != '\t' && code_point != '\r') || code_point == 0x7F;
    return !sequence.is_valid || is_control || code_point > 0xFFFF || is_placeholder(code_point) ||
           (code_point >= first_private_use && code_point <= last_private_use);
}

}  // namespace

std::optional<std::string> FieldCodec::encode(std::string_view text) {
    std::string field_text;
    field_text.reserve(text.size());
    for (const Utf8Sequence& sequence : Utf8View(text)) {
        if (!needs_placeholder(sequence)) {
            field_text += sequence.bytes;
            continue;
        }
        auto known = indices_.find(sequence.bytes);
        if (known == indices_.end()) {
            if (sequences_.size() > last_placeholder - first_placeholder) return std::nullopt;
            known = indices_.emplace(sequence.bytes, sequences_.size()).first;
            sequences_.emplace_back(sequence.bytes);
        }
        field_text += encode_utf8(first_placeholder + static_cast<char32_t>(known->second));
    }
    return field_text;
}

std::string FieldCodec::decode(std::string_view field_text) const {
    std::string text;
    text.reserve(field_text.size());
    for (const Utf8Sequence& sequence : Utf8View(field_text)) {
        const std::size_t index = sequence.code_point - first_placeholder;
        text += is_placeholder(sequence.code_point) && index < sequences_.size() ? sequences_[index] : sequence.bytes;
    }
    return text;
}

}  // namespace ww
