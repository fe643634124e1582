#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/utf8.hpp"

namespace ww {

/// A JSON value on its way out. Fields keep their order. It hides the JSON library, whose header is slow to compile;
/// copies share their content, so build a value before adding it to another.
class Json {
public:
    using Field = std::pair<std::string_view, Json>;

    // NOLINTBEGIN(google-explicit-constructor): values convert, so that objects read like JSON
    Json(bool value);
    Json(double value);
    Json(std::string_view value);
    Json(const char* value) : Json(std::string_view(value)) {}
    Json(const std::string& value) : Json(std::string_view(value)) {}
    template <std::integral Number>
    Json(Number value) : Json(whole(static_cast<std::int64_t>(value))) {}
    // NOLINTEND(google-explicit-constructor)

    static Json object(std::initializer_list<Field> fields = {});
    static Json list();
    template <class Values>
    static Json list_of(const Values& values) {
        Json items = list();
        for (const auto& value : values) items.push(value);
        return items;
    }

    /// A count of thousandths, as a decimal number.
    static Json thousandths(std::int32_t value) {
        return value % 1000 == 0 ? Json(value / 1000) : Json(value / 1000.0);
    }
    void set(std::string_view key, const Json& value);
    void push(const Json& value);

    /// Stray bytes in texts become U+FFFD. Control and direction characters are escaped, so it is safe for a terminal.
    std::string line() const;
    std::string indented() const;
    /// For files that people edit and compare: a line for each field, and for each item of a list of texts, lists or
    /// objects.
    std::string outlined() const;
    /// An object as `name=value` words, for people.
    std::string plain() const;
    const nlohmann::ordered_json& tree() const { return *value_; }

private:
    explicit Json(std::shared_ptr<nlohmann::ordered_json> value) : value_(std::move(value)) {}
    static Json whole(std::int64_t value);

    std::shared_ptr<nlohmann::ordered_json> value_;
};

/// On one line, with a space after each comma and colon.
std::string format_json_inline(const nlohmann::ordered_json& value);
/// A field's value as `Json::outlined` writes it. `separator` is the line break and indentation before the field.
std::string format_json_field(const nlohmann::ordered_json& value, const std::string& separator);

}  // namespace ww
