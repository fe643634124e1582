#include "engine/core/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/core/handle.hpp"
#include "engine/core/text.hpp"

namespace ww {
namespace {

std::string map_text(std::string_view text, int options) {
    const std::string valid_text = valid_utf8(text);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid_text.data()), std::ssize(valid_text), &bytes,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const Handle<utf8proc_uint8_t, std::free> owner(bytes);
    return length < 0 ? valid_text : std::string(bytes, bytes + length);
}

}  // namespace

Utf8Sequence decode_utf8(std::string_view text) {
    if (text.empty()) return {};
    utf8proc_int32_t code_point = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code_point);
    if (length <= 0) return {text.substr(0, 1), replacement_character, false};
    return {text.substr(0, static_cast<std::size_t>(length)), static_cast<char32_t>(code_point)};
}

std::string encode_utf8(char32_t code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(),
            bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data())};
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool is_valid_utf8(std::string_view text) { return is_ascii(text) || valid_utf8(text) == text; }

std::string valid_utf8(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    std::string valid_text;
    for (const Utf8Sequence& sequence : Utf8View(text)) valid_text += sequence.is_valid ? sequence.bytes : "\uFFFD";
    return valid_text;
}

bool is_control_or_direction(char32_t code_point) {
    const auto is_between = [&](char32_t first, char32_t last) { return code_point >= first && code_point <= last; };
    return code_point < ' ' || is_between(0x7F, 0x9F) || code_point == 0x061C || is_between(0x200E, 0x200F) ||
           is_between(0x2028, 0x202E) || is_between(0x2066, 0x2069);
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) return std::string(text);
    std::string safe_text;
    for (const Utf8Sequence& sequence : Utf8View(text)) {
        if (sequence.is_valid && !is_control_or_direction(sequence.code_point))
            safe_text += sequence.bytes;
        else
            safe_text += sequence.code_point < ' ' ? " " : "\uFFFD";
    }
    return safe_text;
}

std::string compose_accents(std::string_view text) { return is_ascii(text) ? std::string(text) : map_text(text, 0); }

std::string fold_name(std::string_view text) {
    return is_ascii(text) ? lower_case(text) : map_text(text, UTF8PROC_CASEFOLD);
}

bool is_ignorable(char32_t code_point) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->ignorable != 0;
}

}  // namespace ww
