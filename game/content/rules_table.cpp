#include "game/content/table_fields.hpp"

namespace ww {

void read_rules(const JsonNode& node, Tables& tables) {
    node.allow_only({"gold", "lives", "refund_percent", "health_percent", "armor", "wave_pause",
                     "wave_pause_per_segment", "build_phases", "call_rate", "call_delay", "call_after_entry",
                     "pay_on_clear", "finale_returns", "reports_hits", "endless_waves", "endless_percent", "scaling",
                     "ground"});
    Rules& rules = tables.rules;
    rules.gold = node["gold"].integer<Gold>(0, price_limit);
    rules.lives = node["lives"].integer(1, 1'000'000);
    rules.refund_percent = node["refund_percent"].integer(0, 100);
    for (std::size_t index = 0; index < difficulty_names.size(); ++index)
        rules.health_percent[index] = node["health_percent"][difficulty_names[index]].integer(1, percent_limit);
    if (node["armor"].present()) rules.armor = node["armor"].choice<ArmorModel>(armor_model_names);
    rules.wave_pause = node["wave_pause"].integer(1, wave_delay_limit);
    rules.wave_pause_per_segment = node["wave_pause_per_segment"].integer_or(0, 100, 0);
    rules.build_phases = node["build_phases"].flag_or(false);
    rules.call_rate = node["call_rate"].integer_or(0, call_rate_limit, 0);
    rules.call_delay = node["call_delay"].integer_or(0, wave_delay_limit, 0);
    rules.call_after_entry = node["call_after_entry"].flag_or(false);
    rules.pay_on_clear = node["pay_on_clear"].flag_or(false);
    rules.finale_returns = node["finale_returns"].flag_or(true);
    rules.reports_hits = node["reports_hits"].flag_or(false);
    rules.endless_waves = node["endless_waves"].integer(1, 100);
    rules.endless_percent = node["endless_percent"].integer(101, 1000);

    if (const JsonNode scaling = node["scaling"]; scaling.present()) {
        scaling.allow_only({"range", "least_towers", "gold_per_tower", "wave_length_segments", "usual_segments"});
        rules.scaling = {read_range(scaling["range"], 1), scaling["least_towers"].integer(1, 1000),
                         scaling["gold_per_tower"].integer<Gold>(1, price_limit),
                         scaling["wave_length_segments"].integer(0, 1000), scaling["usual_segments"].integer(1, 1000)};
    }
    if (const JsonNode ground = node["ground"]; ground.present()) {
        ground.allow_only({"hurts", "hastens", "slows"});
        rules.ground = {ground["hurts"].integer(0, 100), ground["hastens"].integer(0, 100),
                        ground["slows"].integer(0, 90)};
    }
}

void read_versus(const JsonNode& node, Tables& tables) {
    node.allow_only({"gold", "lives", "income", "income_every", "send_every", "wave_size", "sends"});
    VersusRules versus{.gold = node["gold"].integer<Gold>(0, price_limit),
                       .lives = node["lives"].integer(1, 1'000'000),
                       .income = node["income"].integer<Gold>(0, price_limit),
                       .income_every = node["income_every"].integer(1, wave_delay_limit),
                       .send_every = node["send_every"].integer(1, wave_delay_limit),
                       .wave_size = node["wave_size"].integer(1, 100),
                       .sends = std::vector<SendRow>(tables.creeps.size()),
                       .hash = node.content_hash()};
    for (const JsonNode& send : node["sends"].items(1, row_limit)) {
        send.allow_only({"creep", "price", "income_percent"});
        const auto kind = send["creep"].choice<RowId>(tables.creep_ids());
        const auto price = send["price"].integer<Gold>(1, price_limit);
        if (kind < versus.sends.size())
            versus.sends[kind] = {price, price * send["income_percent"].integer(0, 100) / 100};
    }
    tables.versus = std::move(versus);
}

}  // namespace ww
