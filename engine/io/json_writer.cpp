#include "engine/io/json_writer.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace ww {

using nlohmann::ordered_json;

Json::Json(bool value) : value_(std::make_shared<ordered_json>(value)) {}

Json::Json(double value) : value_(std::make_shared<ordered_json>(value)) {}

Json::Json(std::string_view value) : value_(std::make_shared<ordered_json>(value)) {}

Json Json::whole(std::int64_t value) { return Json(std::make_shared<ordered_json>(value)); }

Json Json::object(std::initializer_list<Field> fields) {
    Json made(std::make_shared<ordered_json>(ordered_json::value_t::object));
    for (const auto& [key, value] : fields) made.set(key, value);
    return made;
}

Json Json::list() { return Json(std::make_shared<ordered_json>(ordered_json::value_t::array)); }

void Json::set(std::string_view key, const Json& value) { (*value_)[std::string(key)] = *value.value_; }

void Json::push(const Json& value) { value_->push_back(*value.value_); }

std::string Json::line() const {
    std::string text = value_->dump(-1, ' ', false, ordered_json::error_handler_t::replace);
    if (is_ascii(text) && text.find('\x7F') == std::string::npos) return text;
    std::string escaped;
    for (const Utf8Sequence& sequence : Utf8View(text))
        escaped += is_control_or_direction(sequence.code_point)
                       ? fmt::format("\\u{:04x}", static_cast<unsigned>(sequence.code_point))
                       : std::string(sequence.bytes);
    return escaped;
}

std::string Json::indented() const {
    return value_->dump(2, ' ', false, ordered_json::error_handler_t::replace) + "\n";
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `value`
std::string format_json_inline(const ordered_json& value) {
    if (!value.is_structured()) return value.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
    std::string text;
    for (const auto& [key, item] : value.items())
        text += (text.empty() ? "" : ", ") + (value.is_object() ? format_json_inline(key) + ": " : "") +
                format_json_inline(item);
    return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

std::string format_json_field(const ordered_json& value, const std::string& separator) {
    if (!value.is_array() || value.empty() || value.front().is_number()) return format_json_inline(value);
    std::string text;
    for (const ordered_json& item : value)
        text += (text.empty() ? "[" : ",") + separator + "  " + format_json_inline(item);
    return text + separator + "]";
}

std::string Json::outlined() const {
    const std::string separator = "\n  ";
    std::string text;
    for (const auto& [key, value] : value_->items())
        text += (text.empty() ? "{" : ",") + separator + format_json_inline(key) + ": " +
                format_json_field(value, separator);
    return text + "\n}\n";
}

std::string Json::plain() const {
    std::string words;
    for (const auto& [key, value] : value_->items())
        words += (words.empty() ? "" : " ") + key + "=" + (value.is_string() ? value.get<std::string>() : value.dump());
    return words;
}

}  // namespace ww
