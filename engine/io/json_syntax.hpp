#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Splits JSON text without dropping a byte, which the JSON library cannot do: it discards comments and layout.
/// Every function here requires valid JSON. "Trivia" is whitespace and comments.
namespace ww {

/// One member of an object or element of an array. Concatenating the fields in order gives its text, less the comma.
struct JsonItem {
    std::string leading_trivia;
    /// For a member: the quoted name, the colon, and the trivia around the colon.
    std::string key;
    std::string value;
    std::string trivia_before_comma;
    /// What follows on the same line, if the line ends there.
    std::string trailing_trivia;
};

/// One level of an object or array.
struct JsonContainer {
    char opening_bracket = '{';
    /// What follows the opening bracket on its line, if the line ends there.
    std::string opening_trivia;
    std::vector<JsonItem> items;
    std::string closing_trivia;

    /// `text` runs from the opening to the closing bracket.
    static JsonContainer parse(std::string_view text);
    std::string format() const;
};

/// The top-level value of `document`, as a view into it.
std::string_view find_json_root(std::string_view document);
/// The comments in a sequence of whole tokens.
std::vector<std::string_view> find_json_comments(std::string_view text);
/// The decoded name in a `JsonItem::key`.
std::string decode_json_key(std::string_view key);

}  // namespace ww
