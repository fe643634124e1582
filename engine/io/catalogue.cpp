#include "engine/io/catalogue.hpp"

#include "engine/io/json_reader.hpp"

namespace ww {

void Catalogue::load(std::string_view json, const std::string& file, Diagnostics& diagnostics) {
    if (const auto root = JsonNode::parse(json, file, diagnostics))
        for (const std::string& key : root->keys()) lines_[key] = (*root)[key].text();
}

std::string Catalogue::say(const Message& message) const {
    const auto found = lines_.find(message.key);
    if (found == lines_.end()) return message.key;
    const std::string& line = found->second;
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool braces = line[at] == '{' && at + 2 < line.size() && line[at + 2] == '}';
        const std::size_t argument = braces ? static_cast<std::size_t>(line[at + 1] - '0') : SIZE_MAX;
        if (argument < message.arguments.size()) {
            text += message.arguments[argument];
            at += 2;
        } else {
            text += line[at];
        }
    }
    for (const Message& detail : message.details) text += " " + say(detail);
    return text;
}

std::string Catalogue::line_or(std::string_view key, std::string_view absent) const {
    const auto found = lines_.find(key);
    return found == lines_.end() ? std::string(absent) : found->second;
}

std::string Catalogue::describe(const Diagnostic& note) const {
    std::string text = note.where.file;
    if (note.where.line > 0) text += ":" + std::to_string(note.where.line);
    if (!text.empty()) text += ": ";
    text += (*this)(note.severity == Severity::error ? "input.error" : "input.warning") + ": ";
    if (!note.where.path.empty()) text += note.where.path + ": ";
    return text + say(note.message);
}

std::string Catalogue::numerals(std::string_view figure) const {
    std::string own;
    for (const char letter : figure)
        own += letter == ',' ? line_or("unit.thousands", ",")
                             : (letter == '.' ? line_or("unit.decimal", ".") : std::string(1, letter));
    return own;
}

}  // namespace ww
