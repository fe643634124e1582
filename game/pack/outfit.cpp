#include "game/pack/outfit.hpp"

#include "engine/core/text.hpp"
#include "engine/io/json_merge.hpp"
#include "engine/io/json_reader.hpp"
#include "game/pack/language.hpp"

namespace ww {
namespace {

Result<std::string> merged_table(const Assets& assets, const std::string& file) {
    const std::vector<std::string> versions = assets.versions_of(file);
    if (versions.empty()) return failure("file.asset_missing", file);
    std::string merged = versions.front();
    for (std::size_t later = 1; later < versions.size(); ++later) merged = merge_json(merged, versions[later]);
    return merged;
}

/// `towers[6].range` becomes `towers[ember].range`: a row's place in the merged table means nothing to a pack's author.
void name_row(Location& where, const JsonNode& table) {
    const std::size_t open = where.path.find('[');
    const std::size_t close = where.path.find(']');
    if (close == std::string::npos || close < open) return;
    const auto index =
        static_cast<std::size_t>(parse_integer(where.path.substr(open + 1, close - open - 1)).value_or(-1));
    const std::vector<JsonNode> rows = table[where.path.substr(0, open)].items();
    if (const std::string id = index < rows.size() ? rows[index]["id"].text_or("") : ""; !id.empty())
        where.path.replace(open + 1, close - open - 1, excerpt(id));
}

void load_changed_tables(Installation& game, const Pack& pack, Diagnostics& diagnostics) {
    Diagnostics found;
    for (const Mode mode : {Mode::classic, Mode::maze, Mode::road}) {
        const bool changed = std::ranges::any_of(
            game.tables[mode]->sources, [&](const auto& source) { return pack.files->contains(source.first); });
        const auto read = [&](const std::string& file) { return merged_table(game.assets, file); };
        if (const auto tables = changed ? load_tables(mode, read, found) : nullptr) game.tables.add(tables);
    }
    Diagnostics said_already;
    std::map<std::string, std::optional<JsonNode>> tables;
    for (Diagnostic note : found.all()) {
        const std::string file = note.where.file;
        if (!tables.contains(file))
            tables[file] = JsonNode::parse(merged_table(game.assets, file).value_or(""), file, said_already);
        if (const auto& table = tables[file]) name_row(note.where, *table);
        note.where.file = to_utf8(pack.path / file);
        diagnostics.add(note.severity, note.where, note.message);
    }
}

/// A misspelt name would otherwise change nothing, and say nothing.
void check_names(const Installation& below, const Pack& pack, Diagnostics& diagnostics) {
    const bool may_add_rows =
        std::ranges::any_of(*pack.files, [](const auto& file) { return file.first.starts_with("data/"); });
    for (const auto& [name, bytes] : *pack.files) {
        const std::string file = to_utf8(pack.path / path_from_utf8(name));
        if (name.starts_with("data/") && below.assets.layer_of(name) == 0)
            diagnostics.error({file, 0, {}}, Message("pack.unknown_table"));
        const std::string sprite =
            name.substr(0, std::min({name.rfind('.'), name.find("_walk_"), name.find("_fight_")}));
        if (name.starts_with("sprites/") && !may_add_rows &&
            below.assets.layer_of(sprite + ".svg") + below.assets.layer_of(sprite + ".png") == 0)
            diagnostics.warning({file, 0, {}}, Message("pack.unknown_sprite"));
        if (name.starts_with("lang/")) sound_lines(bytes, file, below.english, diagnostics);
    }
}

}  // namespace

std::optional<Installation> put_on(Installation game, const Pack& pack, Diagnostics& diagnostics) {
    const std::size_t errors_before = diagnostics.error_count();
    check_names(game, pack, diagnostics);
    game.assets.overlays.push_back(pack.files);
    load_changed_tables(game, pack, diagnostics);
    if (diagnostics.error_count() > errors_before) return std::nullopt;
    return game;
}

Installation with_packs(Installation game, const std::vector<std::string>& names, Diagnostics& diagnostics) {
    for (const std::string& name : names)
        if (const auto pack = read_pack(find_pack(game, name), diagnostics))
            if (auto dressed = put_on(game, *pack, diagnostics)) game = std::move(*dressed);
    return game;
}

}  // namespace ww
