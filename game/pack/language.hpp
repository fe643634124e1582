#pragma once

#include <string>
#include <vector>
#include "game/run/installation.hpp"

namespace ww {

/// One language as the stock game, the packs and the user's own file give it, line by line and in that order.
struct Language {
    std::string code;
    /// Only those that can be shown.
    Catalogue::Lines lines;
    /// The keys that it has no such line for.
    std::vector<std::string> missing;
    /// Of the user's own file.
    Diagnostics faults;

    std::string name() const { return lines.contains("language.name") ? lines.at("language.name") : code; }
};

/// Like `de` or `pt_br`.
bool is_language_code(std::string_view code);
/// The same from `pt-BR`, as people type it.
std::string language_code_of(std::string_view typed);
std::vector<std::string> language_codes(const Installation& game);
Language read_language(const Installation& game, const std::string& code);
/// English, with the lines of a language in its place.
Catalogue catalogue_of(const Installation& game, const std::string& code);

/// A file's lines, less those that are still to do or whose placeholders are not those of the English.
Catalogue::Lines sound_lines(std::string_view json, const std::string& file, const Catalogue& english,
                             Diagnostics& diagnostics);

/// Writes the user's own file of a language, with every line that it lacks added: translated if the game has it, else
/// in English and marked to do. What the file held stays.
Result<> start_translation(const Installation& game, const std::string& code);

}  // namespace ww
