#include "game/content/waves.hpp"

#include "engine/io/json_reader.hpp"
#include "engine/io/json_writer.hpp"

namespace ww {

std::int32_t WaveRow::creep_count() const {
    std::int32_t count = 0;
    for (const WaveGroup& group : groups) count += group.count;
    return count;
}

Ticks WaveRow::spawn_time() const {
    Ticks time = 0;
    for (const WaveGroup& group : groups) time = std::max(time, group.delay + (group.count - 1) * group.spacing);
    return time;
}

std::vector<WaveRow> read_waves(const JsonNode& list, std::span<const std::string_view> creep_ids) {
    std::vector<WaveRow> waves;
    for (const JsonNode& node : list.items(1, wave_row_limit)) {
        node.allow_only({"groups", "health_percent", "bonus", "call_gold", "boss", "text"});
        WaveRow& wave = waves.emplace_back();
        wave.health_percent = node["health_percent"].integer_or(1, percent_limit, wave.health_percent);
        wave.bonus = node["bonus"].integer_or<Gold>(0, price_limit, 0);
        wave.call_gold = node["call_gold"].integer_or<Gold>(0, price_limit, 0);
        wave.boss = node["boss"].flag_or(false);
        wave.text = node["text"].text_or("");
        for (const JsonNode& group : node["groups"].items(1, wave_group_limit)) {
            group.allow_only({"creep", "count", "spacing", "delay", "road"});
            wave.groups.push_back({.creep = group["creep"].choice<RowId>(creep_ids),
                                   .count = group["count"].integer(1, group_size_limit),
                                   .spacing = group["spacing"].integer_or(0, wave_delay_limit, WaveGroup{}.spacing),
                                   .delay = group["delay"].integer_or(0, wave_delay_limit, 0),
                                   .road = group["road"].integer_or(0, entrance_limit, 0)});
        }
    }
    return waves;
}

Json write_wave(const WaveRow& wave, std::span<const std::string_view> creep_ids) {
    Json groups = Json::list();
    for (const WaveGroup& group : wave.groups) {
        Json fields =
            Json::object({{"creep", creep_ids[group.creep]}, {"count", group.count}, {"spacing", group.spacing}});
        if (group.delay != 0) fields.set("delay", group.delay);
        if (group.road != 0) fields.set("road", group.road);
        groups.push(fields);
    }
    Json fields = Json::object({{"groups", groups}});
    if (wave.health_percent != WaveRow{}.health_percent) fields.set("health_percent", wave.health_percent);
    if (wave.bonus != 0) fields.set("bonus", wave.bonus);
    if (wave.call_gold != 0) fields.set("call_gold", wave.call_gold);
    if (wave.boss) fields.set("boss", true);
    if (!wave.text.empty()) fields.set("text", wave.text);
    return fields;
}

}  // namespace ww
