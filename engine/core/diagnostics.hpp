#pragma once

#include <string>
#include <vector>

#include <map>
#include "engine/core/message.hpp"

namespace ww {

enum class Severity : unsigned char { warning, error };

/// Where in a file something is: a line from 1, or a JSON path. With neither it is the file as a whole.
struct Location {
    std::string file;
    int line = 0;
    std::string path;
};

struct Diagnostic {
    Severity severity = Severity::error;
    Location where;
    Message message;
};

/// Everything that is wrong with an input. Readers carry on after a fault, so that one run shows them all.
class Diagnostics {
public:
    /// Megabytes of junk would otherwise take hundreds of megabytes to complain about.
    static constexpr std::size_t most_per_severity = 10'000;

    void add(Severity severity, Location where, Message message);
    void error(Location where, Message message) { add(Severity::error, std::move(where), std::move(message)); }
    void warning(Location where, Message message) { add(Severity::warning, std::move(where), std::move(message)); }
    void append(const Diagnostics& other);
    void sort_by_line();
    /// Gives each note with a JSON path the line of that path, or else of the nearest one around it.
    void find_lines(const std::map<std::string, int>& lines);

    bool has_errors() const { return errors_ > 0; }
    std::size_t error_count() const { return errors_; }
    std::size_t warning_count() const { return warnings_; }
    /// Only if there is one.
    const Diagnostic& first_error() const;
    const std::vector<Diagnostic>& all() const { return all_; }

private:
    std::vector<Diagnostic> all_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

}  // namespace ww
