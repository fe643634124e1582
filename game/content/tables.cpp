#include "game/content/tables.hpp"

#include "engine/core/text.hpp"
#include "game/content/table_fields.hpp"

namespace ww {
namespace {

constexpr int table_version = 1;

void read_wave_table(const JsonNode& list, Tables& tables) { tables.waves = read_waves(list, tables.creep_ids()); }

/// Marks what a tick may leave out with these tables.
void find_short_cuts(Tables& tables) {
    const bool hits_need_thought =
        tables.rules.reports_hits || std::ranges::any_of(tables.creeps, [](const CreepRow& creep) {
            return creep.armor > 0 || creep.magic_resist_percent > 0;
        });
    tables.has_conditions =
        tables.mode != Mode::classic || std::ranges::any_of(tables.creeps, &CreepRow::has_abilities);
    for (TowerRow& row : tables.towers) {
        for (TowerLevel& level : row.levels) {
            level.plain = !hits_need_thought && !level.has_dice_or_poison() && level.chain_jumps == 0;
            tables.has_conditions |= level.has_dice_or_poison();
        }
    }
}

}  // namespace

std::optional<RowId> Tables::find_tower(std::string_view id) const { return parse_name<RowId>(tower_ids(), id); }
std::optional<RowId> Tables::find_creep(std::string_view id) const { return parse_name<RowId>(creep_ids(), id); }

std::string table_folder(Mode mode) {
    return mode == Mode::classic ? "data/" : "data/" + std::string(name_in(mode_names, mode)) + "/";
}

std::shared_ptr<const Tables> load_tables(Mode mode, const ReadTable& read, Diagnostics& diagnostics) {
    auto tables = std::make_shared<Tables>();
    tables->mode = mode;
    const std::size_t errors_before = diagnostics.error_count();
    Hasher hasher;

    const auto load = [&](const std::string& name, void (*read_content)(const JsonNode&, Tables&)) {
        const std::string file = table_folder(mode) + name + ".json";
        Result<std::string> text = read(file);
        if (!text) return diagnostics.error({file, 0, {}}, text.error());
        if (const auto root = JsonNode::parse(*text, file, diagnostics); root && root->has_version(table_version)) {
            root->allow_only({"version", name});
            read_content((*root)[name], *tables);
            hasher.add((*root)[name].content_hash());
        }
        tables->sources[file] = std::move(*text);
    };
    load("rules", read_rules);
    load("towers", read_towers);
    load("creeps", read_creeps);
    load("waves", read_wave_table);
    if (mode == Mode::road) {
        load("heroes", read_heroes);
        load("spells", read_spells);
    }
    tables->hash = hasher.finish();
    // A solo replay need not carry it.
    if (mode == Mode::classic && read("data/versus.json")) load("versus", read_versus);

    find_short_cuts(*tables);
    return diagnostics.error_count() == errors_before ? tables : nullptr;
}

bool keeps_row_indices(const Tables& tables, const Tables& extended) {
    const auto is_id_prefix = []<class Row>(const std::vector<Row>& rows, const std::vector<Row>& extended_rows) {
        return rows.size() <= extended_rows.size() &&
               std::ranges::equal(rows, std::span(extended_rows).first(rows.size()), {}, &Row::id, &Row::id);
    };
    return is_id_prefix(tables.towers, extended.towers) && is_id_prefix(tables.creeps, extended.creeps) &&
           is_id_prefix(tables.heroes, extended.heroes);
}

}  // namespace ww
