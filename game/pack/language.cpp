#include "game/pack/language.hpp"

#include <regex>
#include <set>
#include "engine/core/line_endings.hpp"
#include "engine/core/text.hpp"
#include "engine/io/json_patch.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_version.hpp"
#include "engine/io/json_writer.hpp"
#include "engine/io/output_file.hpp"

namespace ww {
namespace {

constexpr std::string_view to_do_mark = "TODO ";
constexpr FileFormat language_format{probe_json_version};

std::set<std::string_view> placeholders_in(std::string_view line) {
    std::set<std::string_view> found;
    for (std::size_t open = line.find('{'); open != std::string_view::npos; open = line.find('{', open + 1))
        if (open + 2 < line.size() && line[open + 2] == '}') found.insert(line.substr(open, 3));
    return found;
}

/// A pack's own rows and hints have lines that English lacks.
bool names_content(std::string_view key) {
    return std::ranges::any_of(std::array{"tower.", "creep.", "hero.", "spell.", "hint."},
                               [&](const char* prefix) { return key.starts_with(prefix); });
}

void take_lines(Catalogue::Lines& lines, const Catalogue::Lines& later) {
    for (const auto& [key, line] : later) lines[key] = line;
}

Json convert_to_json(const Catalogue::Lines& lines) {
    Json json = Json::object();
    for (const auto& [key, line] : lines) json.set(key, line);
    return json;
}

}  // namespace

bool is_language_code(std::string_view code) {
    static const std::regex form("[a-z]{2,3}(_[a-z]{2,4})?");
    return std::regex_match(code.begin(), code.end(), form);
}

std::string language_code_of(std::string_view typed) {
    std::string code = lower_case(trim(typed));
    std::ranges::replace(code, '-', '_');
    return code;
}

Catalogue::Lines sound_lines(std::string_view json, const std::string& file, const Catalogue& english,
                             Diagnostics& diagnostics) {
    Catalogue::Lines lines;
    const auto root = JsonNode::parse(json, file, diagnostics);
    for (const std::string& key : root ? root->keys() : std::vector<std::string>{}) {
        const JsonNode node = (*root)[key];
        const std::string line = node.text_or("");
        const auto original = english.lines().find(key);
        if (line.empty() || line.starts_with(to_do_mark)) continue;
        if (original == english.lines().end() && !names_content(key))
            node.warning(Message("language.unknown_line"));
        else if (original != english.lines().end() && placeholders_in(line) != placeholders_in(original->second))
            node.warning(Message("language.wrong_placeholders", original->second));
        else
            lines[key] = line;
    }
    return lines;
}

std::vector<std::string> language_codes(const Installation& game) {
    std::vector<Path> files = list_files(game.user.languages());
    std::ranges::transform(game.assets.list("lang/"), std::back_inserter(files), path_from_utf8);
    std::set<std::string> codes;
    for (const Path& file : files)
        if (file.extension() == ".json" && is_language_code(to_utf8(file.stem()))) codes.insert(to_utf8(file.stem()));
    return {codes.begin(), codes.end()};
}

Language read_language(const Installation& game, const std::string& code) {
    Language language{.code = code};
    if (!is_language_code(code)) return language;
    Diagnostics reported_with_the_pack;
    for (const std::string& json : game.assets.versions_of("lang/" + code + ".json"))
        take_lines(language.lines, sound_lines(json, code, game.english, reported_with_the_pack));
    if (const Path own = game.user.language(code); file_exists(own)) {
        if (const Result<std::string> json = read_file(own, text_size_limit))
            take_lines(language.lines, sound_lines(*json, to_utf8(own), game.english, language.faults));
        else
            language.faults.error({to_utf8(own), 0, {}}, json.error());
    }
    for (const auto& [key, line] : game.english.lines())
        if (!language.lines.contains(key)) language.missing.push_back(key);
    return language;
}

Catalogue catalogue_of(const Installation& game, const std::string& code) {
    Catalogue::Lines lines = read_language(game, "en").lines;
    if (code != "en") take_lines(lines, read_language(game, code).lines);
    return Catalogue(std::move(lines));
}

Result<> start_translation(const Installation& game, const std::string& code) {
    if (!is_language_code(code)) return failure("language.bad_code", excerpt(code));
    Catalogue::Lines lines = game.english.lines();
    for (auto& [key, line] : lines) line.insert(0, to_do_mark);
    take_lines(lines, read_language(game, code).lines);

    const Path own = game.user.language(code);
    if (!file_exists(own)) return write_file(own, convert_to_json(lines).indented(), language_format, Overwrite::never);
    const std::string text = read_file(own, text_size_limit).value_or("");
    Diagnostics diagnostics;
    Catalogue written;
    written.load(text, to_utf8(own), diagnostics);
    if (diagnostics.has_errors()) return failure("language.mend_first", game.text.describe(diagnostics.first_error()));
    take_lines(lines, written.lines());
    if (lines == written.lines()) return {};
    const std::string patched =
        patch_json_text(normalize_line_endings(text), convert_to_json(written.lines()), convert_to_json(lines));
    return write_file(own, restore_line_endings(patched, text), language_format, Overwrite::same_format);
}

}  // namespace ww
