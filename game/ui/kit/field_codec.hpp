#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

/// Lets ImGui's text fields edit any bytes. They hold 16-bit characters, and so corrupt everything past U+FFFF, invalid
/// UTF-8 and NUL. `encode` replaces each such sequence with a placeholder character, and `decode` restores it.
class FieldCodec {
public:
    /// Nothing once all placeholders are assigned, which takes thousands of different sequences.
    std::optional<std::string> encode(std::string_view text);
    std::string decode(std::string_view field_text) const;

private:
    /// By placeholder index.
    std::vector<std::string> sequences_;
    std::map<std::string, std::size_t, std::less<>> indices_;
};

}  // namespace ww
