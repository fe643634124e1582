#include "game/ui/settings.hpp"

#include "engine/core/line_endings.hpp"
#include "engine/core/text.hpp"
#include "engine/io/file_lock.hpp"
#include "engine/io/json_patch.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_version.hpp"
#include "engine/io/output_file.hpp"

namespace ww {
namespace {

constexpr int settings_version = 1;
constexpr FileFormat settings_format{probe_json_version, settings_version};

struct NumberSetting {
    std::string_view name;
    int Settings::*value;
    int least;
    int most;
};

constexpr std::array<NumberSetting, 6> number_settings{
    {{"frame_cap", &Settings::frame_cap, no_frame_cap, 1000},
     {"music_percent", &Settings::music_percent, 0, 100},
     {"effects_percent", &Settings::effects_percent, 0, 100},
     {"scale_percent", &Settings::scale_percent, least_scale_percent, greatest_scale_percent},
     {"dimming_percent", &Settings::dimming_percent, 0, greatest_dimming_percent},
     {"livesplit_port", &Settings::livesplit_port, 1, 65'535}}};

constexpr std::array<std::pair<std::string_view, bool Settings::*>, 9> flag_settings{
    {{"vsync", &Settings::vsync},
     {"reduced_motion", &Settings::reduced_motion},
     {"colour_blind", &Settings::colour_blind},
     {"full_screen", &Settings::full_screen},
     {"pause_on_leak", &Settings::pause_on_leak},
     {"auto_call", &Settings::auto_call},
     {"timer_in_casual", &Settings::timer_in_casual},
     {"race_best", &Settings::race_best},
     {"livesplit", &Settings::livesplit}}};

constexpr std::array<std::pair<std::string_view, std::vector<std::string> Settings::*>, 2> list_settings{
    {{"lessons_done", &Settings::lessons_done}, {"packs", &Settings::packs}}};

/// Reads each field on its own, so that an invalid one keeps its default and leaves the others in effect.
Settings read_settings(const JsonNode& root, const Diagnostics& diagnostics) {
    Settings settings;
    const auto read_field = [&](const JsonNode& node, auto& target, auto read_value) {
        if (!node.present()) return;
        const std::size_t error_count = diagnostics.error_count();
        auto value = read_value(node);
        if (diagnostics.error_count() == error_count) target = std::move(value);
    };
    const auto read_text = [](const JsonNode& node) { return node.text(); };
    for (const NumberSetting& number : number_settings)
        read_field(root[number.name], settings.*number.value,
                   [&](const JsonNode& node) { return node.integer(number.least, number.most); });
    for (const auto& [name, flag] : flag_settings) settings.*flag = root[name].flag_or(settings.*flag);
    read_field(root["difficulty"], settings.difficulty,
               [](const JsonNode& node) { return node.choice<Difficulty>(difficulty_names); });
    read_field(root["category"], settings.category,
               [](const JsonNode& node) { return node.choice<Category>(category_names); });
    read_field(root["hero"], settings.hero, read_text);
    read_field(root["language"], settings.language, read_text);
    for (const auto& [name, list] : list_settings)
        for (const JsonNode& item : root[name].items())
            if (std::string text = item.text(); !text.empty()) (settings.*list).push_back(std::move(text));
    for (std::size_t action = 0; action < action_table.size(); ++action) {
        std::optional<KeyChord> chord;
        read_field(root["keys"][action_table[action].name], chord, [&](const JsonNode& node) {
            const auto parsed = KeyChord::from_stored_name(node.text(), action_table[action].chord);
            if (!parsed) node.error(Message("settings.unknown_key"));
            return parsed;
        });
        if (chord) settings.keys.bind(static_cast<Action>(action), *chord);
    }
    return settings;
}

/// `after`, less the items that `latest` has removed from `before`, plus those that it has added.
std::vector<std::string> merge_list(const std::vector<std::string>& latest, const std::vector<std::string>& before,
                                    std::vector<std::string> after) {
    if (before == after) return latest;
    const auto contains = [](const std::vector<std::string>& list, const std::string& item) {
        return std::ranges::count(list, item) > 0;
    };
    std::erase_if(after, [&](const std::string& item) { return contains(before, item) && !contains(latest, item); });
    for (const std::string& item : latest)
        if (!contains(before, item) && !contains(after, item)) after.push_back(item);
    return after;
}

/// `latest` with the changes between `before` and `after`. `latest` may hold the changes of another process.
Settings merge_settings(Settings latest, const Settings& before, const Settings& after) {
    const auto merge_field = [&](auto field) {
        if (before.*field != after.*field) latest.*field = after.*field;
    };
    for (const NumberSetting& number : number_settings) merge_field(number.value);
    for (const auto& [name, flag] : flag_settings) merge_field(flag);
    merge_field(&Settings::difficulty);
    merge_field(&Settings::category);
    merge_field(&Settings::hero);
    merge_field(&Settings::language);
    for (const auto& [name, list] : list_settings) latest.*list = merge_list(latest.*list, before.*list, after.*list);
    for (std::size_t index = 0; index < action_table.size(); ++index)
        if (const auto action = static_cast<Action>(index); before.keys[action] != after.keys[action])
            latest.keys.bind(action, after.keys[action]);
    return latest;
}

/// Nothing unless `text` is a JSON object of a version that this release reads.
std::optional<Settings> parse_settings(const Result<std::string>& text, const Path& file, Diagnostics& diagnostics) {
    if (!text) diagnostics.error({to_utf8(file), 0, {}}, text.error());
    const auto root = text ? JsonNode::parse(*text, to_utf8(file), diagnostics) : std::nullopt;
    if (!root) return std::nullopt;
    if (!probe_json_version(*text)) {
        root->error(Message("json.want_object"));
        return std::nullopt;
    }
    if ((*root)["version"].present() && !root->has_version(settings_version)) return std::nullopt;
    return read_settings(*root, diagnostics);
}

}  // namespace

Json write_settings(const Settings& settings) {
    Json root = Json::object({{"version", settings_version},
                              {"difficulty", name_in(difficulty_names, settings.difficulty)},
                              {"category", name_in(category_names, settings.category)},
                              {"hero", settings.hero},
                              {"language", settings.language}});
    for (const auto& [name, list] : list_settings) root.set(name, Json::list_of(settings.*list));
    for (const NumberSetting& number : number_settings) root.set(number.name, settings.*number.value);
    for (const auto& [name, flag] : flag_settings) root.set(name, settings.*flag);
    Json keys = Json::object();
    for (std::size_t action = 0; action < action_table.size(); ++action)
        keys.set(action_table[action].name,
                 settings.keys[static_cast<Action>(action)].stored_name(action_table[action].chord));
    root.set("keys", keys);
    return root;
}

SettingsFile::SettingsFile(Path file, Diagnostics& diagnostics) : file_(std::move(file)) {
    if (!file_exists(file_)) return;
    const std::optional<Settings> parsed = parse_settings(read_file(file_, text_size_limit), file_, diagnostics);
    is_readable_ = parsed.has_value();
    stored_ = values = parsed.value_or(Settings{});
}

Result<> SettingsFile::store() {
    if (values == stored_ || !is_readable_ || file_.empty()) return {};
    const Settings before = std::exchange(stored_, values);
    const auto lock = lock_directory(file_.parent_path());
    if (!file_exists(file_))
        return write_file(file_, write_settings(values).indented(), settings_format, Overwrite::same_format);

    const Result<std::string> text = read_file(file_, text_size_limit);
    Diagnostics ignored_diagnostics;
    const std::optional<Settings> latest = parse_settings(text, file_, ignored_diagnostics);
    Result<> result = failure("keeper.record_unreadable", to_utf8(file_));
    if (latest) {
        const std::string patched = patch_json_text(normalize_line_endings(*text), write_settings(*latest),
                                                    write_settings(merge_settings(*latest, before, values)));
        result = write_file(file_, restore_line_endings(patched, *text), settings_format, Overwrite::same_format);
    }
    // The next change then stores this one too.
    if (!result) stored_ = before;
    return result;
}

}  // namespace ww
