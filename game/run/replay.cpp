#include "game/run/replay.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/io/image_codec.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_version.hpp"
#include "engine/io/json_writer.hpp"
#include "game/map/map_file.hpp"
#include "game/map/map_source.hpp"

namespace ww {
namespace {

constexpr int replay_version = 1;
constexpr std::string_view main_entry = "replay.json";
constexpr std::size_t main_entry_limit = 32 * mebibyte;
/// A picture is only a backdrop, and a replay should stay small.
constexpr std::size_t embedded_picture_limit = mebibyte / 4;
/// Commands beyond this many go into further entries, so that no JSON text exceeds `main_entry_limit`.
constexpr std::size_t commands_per_entry = 250'000;
constexpr std::size_t extra_entry_limit = 15;

std::string format_extra_entry_name(std::size_t entry_index) {
    return fmt::format("commands-{}.json", entry_index + 1);
}

std::size_t count_extra_entries(const Replay& replay) {
    return (std::max<std::size_t>(1, replay.commands.size()) - 1) / commands_per_entry;
}

std::optional<int> probe_replay(std::string_view bytes) {
    return probe_json_version(read_zip_entry(bytes, std::string(main_entry), main_entry_limit).value_or(""));
}

/// Shrinking takes up to a second and every autosave needs the result, so the last one is cached.
std::shared_ptr<const std::string> fit_embedded_image(const std::shared_ptr<const std::string>& image) {
    if (!image || image->size() <= embedded_picture_limit) return image;
    thread_local std::weak_ptr<const std::string> cached_source;
    thread_local std::shared_ptr<const std::string> cached_result;
    if (std::exchange(cached_source, image).lock() != image) {
        std::optional<std::string> shrunk = shrink_image(*image, embedded_picture_limit);
        cached_result = shrunk ? std::make_shared<const std::string>(std::move(*shrunk)) : nullptr;
    }
    return cached_result;
}

Json write_log(const RunLog& log) {
    Json pace = Json::list();
    for (const PaceChange& change : log.pace)
        pace.push(Json::object(
            {{"tick", change.tick}, {"real_ms", change.real_ms}, {"speed", change.speed}, {"paused", change.paused}}));
    Json json = Json::object({{"id", to_hex(log.id)},
                              {"date", log.date},
                              {"category", name_in(category_names, log.category)},
                              {"assisted", log.assisted},
                              {"real_ms", log.real_ms},
                              {"real_splits_ms", Json::list_of(log.real_splits_ms)},
                              {"pace", pace},
                              {"save_number", log.save_number}});
    if (log.was_running) json.set("was_running", true);
    if (!log.lesson.name.empty())
        json.set("lesson", Json::object({{"name", log.lesson.name}, {"step_index", log.lesson.step_index}}));
    return json;
}

RunLog read_log(const JsonNode& node) {
    RunLog log;
    log.id = node["id"].hex();
    log.date = read_time(node["date"]);
    log.category = node["category"].choice<Category>(category_names);
    log.assisted = node["assisted"].flag_or(false);
    log.real_ms = read_time(node["real_ms"]);
    log.real_splits_ms = read_split_times(node["real_splits_ms"]);
    for (const JsonNode& change : node["pace"].items())
        log.pace.push_back({change["tick"].integer(0, tick_limit), read_time(change["real_ms"]),
                            change["speed"].integer(slowest_speed, unlimited_speed), change["paused"].flag_or(false)});
    log.save_number = node["save_number"].integer(0, 1'000'000'000);
    log.was_running = node["was_running"].flag_or(false);
    log.lesson = {node["lesson"]["name"].text_or(""), node["lesson"]["step_index"].integer_or(0, 1000, 0)};
    return log;
}

/// Entry 0 is the main one.
Json write_commands(const Replay& replay, std::size_t entry_index) {
    const auto remaining = std::span(replay.commands).subspan(entry_index * commands_per_entry);
    Json commands = Json::list();
    for (const TimedCommand& timed : remaining.first(std::min(remaining.size(), commands_per_entry)))
        commands.push(Json::list_of(
            std::array<Json, 3>{timed.tick, timed.real_ms, write_command(timed.command, *replay.stage->tables)}));
    return commands;
}

Json write_main_entry(const Replay& replay) {
    Json hashes = Json::list();
    for (const Hash hash : replay.hashes) hashes.push(to_hex(hash));
    const MatchOptions& options = replay.options;
    Json root = Json::object({{"version", replay_version},
                              {"rules", replay.rules},
                              {"map_hash", to_hex(replay.stage->map_hash)},
                              {"tables_hash", to_hex(replay.stage->tables->hash)},
                              {"difficulty", name_in(difficulty_names, options.difficulty)},
                              {"seed", options.seed},
                              {"sandbox", options.sandbox},
                              {"test_play", options.test_play},
                              {"skipped_waves", options.skipped_waves},
                              {"extra_gold", options.extra_gold},
                              {"result", write_summary(replay.result)},
                              {"run", write_log(replay.log)},
                              {"commands", write_commands(replay, 0)},
                              {"hashes", hashes}});
    if (const std::size_t count = count_extra_entries(replay); count > 0) root.set("extra_command_entries", count);
    if (replay.bot) root.set("bot", name_in(tempo_names, *replay.bot));
    const Tables& tables = *replay.stage->tables;
    root.set("mode", name_in(mode_names, tables.mode));
    if (!tables.heroes.empty()) root.set("hero", tables.heroes[options.hero].id);
    if (options.is_versus()) {
        Json skills = Json::list();
        for (BoardId board = 0; board < options.players; ++board)
            skills.push(name_in(difficulty_names, options.skills[board]));
        root.set("versus", Json::object({{"variant", name_in(variant_names, options.variant)}, {"players", skills}}));
    }
    return root;
}

void read_commands(const JsonNode& list, Replay& replay) {
    for (const JsonNode& node : list.items()) {
        const std::vector<JsonNode> parts = node.items(3, 3);
        if (parts.empty()) continue;
        const Ticks tick = parts[0].integer(replay.commands.empty() ? 0 : replay.commands.back().tick, tick_limit);
        if (const Result<Command> command = parse_command(parts[2].text(), *replay.stage->tables))
            replay.commands.push_back({tick, *command, read_time(parts[1])});
        else
            parts[2].error(command.error());
    }
}

void read_extra_commands(const JsonNode& count_node, Bundle& archive, const Path& file, Replay& replay,
                         Diagnostics& diagnostics) {
    const int count = count_node.integer_or(0, static_cast<int>(extra_entry_limit), 0);
    const std::size_t error_count = diagnostics.error_count();
    for (int index = 1; index <= count && diagnostics.error_count() == error_count; ++index) {
        const std::string name = format_extra_entry_name(static_cast<std::size_t>(index));
        const Result<std::string> text = archive.read(name, main_entry_limit);
        if (!text) return count_node.error(text.error());
        if (const auto list = JsonNode::parse(*text, to_utf8(file) + "/" + name, diagnostics))
            read_commands(*list, replay);
    }
}

SharedStage read_stage(Mode mode, Bundle& archive, const Path& file, Diagnostics& diagnostics) {
    Diagnostics found;
    const auto tables = load_tables(
        mode, [&](const std::string& name) { return archive.read(name, text_size_limit); }, found);
    for (const Diagnostic& note : found.all())
        diagnostics.add(note.severity, {to_utf8(file) + "/" + note.where.file, note.where.line, note.where.path},
                        note.message);
    if (!tables) return nullptr;
    const LoadedMap loaded = MapLoader(Rulebook::of(tables)).load(archive, file).front();
    if (loaded.map) return std::make_shared<const Stage>(loaded.map, tables);
    diagnostics.append(loaded.diagnostics);
    return nullptr;
}

void read_main_entry(const JsonNode& root, Replay& replay) {
    replay.rules = root["rules"].integer(1, 1'000'000);
    if (root["map_hash"].hex() != replay.stage->map_hash) root["map_hash"].error(Message("replay.other_map"));
    if (root["tables_hash"].hex() != replay.stage->tables->hash)
        root["tables_hash"].error(Message("replay.other_tables"));
    replay.options = {root["difficulty"].choice<Difficulty>(difficulty_names),
                      static_cast<std::uint32_t>(root["seed"].integer<std::int64_t>(0, seed_limit)),
                      root["sandbox"].flag_or(false),
                      root["test_play"].flag_or(false),
                      root["skipped_waves"].integer(0, replay.stage->wave_count() - 1),
                      root["extra_gold"].integer<Gold>(0, total_limit)};
    if (root["hero"].present()) replay.options.hero = root["hero"].choice<RowId>(ids_of(replay.stage->tables->heroes));
    if (const JsonNode versus = root["versus"]; versus.present()) {
        replay.options.variant = versus["variant"].choice<Variant>(variant_names);
        replay.options.players = 0;
        for (const JsonNode& skill : versus["players"].items(2, board_limit))
            replay.options.skills[replay.options.players++] = skill.choice<Difficulty>(difficulty_names);
    }
    replay.result = read_summary(root["result"]);
    replay.log = read_log(root["run"]);
    if (root["bot"].present()) replay.bot = root["bot"].choice<Tempo>(tempo_names);
    read_commands(root["commands"], replay);
    for (const JsonNode& hash : root["hashes"].items(1)) replay.hashes.push_back(hash.hex());
}

}  // namespace

Replay Replay::of(const Session& session) {
    const Playthrough& playthrough = session.playthrough();
    const Match& match = playthrough.present();
    Replay replay{match.stage,          match.options,    rules_version, playthrough.commands(),
                  playthrough.hashes(), summarise(match), session.log(), {}};
    replay.log.real_splits_ms.resize(replay.result.splits.size());
    if (session.bot() != nullptr) replay.bot = session.bot()->style().tempo;
    return replay;
}

const FileFormat replay_format{probe_replay, replay_version, main_entry_limit};

Result<std::string> encode_replay(const Replay& replay) {
    const std::size_t extra_entry_count = count_extra_entries(replay);
    if (extra_entry_count > extra_entry_limit)
        return failure("replay.too_many_commands", replay.commands.size(),
                       (extra_entry_limit + 1) * commands_per_entry);
    const Rulebook tables = Rulebook::of(replay.stage->tables);
    MapSource source = MapSource::of(*replay.stage->map, tables);
    source.picture = fit_embedded_image(source.picture);
    std::vector<NamedBytes> files = source.files("map", tables, MapSource::OptionsName::shared);
    for (const auto& [name, text] : replay.stage->tables->sources) files.push_back({name, text});
    for (const NamedBytes& file : files)
        if (file.bytes.size() > text_size_limit)
            return failure("output.too_large", file.name, text_size_limit / mebibyte);
    files.push_back({std::string(main_entry), write_main_entry(replay).line()});
    for (std::size_t index = 1; index <= extra_entry_count; ++index)
        files.push_back({format_extra_entry_name(index), write_commands(replay, index).line()});
    return make_zip(files);
}

Result<> write_replay(const Path& file, const Replay& replay, Overwrite overwrite) {
    return encode_replay(replay).and_then(
        [&](const std::string& bytes) { return write_file(file, bytes, replay_format, overwrite); });
}

bool is_replay_file(const Path& file) {
    if (lower_case(to_utf8(file.extension())) == replay_ending) return true;
    Result<std::string> bytes = read_file(file, main_entry_limit);
    if (!bytes || !looks_like_zip(*bytes)) return false;
    const auto archive = open_zip(std::move(*bytes));
    return archive && (*archive)->find(main_entry);
}

std::optional<Replay> decode_replay(std::string bytes, const Path& file, Diagnostics& diagnostics) {
    const auto refuse = [&](Message why) {
        diagnostics.error({to_utf8(file), 0, {}}, std::move(why));
        return std::nullopt;
    };
    const bool began_as_zip = looks_like_zip(bytes);
    const auto archive = open_zip(std::move(bytes));
    if (!archive) return refuse(Message(began_as_zip ? "replay.cut_short" : "replay.not_one"));
    if (!(*archive)->find(main_entry)) return refuse(Message("replay.not_one"));
    const Result<std::string> json = (*archive)->read(std::string(main_entry), main_entry_limit);
    if (!json) return refuse(json.error());

    const std::size_t errors_before = diagnostics.error_count();
    const auto root = JsonNode::parse(*json, to_utf8(file), diagnostics);
    if (!root || !root->has_version(replay_version)) return std::nullopt;
    Replay replay;
    const Mode mode = (*root)["mode"].present() ? (*root)["mode"].choice<Mode>(mode_names) : Mode::classic;
    replay.stage = read_stage(mode, **archive, file, diagnostics);
    if (replay.stage) read_main_entry(*root, replay);
    if (replay.stage) read_extra_commands((*root)["extra_command_entries"], **archive, file, replay, diagnostics);
    if (diagnostics.error_count() > errors_before) return std::nullopt;
    return replay;
}

std::optional<Replay> read_replay(const Path& file, Diagnostics& diagnostics) {
    Result<std::string> bytes = read_file(file, main_entry_limit);
    if (bytes) return decode_replay(std::move(*bytes), file, diagnostics);
    diagnostics.error({to_utf8(file), 0, {}}, bytes.error());
    return std::nullopt;
}

std::optional<RunLog> read_run_log(const Path& file) {
    const Result<std::string> json = read_file(file, main_entry_limit).and_then([](const std::string& bytes) {
        return read_zip_entry(bytes, std::string(main_entry), main_entry_limit);
    });
    Diagnostics diagnostics;
    const auto root = json ? JsonNode::parse(*json, {}, diagnostics) : std::nullopt;
    if (!root || !root->has_version(replay_version)) return std::nullopt;
    RunLog log = read_log((*root)["run"]);
    return diagnostics.has_errors() ? std::nullopt : std::optional(std::move(log));
}

std::string export_commands(const Replay& replay, std::string_view replay_file_name) {
    const std::string name = printable(replay_file_name);
    const std::string stop =
        replay.result.outcome == Outcome::undecided ? fmt::format(" --ticks {}", replay.result.ticks) : "";
    return fmt::format("# waveward sim {} --commands THIS_FILE{} --record NEW{}\n", name, stop, replay_ending) +
           write_command_file(replay.commands, *replay.stage->tables);
}

}  // namespace ww
