#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/diagnostics.hpp"
#include "engine/core/hash.hpp"
#include "engine/io/file.hpp"

namespace ww {

/// A place in a JSON file. Asking it for the wrong thing records an error with file and path and returns a harmless
/// value, so a reader is a plain list of fields with one look at the diagnostics at its end.
class JsonNode {
public:
    static constexpr int depth_limit = 64;

    /// `diagnostics` must outlive every node. Invalid UTF-8 in strings becomes U+FFFD, with one warning.
    static std::optional<JsonNode> parse(std::string_view text, std::string file, Diagnostics& diagnostics);

    static std::optional<JsonNode> read(const Path& file, Diagnostics& diagnostics);

    bool present() const { return value_ != nullptr; }
    bool is_list() const;
    JsonNode operator[](std::string_view key) const;
    std::vector<JsonNode> items(std::size_t least = 0, std::size_t most = SIZE_MAX) const;
    std::vector<std::string> keys() const;

    template <class Number>
    Number integer(Number least, Number most) const {
        return static_cast<Number>(checked_integer(least, most));
    }
    template <class Number>
    Number integer_or(Number least, Number most, Number absent) const {
        return present() ? integer(least, most) : absent;
    }
    /// Any number, in thousandths and rounded to the nearest. The limits are in thousandths too.
    std::int32_t thousandths(std::int32_t least, std::int32_t most) const;
    std::int32_t thousandths_or(std::int32_t least, std::int32_t most, std::int32_t absent) const {
        return present() ? thousandths(least, most) : absent;
    }
    /// Written as `#rrggbb`.
    std::uint32_t color() const;
    bool flag_or(bool absent) const;
    std::string text() const;
    std::string text_or(std::string_view absent) const { return present() ? text() : std::string(absent); }
    Hash hex() const;
    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(checked_choice(names));
    }

    /// Refuses other fields, so that a misspelt one does not silently become a default.
    void allow_only(const std::vector<std::string_view>& known) const;
    /// Checks the `version` field; false if the file is not one that this release can read.
    bool has_version(int newest) const;
    void error(Message message) const;
    void warning(Message message) const;

    /// Independent of layout and field order.
    Hash content_hash() const;

private:
    struct Document;

    JsonNode(std::shared_ptr<const Document> document, const nlohmann::json* value, std::string path);
    /// An error that adds the value found to `expectation`.
    void report_mismatch(Message expectation) const;
    std::int64_t checked_integer(std::int64_t least, std::int64_t most) const;
    std::size_t checked_choice(std::span<const std::string_view> names) const;

    std::shared_ptr<const Document> document_;
    const nlohmann::json* value_;
    std::string path_;
};

}  // namespace ww
