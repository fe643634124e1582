#include "tests/stress/readers.hpp"

#include <algorithm>
#include "engine/core/text.hpp"
#include "engine/gfx/image.hpp"
#include "engine/io/zip.hpp"
#include "game/map/map_file.hpp"
#include "game/map/map_source.hpp"
#include "game/pack/language.hpp"
#include "game/pack/outfit.hpp"
#include "game/run/command_run.hpp"
#include "game/run/save_store.hpp"
#include "game/run/verify.hpp"
#include "game/ui/settings.hpp"
#include "game/workshop/draft.hpp"
#include "tests/stress/stressed_game.hpp"
#include "tests/support/random_command.hpp"

namespace ww::testing {
namespace {

using Samples = std::vector<std::string>;

// A fuzzer gets nowhere against checksums, so the content of a ZIP is given as text: each file follows this mark and
// a line with its name.
constexpr std::string_view file_mark = "\n@@";

std::string as_text(const std::vector<NamedBytes>& files) {
    std::string text;
    for (const NamedBytes& file : files) text += std::string(file_mark) + file.name + "\n" + file.bytes;
    return text;
}

std::vector<NamedBytes> files_in(const std::string& text) {
    std::vector<NamedBytes> files;
    for (std::size_t mark = text.find(file_mark); mark != std::string::npos;) {
        const std::size_t name = mark + file_mark.size();
        const std::size_t name_end = text.find('\n', name);
        if (name_end == std::string::npos) break;
        mark = text.find(file_mark, name_end + 1);
        files.push_back({text.substr(name, name_end - name), text.substr(name_end + 1, mark - name_end - 1)});
    }
    return files;
}

std::vector<NamedBytes> files_of(Bundle& bundle) {
    std::vector<NamedBytes> files;
    for (const std::string& name : bundle.names()) files.push_back({name, bundle.read(name, text_size_limit).value()});
    return files;
}

class LooseFiles final : public Bundle {
public:
    explicit LooseFiles(std::vector<NamedBytes> files) {
        for (NamedBytes& file : files)
            if (files_.emplace(file.name, std::move(file.bytes)).second) add_name(file.name);
    }
    Result<std::string> read(const std::string& name, std::size_t /*size_limit*/) override { return files_.at(name); }

private:
    std::map<std::string, std::string> files_;
};

Path stored(const std::string& name, std::string_view bytes) {
    Path file = game_under_stress().user.root / name;
    expect(write_file(file, bytes, opaque_format, Overwrite::always).has_value(), "the scratch folder can be written");
    return file;
}

Samples samples_in(const std::string& folder) {
    Samples samples;
    for (const Path& file : list_files(Path(WAVEWARD_SOURCE_FOLDER) / "tests/stress/samples" / folder))
        samples.push_back(read_file(file, text_size_limit).value());
    return samples;
}

void say_all(const Diagnostics& diagnostics) {
    for (const Diagnostic& note : diagnostics.all())
        expect(game_under_stress().english.lines().contains(note.message.key), "every complaint has words");
}

/// Under sanitizers a match on a larger map takes as long as a hundred readings, and the bot's plan far longer.
bool is_small(const Map& map) { return map.width() * map.height() <= 1024; }

Session played_briefly(const SharedStage& stage, const MatchOptions& options, Ticks ticks) {
    Session session(stage, options, Category::casual, Playthrough::Keep::commands_only);
    Random random{stage->map_hash ^ stage->tables->hash};
    if (is_small(*stage->map)) session.start_bot({});
    session.submit({CallWave{}});
    for (Ticks tick = 0; tick < ticks; ++tick) {
        if (tick % 4 == 0) session.submit(random_command(random, session.match()));
        session.step();
        session.events().clear();
    }
    return session;
}

bool use_maps(const std::vector<LoadedMap>& maps) {
    const Rulebook& tables = game_under_stress().tables;
    for (const LoadedMap& loaded : maps) {
        say_all(loaded.diagnostics);
        expect(loaded.map || loaded.diagnostics.has_errors(), "a map is refused with a reason");
        if (!loaded.map) continue;
        LooseFiles saved(MapSource::of(*loaded.map, tables).files("map", tables));
        const auto again = MapLoader(tables).load(saved, "again.zip").front().map;
        expect(again && content_hash(*again) == content_hash(*loaded.map), "a map is the same when saved and read");
        if (is_small(*loaded.map) || content_hash(*loaded.map) % 16 == 0)
            played_briefly(std::make_shared<const Stage>(loaded.map, tables), {.test_play = true}, 40);
    }
    return maps.front().map != nullptr;
}

bool feed_map_files(std::vector<NamedBytes> files) {
    LooseFiles bundle(std::move(files));
    return use_maps(MapLoader(game_under_stress().tables).load(bundle, "maps.zip"));
}

std::vector<NamedBytes> files_of(const SharedStage& stage) {
    const Rulebook& tables = game_under_stress().tables;
    return MapSource::of(*stage->map, tables).files("map", tables);
}

Samples creeptd_samples() {
    Samples samples = samples_in("creeptd");
    for (const SharedStage& stage : stages_under_stress(Mode::classic)) samples.push_back(as_text(files_of(stage)));
    return samples;
}

Samples waveward_samples() {
    Samples samples;
    for (const Mode mode : {Mode::maze, Mode::road})
        for (const SharedStage& stage : stages_under_stress(mode)) samples.push_back(stage->map->text);
    return samples;
}

bool feed_zip(const std::string& bytes) {
    const Path file = stored("any.zip", bytes);
    Diagnostics diagnostics;
    if (is_replay_file(file)) return read_replay(file, diagnostics).has_value();
    if (is_pack(file)) return read_pack(file, diagnostics).has_value();
    const auto archive = open_zip(bytes);
    return archive && MapLoader(game_under_stress().tables).load(**archive, file).front().map;
}

Samples zip_samples() {
    Samples samples{make_zip({{"pack/pack.json", R"({"version": 1})"}}).value()};
    for (const Mode mode : {Mode::classic, Mode::maze})
        samples.push_back(make_zip(files_of(stages_under_stress(mode).front())).value());
    return samples;
}

/// Other tables under a built-in map, as a stranger's replay brings them.
bool feed_tables(const std::string& bytes) {
    const std::vector<NamedBytes> files = files_in(bytes);
    const Rulebook& stock = game_under_stress().tables;
    const auto* owner = std::find_if(
        stock.tables.data(), stock.tables.data() + stock.tables.size(),
        [&](const auto& tables) { return !files.empty() && tables->sources.contains(files.front().name); });
    if (owner == stock.tables.data() + stock.tables.size()) return false;
    std::map<std::string, std::string> sources = (*owner)->sources;
    for (const NamedBytes& file : files) sources[file.name] = file.bytes;
    Diagnostics diagnostics;
    const auto tables =
        load_tables((*owner)->mode, [&](const std::string& name) { return sources[name]; }, diagnostics);
    say_all(diagnostics);
    if (!tables) return false;
    LooseFiles map_files(files_of(stages_under_stress(tables->mode).front()));
    const auto map = MapLoader(Rulebook::of(tables)).load(map_files, "map.zip").front().map;
    if (!map) return false;
    const auto stage = std::make_shared<const Stage>(map, tables);
    played_briefly(stage, {.test_play = true, .extra_gold = 1'000'000}, 200);
    if (tables->versus) played_briefly(stage, {.players = 2}, 60);
    return true;
}

Samples table_samples() {
    Samples samples;
    for (const auto& tables : game_under_stress().tables.tables)
        for (const auto& [name, text] : tables->sources) samples.push_back(as_text({{name, text}}));
    return samples;
}

bool feed_pack(const std::string& bytes) {
    const auto zip = make_zip(files_in(bytes));
    Diagnostics diagnostics;
    const auto pack = zip ? read_pack(stored("pack.zip", *zip), diagnostics) : std::nullopt;
    const auto game = pack ? put_on(game_under_stress(), *pack, diagnostics) : std::nullopt;
    say_all(diagnostics);
    if (pack)
        for (const auto& [name, content] : *pack->files)
            if (name.ends_with(".svg")) expect(rasterise_svg(content, 8).has_value(), "a normalised SVG can be drawn");
    if (game) catalogue_of(*game, "xx")("wave.number", 1);
    return game.has_value();
}

Samples pack_samples() {
    FolderBundle example(game_under_stress().built_in_packs / "ember-tower", zip_entry_limit);
    Samples samples = samples_in("pack");
    samples.push_back(as_text(files_of(example)));
    return samples;
}

/// One short run of each mode.
const std::vector<Replay>& sample_runs() {
    static const std::vector<Replay> runs = [] {
        std::vector<Replay> made;
        for (const Mode mode : {Mode::classic, Mode::maze, Mode::road})
            made.push_back(Replay::of(played_briefly(stages_under_stress(mode).front(), {}, 210)));
        made.push_back(Replay::of(played_briefly(stages_under_stress(Mode::classic).front(), {.players = 2}, 210)));
        return made;
    }();
    return runs;
}

std::vector<NamedBytes> files_of(const Replay& replay) {
    return files_of(*open_zip(encode_replay(replay).value()).value());
}

/// The first byte picks a run, and the files after it take the place of that run's.
std::string changed_run(const std::string& bytes) {
    static const auto runs = [] {
        std::vector<std::vector<NamedBytes>> unpacked;
        for (const Replay& run : sample_runs()) unpacked.push_back(files_of(run));
        return unpacked;
    }();
    std::vector<NamedBytes> files = files_in(bytes);
    for (const NamedBytes& file : runs[static_cast<unsigned char>(bytes[0]) % runs.size()])
        if (std::ranges::count(files, file.name, &NamedBytes::name) == 0) files.push_back(file);
    return make_zip(files).value_or("");
}

bool feed_replay(const std::string& bytes) {
    Diagnostics diagnostics;
    const auto replay = decode_replay(changed_run(bytes), "run.wwr", diagnostics);
    say_all(diagnostics);
    expect(replay || diagnostics.has_errors(), "a replay is refused with a reason");
    if (!replay) return false;
    export_commands(*replay, "run.wwr");
    auto [playthrough, mismatch] = verify(*replay, Playthrough::Keep::history);
    Session watched = Session::watch(std::move(playthrough), replay->log);
    watched.seek(replay->result.ticks / 2);
    watched.advance(1, 1);
    return !mismatch;
}

Samples replay_samples() {
    Samples samples;
    for (const Replay& run : sample_runs())
        for (const NamedBytes& file : files_of(run))
            if (file.name == "replay.json") samples.push_back(std::to_string(samples.size()) + as_text({file}));
    return samples;
}

/// What the game keeps for the user: a save, a record or the editor's draft.
bool feed_save(const std::string& bytes) {
    const Installation& game = game_under_stress();
    Diagnostics diagnostics;
    if (bytes.starts_with('{')) return read_record(stored("record.json", bytes), diagnostics).has_value();
    if (bytes.starts_with(file_mark))
        return read_draft(stored("draft.zip", make_zip(files_in(bytes)).value_or("")), game, diagnostics).has_value();
    const SaveStore saves({game.user.root / "kept"});
    auto resumed = saves.resume(stored("save.wwr", changed_run(bytes)), diagnostics);
    if (!resumed) return false;
    Session& session = resumed->session;
    session.set_paused(false);
    session.advance(1, 1);
    session.undo();
    expect(saves.save_session(session, SaveReason::leaving).has_value(), "a resumed match can be put away");
    std::filesystem::remove_all(game.user.root / "kept");
    return true;
}

std::string stored_format(const std::string& name) {
    return read_file(Path(WAVEWARD_SOURCE_FOLDER) / "tests/formats" / name, text_size_limit).value();
}

Samples save_samples() {
    const Installation& game = game_under_stress();
    Samples samples = replay_samples();
    samples.push_back(stored_format("record-1.json"));
    const Path draft = game.user.root / "draft.zip";
    expect(
        write_draft(draft, {MapSource::of(*stages_under_stress(Mode::classic).front()->map, game.tables)}, game.tables)
            .has_value(),
        "a draft can be written");
    samples.push_back(as_text(files_of(*open_zip(read_file(draft, text_size_limit).value()).value())));
    return samples;
}

bool feed_settings(const std::string& bytes) {
    const Path file = stored("settings.json", bytes);
    Diagnostics diagnostics;
    SettingsFile settings(file, diagnostics);
    say_all(diagnostics);
    settings.values.auto_call = !settings.values.auto_call;
    expect(settings.store().has_value(), "settings can be stored");
    if (!settings.is_readable()) {
        expect(read_file(file, text_size_limit) == bytes, "unreadable settings are left as they are");
        return false;
    }
    expect(SettingsFile(file, diagnostics).values == settings.values, "settings are the same when stored and read");
    return true;
}

/// The first byte picks the mode.
bool feed_commands(const std::string& bytes) {
    const Replay& like = sample_runs()[static_cast<unsigned char>(bytes[0]) % sample_runs().size()];
    const Tables& tables = *like.stage->tables;
    Diagnostics diagnostics;
    CommandRun run{read_command_file(bytes.substr(bytes.empty() ? 0 : 1), "commands.txt", tables, diagnostics), true,
                   120};
    say_all(diagnostics);
    if (diagnostics.has_errors()) return false;
    const std::string written = write_command_file(run.commands, tables);
    expect(write_command_file(read_command_file(written, "", tables, diagnostics), tables) == written,
           "commands are the same when written and read");
    MatchOptions options = like.options;
    options.sandbox = !options.is_versus();
    Session session(like.stage, options, Category::casual, Playthrough::Keep::commands_only);
    run.play(session);
    return true;
}

Samples command_samples() {
    Samples samples;
    for (const Replay& run : sample_runs())
        samples.push_back(std::to_string(samples.size()) + write_command_file(run.commands, *run.stage->tables) +
                          "3 spawn " + run.stage->tables->creeps.front().id + " 5 2\n");
    return samples;
}

constexpr std::array<Reader, 12> all_readers{{
    {"creeptd", [](const std::string& bytes) { return feed_map_files(files_in(bytes)); }, creeptd_samples},
    {"waveward",
     [](const std::string& bytes) {
         return feed_map_files({{"a.map.json", bytes}});
     },
     waveward_samples},
    {"nettd",
     [](const std::string& bytes) {
         return feed_map_files({{"a.cmap", bytes}});
     },
     [] { return samples_in("nettd"); }},
    {"supertux",
     [](const std::string& bytes) {
         return feed_map_files({{"a.dat", bytes}});
     },
     [] { return samples_in("supertux"); }},
    {"citykit",
     [](const std::string& bytes) {
         return feed_map_files({{"a.txt", bytes}});
     },
     [] { return samples_in("citykit"); }},
    {"zip", feed_zip, zip_samples},
    {"tables", feed_tables, table_samples},
    {"pack", feed_pack, pack_samples},
    {"replay", feed_replay, replay_samples},
    {"save", feed_save, save_samples},
    {"settings", feed_settings, [] { return Samples{stored_format("settings-1.json")}; }},
    {"commands", feed_commands, command_samples},
}};

}  // namespace

std::span<const Reader> readers() { return all_readers; }

}  // namespace ww::testing
