#pragma once

#include <iterator>
#include <string>
#include <string_view>

namespace ww {

constexpr char32_t replacement_character = 0xFFFD;

/// One encoded character, or one byte that is not part of any.
struct Utf8Sequence {
    std::string_view bytes;
    /// `replacement_character` if it is not valid.
    char32_t code_point = 0;
    bool is_valid = true;
};

/// The first sequence of `text`; its `bytes` are empty if `text` is.
Utf8Sequence decode_utf8(std::string_view text);
std::string encode_utf8(char32_t code_point);

bool is_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);
/// Each invalid byte becomes U+FFFD.
std::string valid_utf8(std::string_view text);
/// C0 and C1 controls, line and paragraph separators, and the characters that override or isolate text direction.
bool is_control_or_direction(char32_t code_point);
/// Anyone's text, made safe for a terminal or XML: valid UTF-8, with a space for each C0 control and U+FFFD for each
/// other control or direction character.
std::string printable(std::string_view text);
/// Valid UTF-8 with accents composed (NFC). macOS decomposes them in file names.
std::string compose_accents(std::string_view text);
/// Equal for two names that differ only in letter case or in how accents are encoded.
std::string fold_name(std::string_view text);
/// Whether it is an invisible character, such as a joiner or variation selector.
bool is_ignorable(char32_t code_point);

/// Iterates over the sequences of a text in a range-based `for` loop.
class Utf8View {
public:
    explicit Utf8View(std::string_view text) : remaining_(text), current_(decode_utf8(text)) {}

    Utf8View begin() const { return *this; }
    static std::default_sentinel_t end() { return {}; }
    const Utf8Sequence& operator*() const { return current_; }
    Utf8View& operator++() { return *this = Utf8View(remaining_.substr(current_.bytes.size())); }
    bool operator==(std::default_sentinel_t /*end*/) const { return remaining_.empty(); }

private:
    std::string_view remaining_;
    Utf8Sequence current_;
};

}  // namespace ww
