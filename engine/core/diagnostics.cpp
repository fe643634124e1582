#include "engine/core/diagnostics.hpp"

#include <algorithm>
#include <tuple>

namespace ww {

void Diagnostics::add(Severity severity, Location where, Message message) {
    const std::size_t count = ++(severity == Severity::error ? errors_ : warnings_);
    if (count > most_per_severity + 1) return;
    if (count > most_per_severity) message = Message("input.too_many_faults", most_per_severity);
    all_.push_back({severity, std::move(where), std::move(message)});
}

void Diagnostics::append(const Diagnostics& other) {
    for (const Diagnostic& note : other.all_) add(note.severity, note.where, note.message);
}

const Diagnostic& Diagnostics::first_error() const {
    return *std::ranges::find(all_, Severity::error, &Diagnostic::severity);
}

void Diagnostics::sort_by_line() {
    std::ranges::stable_sort(all_, [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.where.file, a.where.line) < std::tie(b.where.file, b.where.line);
    });
}

void Diagnostics::find_lines(const std::map<std::string, int>& lines) {
    for (Diagnostic& note : all_) {
        for (std::string path = note.where.path; note.where.line == 0 && !path.empty();) {
            if (const auto known = lines.find(path); known != lines.end()) note.where.line = known->second;
            const std::size_t last_step = path.find_last_of(".[");
            path.resize(last_step == std::string::npos ? 0 : last_step);
        }
    }
}

}  // namespace ww
