#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <type_traits>
#include <vector>

namespace ww {

/// Something to tell a person: a catalogue key and its arguments, put into words only when it is shown.
struct Message {
    std::string key;
    std::vector<std::string> arguments;
    /// Further sentences, shown behind this one.
    std::vector<Message> details;

    Message() = default;

    template <class... Arguments>
    explicit Message(std::string_view catalogue_key, const Arguments&... values)
        : key(catalogue_key), arguments{as_text(values)...} {}

    bool operator==(const Message& other) const {
        return key == other.key && arguments == other.arguments && details == other.details;
    }

private:
    template <class Value>
    static std::string as_text(const Value& value) {
        if constexpr (std::is_integral_v<Value>)
            return std::to_string(value);
        else
            return std::string(value);
    }
};

template <class Value = void>
using Result = tl::expected<Value, Message>;

template <class... Arguments>
tl::unexpected<Message> failure(std::string_view catalogue_key, const Arguments&... values) {
    return tl::unexpected<Message>(Message(catalogue_key, values...));
}

inline tl::unexpected<Message> failure(Message message) { return tl::unexpected<Message>(std::move(message)); }

}  // namespace ww
