#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/core/diagnostics.hpp"

namespace ww {

/// All the text that people read, by key. `{0}`, `{1}` and so on stand for a message's arguments.
class Catalogue {
public:
    using Lines = std::map<std::string, std::string, std::less<>>;

    Catalogue() = default;
    explicit Catalogue(Lines lines) : lines_(std::move(lines)) {}

    const Lines& lines() const { return lines_; }
    /// Adds the lines of a JSON object, replacing those with the same key.
    void load(std::string_view json, const std::string& file, Diagnostics& diagnostics);

    /// A missing line comes back as its key, so that it shows.
    std::string say(const Message& message) const;
    template <class... Arguments>
    std::string operator()(std::string_view key, const Arguments&... arguments) const {
        return say(Message(key, arguments...));
    }
    /// A figure like `1,234.5` with this language's separators, which are the lines `unit.thousands` and
    /// `unit.decimal`.
    std::string numerals(std::string_view figure) const;
    /// For rows of tables, which need not have a line.
    std::string line_or(std::string_view key, std::string_view absent) const;

    /// `file:line: error: …`, the form that editors can jump to.
    std::string describe(const Diagnostic& note) const;

private:
    Lines lines_;
};

}  // namespace ww
