#include "game/content/table_fields.hpp"

namespace ww {
namespace {

constexpr std::int32_t offspring_limit = 20;

Ticks read_interval(const JsonNode& node) { return node.integer(1, wave_delay_limit); }

CreepRow read_creep(const JsonNode& node, const Tables& tables) {
    node.allow_only({"id", "name", "health", "speed", "bounty", "lives", "heals", "unslowable", "armor", "magic_resist",
                     "flying", "boss", "size", "damage", "reload", "mends", "splits", "summons", "silences"});
    const bool armor_is_share = tables.rules.armor == ArmorModel::share;
    CreepRow row{.id = read_id(node["id"], tables.creeps),
                 .name = node["name"].text_or(""),
                 .health = node["health"].integer(1, health_limit),
                 .steps_per_tick = node["speed"].integer(1, steps_per_segment),
                 .bounty = node["bounty"].integer<Gold>(0, price_limit),
                 .lives = node["lives"].integer(1, 1000),
                 .healing_per_tick = node["heals"].integer_or(0, 1'000'000, 0),
                 .armor = node["armor"].integer_or(0, armor_is_share ? 100 : health_limit, 0),
                 .magic_resist_percent = node["magic_resist"].integer_or(0, 100, 0),
                 .unslowable = node["unslowable"].flag_or(false),
                 .flying = node["flying"].flag_or(false),
                 .boss = node["boss"].flag_or(false),
                 .size_millicells = read_range(node["size"], 0),
                 .damage = node["damage"].integer_or(0, health_limit, 0)};
    if (row.damage > 0) row.reload = read_interval(node["reload"]);
    if (const JsonNode mends = node["mends"]; mends.present()) {
        mends.allow_only({"health", "range", "every"});
        row.mends = {mends["health"].integer(1, health_limit), read_range(mends["range"], 1),
                     read_interval(mends["every"])};
    }
    if (const JsonNode silences = node["silences"]; silences.present()) {
        silences.allow_only({"ticks", "range", "every"});
        row.silences = {read_interval(silences["ticks"]), read_range(silences["range"], 1),
                        read_interval(silences["every"])};
    }
    return row;
}

Offspring read_offspring(const JsonNode& node, const CreepRow& parent, const Tables& tables) {
    const Offspring offspring{node["creep"].choice<RowId>(tables.creep_ids()),
                              node["count"].integer(1, offspring_limit)};
    // A walker that hatched in the air could land on a tower.
    if (tables.creeps[offspring.creep].flying != parent.flying) node["creep"].error(Message("table.other_layer"));
    return offspring;
}

bool splits_for_ever(RowId kind, const Tables& tables) {
    for (std::size_t generation = 0; generation < tables.creeps.size(); ++generation) {
        if (tables.creeps[kind].splits.count == 0) return false;
        kind = tables.creeps[kind].splits.creep;
    }
    return true;
}

}  // namespace

void read_creeps(const JsonNode& list, Tables& tables) {
    const std::vector<JsonNode> nodes = list.items(1, row_limit);
    for (const JsonNode& node : nodes) tables.creeps.push_back(read_creep(node, tables));

    for (RowId kind = 0; kind < tables.creep_count(); ++kind) {
        CreepRow& row = tables.creeps[kind];
        if (const JsonNode splits = nodes[kind]["splits"]; splits.present()) {
            splits.allow_only({"creep", "count"});
            row.splits = read_offspring(splits, row, tables);
        }
        if (const JsonNode summons = nodes[kind]["summons"]; summons.present()) {
            summons.allow_only({"creep", "count", "every"});
            row.summons = read_offspring(summons, row, tables);
            row.summons_every = read_interval(summons["every"]);
        }
    }
    for (RowId kind = 0; kind < tables.creep_count(); ++kind)
        if (splits_for_ever(kind, tables)) nodes[kind]["splits"].error(Message("table.endless_split"));
}

}  // namespace ww
