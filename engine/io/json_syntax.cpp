#include "engine/io/json_syntax.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

namespace ww {
namespace {

constexpr std::string_view json_whitespace = " \t\r\n";

bool starts_with_comment(std::string_view text) { return text.starts_with('/'); }
bool starts_with_line_break(std::string_view text) { return text.starts_with('\n') || text.starts_with('\r'); }
bool starts_with_trivia(std::string_view text) {
    return starts_with_comment(text) || (!text.empty() && json_whitespace.find(text.front()) != std::string_view::npos);
}

/// The length of the comment, string, literal, or single other character that `text` starts with.
std::size_t measure_token(std::string_view text) {
    if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    if (!text.starts_with('"')) return std::clamp<std::size_t>(text.find_first_of(" \t\r\n/,:[]{}"), 1, text.size());
    std::size_t length = 1;
    while (length < text.size() && text[length] != '"') length += text[length] == '\\' ? 2U : 1U;
    return std::min(length + 1, text.size());
}

/// Consumes text from the front.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : remaining_(text) {}

    std::string_view peek() const { return remaining_; }
    std::string_view take_token() { return take(remaining_.empty() ? 0 : measure_token(remaining_)); }

    std::string_view take_trivia() {
        JsonScanner lookahead = *this;
        while (starts_with_trivia(lookahead.peek())) lookahead.take_token();
        return take_until(lookahead);
    }

    /// Trivia up to the line break; nothing if a token comes first.
    std::string_view take_line_trivia() {
        JsonScanner lookahead = *this;
        while (starts_with_trivia(lookahead.peek()) && !starts_with_line_break(lookahead.peek()))
            lookahead.take_token();
        return starts_with_line_break(lookahead.peek()) ? take_until(lookahead) : std::string_view();
    }

    std::string_view take_key() {
        JsonScanner lookahead = *this;
        while (!lookahead.peek().empty() && lookahead.take_token() != ":") {
        }
        lookahead.take_trivia();
        return take_until(lookahead);
    }

    std::string_view take_value() {
        JsonScanner lookahead = *this;
        int depth = 0;
        do {
            const std::string_view token = lookahead.take_token();
            if (token == "{" || token == "[") ++depth;
            if (token == "}" || token == "]") --depth;
        } while (depth > 0 && !lookahead.peek().empty());
        return take_until(lookahead);
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = remaining_.substr(0, length);
        remaining_.remove_prefix(length);
        return taken;
    }
    std::string_view take_until(const JsonScanner& lookahead) {
        return take(remaining_.size() - lookahead.peek().size());
    }

    std::string_view remaining_;
};

}  // namespace

JsonContainer JsonContainer::parse(std::string_view text) {
    JsonContainer container{.opening_bracket = text.front()};
    JsonScanner scanner(text.substr(1, text.size() - 2));
    container.opening_trivia = scanner.take_line_trivia();
    while (true) {
        const std::string_view trivia = scanner.take_trivia();
        if (scanner.peek().empty()) {
            container.closing_trivia = trivia;
            return container;
        }
        JsonItem& item = container.items.emplace_back();
        item.leading_trivia = trivia;
        if (container.opening_bracket == '{') item.key = scanner.take_key();
        item.value = scanner.take_value();
        JsonScanner lookahead = scanner;
        if (const std::string_view before_comma = lookahead.take_trivia(); lookahead.take_token() == ",") {
            item.trivia_before_comma = before_comma;
            scanner = lookahead;
        }
        item.trailing_trivia = scanner.take_line_trivia();
    }
}

std::string JsonContainer::format() const {
    std::string text = opening_bracket + opening_trivia;
    // Same-line trivia may end in a line comment, which would swallow whatever an edit has put behind it.
    bool needs_line_break = !opening_trivia.empty();
    const auto append_trivia = [&](const std::string& trivia) {
        if (needs_line_break && !starts_with_line_break(trivia)) text += '\n';
        text += trivia;
    };
    for (const JsonItem& item : items) {
        append_trivia(item.leading_trivia);
        text += item.key + item.value + item.trivia_before_comma + (&item == &items.back() ? "" : ",") +
                item.trailing_trivia;
        needs_line_break = !item.trailing_trivia.empty();
    }
    append_trivia(closing_trivia);
    return text + (opening_bracket == '{' ? '}' : ']');
}

std::string_view find_json_root(std::string_view document) {
    JsonScanner scanner(document.substr(document.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    scanner.take_trivia();
    return scanner.take_value();
}

std::vector<std::string_view> find_json_comments(std::string_view text) {
    std::vector<std::string_view> comments;
    for (JsonScanner scanner(text); !scanner.peek().empty();)
        if (const std::string_view token = scanner.take_token(); starts_with_comment(token)) comments.push_back(token);
    return comments;
}

std::string decode_json_key(std::string_view key) {
    return nlohmann::json::parse(valid_utf8(JsonScanner(key).take_token())).get<std::string>();
}

}  // namespace ww
