#include "game/script/script_library.hpp"

#include <ranges>
#include "engine/core/text.hpp"
#include "game/map/map_file.hpp"
#include "game/script/script_units.hpp"

namespace ww {
namespace {

std::vector<std::string> road_level_ids(const Installation& game) {
    std::vector<std::string> ids;
    for (const Path& file : list_files(game.built_in_maps / "road")) ids.push_back(to_utf8(file.stem()));
    return ids;
}

Json describe_weapon(const Weapon& weapon) {
    return Json::object({{"damage", weapon.damage},
                         {"max_damage", weapon.damage + weapon.damage_spread},
                         {"kind", name_in(damage_kind_names, weapon.damage_kind)},
                         {"reload", as_seconds(weapon.reload)},
                         {"range", Json::thousandths(weapon.range_millicells)},
                         {"shots", weapon.targets},
                         {"splash", Json::thousandths(weapon.splash_millicells)},
                         {"slow", as_share(weapon.slow_percent)},
                         {"chain", weapon.chain_jumps},
                         {"poison", weapon.poison_per_second},
                         {"hits_air", overlap(weapon.hits, Layers::air)},
                         {"hits_ground", overlap(weapon.hits, Layers::ground)}});
}

Json describe_tower(const TowerRow& row, const Catalogue& english) {
    const auto describe_level = [&](const TowerLevel& level) {
        Json json = describe_weapon(level);
        json.set("id", level.id);
        json.set("cost", level.price);
        json.set("tier", level.tier + 1);
        json.set("soldiers", level.soldiers);
        json.set("upgrades", list_by(level.upgrades, [&](LevelId next) { return row.levels[next].id; }));
        return json;
    };
    return Json::object({{"id", row.id},
                         {"name", english.line_or("tower." + row.id, row.name)},
                         {"text", english.line_or("tower." + row.id + ".help", row.text)},
                         {"cost", row.levels.front().price},
                         {"levels", list_by(row.levels, describe_level)}});
}

Json describe_creeps(const Tables& tables) {
    Json list = Json::list();
    for (RowId kind = 0; kind < tables.creep_count(); ++kind) {
        const CreepRow& row = tables.creeps[kind];
        Json json =
            Json::object({{"id", row.id},
                          {"hp", row.health},
                          {"reward", row.bounty},
                          {"lives", row.lives},
                          {"speed", Json::thousandths(row.steps_per_tick * ticks_per_second)},
                          {"armor", tables.rules.armor == ArmorModel::share ? as_share(row.armor) : Json(row.armor)},
                          {"mr", as_share(row.magic_resist_percent)},
                          {"flying", row.flying},
                          {"boss", row.boss}});
        if (tables.versus && tables.versus->sends[kind].price > 0) {
            json.set("price", tables.versus->sends[kind].price);
            json.set("income", tables.versus->sends[kind].income);
        }
        list.push(json);
    }
    return list;
}

Json describe_hero(const HeroRow& row) {
    return Json::object({{"id", row.id}, {"levels", list_by(row.levels, [](const Fighter& level) {
                                              Json json = describe_weapon(level.weapon);
                                              json.set("hp", level.health);
                                              return json;
                                          })}});
}

Json describe_spell(const SpellRow& row) {
    return Json::object({{"id", row.id},
                         {"cooldown", as_seconds(row.cooldown)},
                         {"count", row.count},
                         {"duration", as_seconds(row.duration)},
                         {"weapon", describe_weapon(row.caster.weapon)}});
}

Json spots_of(const Map& map) {
    return list_by(map.layout.cells_of(Ground::spot), [](Cell cell) {
        return placed_at(centre_of(cell), {{"col", cell.x}, {"row", cell.y}});
    });
}

Json roads_of(const Map& map) {
    return list_by(map.layout.roads,
                   [](const Road& road) { return list_by(road, [](Point point) { return placed_at(point); }); });
}

Json describe_levels(const Installation& game) {
    Json list = Json::list();
    for (const std::string& id : road_level_ids(game))
        if (const Result<SharedStage> stage = road_level(game, id))
            list.push(
                Json::object({{"id", id}, {"paths", roads_of(*(*stage)->map)}, {"spots", spots_of(*(*stage)->map)}}));
    return list;
}

struct LibrarySource {
    const Installation& game;
    const Stage& stage;
    const Tables& tables = *stage.tables;
    const Map& map = *stage.map;
};

const std::map<std::string_view, Json (*)(const LibrarySource&)>& get_library_fields() {
    using Source = const LibrarySource&;
    static const std::map<std::string_view, Json (*)(Source)> fields{
        {"mode", [](Source source) -> Json { return name_in(mode_names, source.tables.mode); }},
        {"width", [](Source source) -> Json { return source.map.width(); }},
        {"height", [](Source source) -> Json { return source.map.height(); }},
        {"cells", [](Source source) { return list_by(source.map.free_cells(), as_cell); }},
        {"spots", [](Source source) { return spots_of(source.map); }},
        {"paths", [](Source source) { return roads_of(source.map); }},
        {"levels", [](Source source) { return describe_levels(source.game); }},
        {"creeps", [](Source source) { return describe_creeps(source.tables); }},
        {"heroes", [](Source source) { return list_by(source.tables.heroes, describe_hero); }},
        {"spells", [](Source source) { return list_by(source.tables.spells, describe_spell); }},
        {"towers",
         [](Source source) {
             return list_by(source.tables.towers,
                            [&](const TowerRow& row) { return describe_tower(row, source.game.english); });
         }},
        {"waves", [](Source source) {
             return list_by(source.stage.waves(),
                            [&](const WaveRow& wave) { return write_wave(wave, source.tables.creep_ids()); });
         }}};
    return fields;
}

}  // namespace

std::optional<Json> library_field(const Installation& game, const Stage& stage, std::string_view field) {
    const auto known = get_library_fields().find(field);
    return known == get_library_fields().end() ? std::nullopt : std::optional(known->second({game, stage}));
}

Json list_library_fields() { return Json::list_of(std::views::keys(get_library_fields())); }

Result<SharedStage> road_level(const Installation& game, std::string_view id) {
    const std::vector<std::string> ids = road_level_ids(game);
    const std::string wanted = lower_case(id);
    if (std::ranges::count(ids, wanted) == 0) return failure("command.want_choice", excerpt(id), join(ids, ", "));
    const LoadedMap loaded = MapLoader(game.tables).load(game.built_in_maps / "road" / (wanted + ".json")).front();
    if (!loaded.map) return failure(loaded.diagnostics.first_error().message);
    return std::make_shared<const Stage>(loaded.map, game.tables);
}

}  // namespace ww
