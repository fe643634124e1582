#include "game/map/map_options.hpp"

#include <fmt/core.h>
#include "engine/core/text.hpp"
#include "engine/io/json_patch.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_version.hpp"
#include "engine/io/json_writer.hpp"
#include "game/content/tables.hpp"

namespace ww {
namespace {

constexpr int options_version = 1;

template <class Number>
std::optional<Number> optional_integer(const JsonNode& node, Number least, Number most) {
    return node.present() ? std::optional(node.integer(least, most)) : std::nullopt;
}

Json build_options_json(const MapOptions& options, const Tables& tables) {
    Json root = Json::object({{"version", options_version}});
    write_map_figures(options, root);
    write_map_waves(options, tables, root);
    return root;
}

}  // namespace

MapOptions read_map_options(const JsonNode& root, std::vector<std::string_view> other_fields, const Tables& tables) {
    other_fields.insert(other_fields.end(),
                        {"version", "name", "text", "theme", "tint", "order", "par_seconds", "scale_percent", "gold",
                         "lives", "first_wait", "gap", "call_rate", "waves"});
    root.allow_only(other_fields);
    MapOptions options;
    options.name = root["name"].text_or("");
    options.text = root["text"].text_or("");
    if (root["theme"].present()) options.theme = root["theme"].choice<Theme>(theme_names);
    if (root["tint"].present()) options.tint = root["tint"].color();
    options.order = root["order"].integer_or(0, 1'000'000, 0);
    options.par_seconds = optional_integer(root["par_seconds"], 1, par_seconds_limit);
    options.scale_percent = optional_integer(root["scale_percent"], 1, percent_limit);
    options.gold = optional_integer<Gold>(root["gold"], 0, price_limit);
    options.lives = optional_integer(root["lives"], 1, lives_limit);
    options.first_wait = optional_integer(root["first_wait"], 1, wave_delay_limit);
    options.gap = optional_integer(root["gap"], 1, wave_delay_limit);
    options.call_rate = optional_integer(root["call_rate"], 0, call_rate_limit);
    if (root["waves"].present()) options.waves = read_waves(root["waves"], tables.creep_ids());
    return options;
}

MapOptions read_map_options(std::string_view json, const std::string& file, const Tables& tables,
                            Diagnostics& diagnostics) {
    const auto root = JsonNode::parse(json, file, diagnostics);
    // People write this file by hand, so the first version need not say that it is.
    if (!root || ((*root)["version"].present() && !root->has_version(options_version))) return {};
    return read_map_options(*root, {}, tables);
}

void write_map_figures(const MapOptions& options, Json& root) {
    const auto set_if_given = [&](std::string_view key, const auto& value) {
        if (value) root.set(key, *value);
    };
    if (!options.name.empty()) root.set("name", options.name);
    if (!options.text.empty()) root.set("text", options.text);
    root.set("theme", name_in(theme_names, options.theme));
    if (options.tint) root.set("tint", fmt::format("#{:06x}", *options.tint));
    if (options.order != 0) root.set("order", options.order);
    set_if_given("par_seconds", options.par_seconds);
    set_if_given("scale_percent", options.scale_percent);
    set_if_given("gold", options.gold);
    set_if_given("lives", options.lives);
    set_if_given("first_wait", options.first_wait);
    set_if_given("gap", options.gap);
    set_if_given("call_rate", options.call_rate);
}

void write_map_waves(const MapOptions& options, const Tables& tables, Json& root) {
    const std::vector<std::string_view> creep_ids = tables.creep_ids();
    Json waves = Json::list();
    for (const WaveRow& wave : options.waves) waves.push(write_wave(wave, creep_ids));
    if (!options.waves.empty()) root.set("waves", waves);
}

std::string write_map_options(const MapOptions& options, const Tables& tables) {
    return build_options_json(options, tables).outlined();
}

std::string patch_map_options(std::string_view text, const MapOptions& before, const MapOptions& after,
                              const Tables& tables) {
    return patch_json_text(text, build_options_json(before, tables), build_options_json(after, tables));
}

const FileFormat map_options_format{.probe_version = probe_json_version, .newest_version = options_version};

}  // namespace ww
