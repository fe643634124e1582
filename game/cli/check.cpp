#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/map/map_library.hpp"
#include "game/pack/outfit.hpp"

namespace ww {
namespace {

Json verdict_on(const Console& console, const std::string& argument, const Diagnostics& found) {
    return Json::object({{"file", argument},
                         {"valid", !found.has_errors()},
                         {"warnings", console.list(found, Severity::warning)},
                         {"errors", console.list(found, Severity::error)}});
}

void print_notes(const Console& console, const Diagnostics& found) {
    for (const Diagnostic& note : found.all()) Console::print(console.text.describe(note));
}

Json describe(const Console& console, const LoadedMap& loaded, const std::string& argument) {
    Json json = verdict_on(console, argument, loaded.diagnostics);
    if (!loaded.entry.empty()) json.set("entry", loaded.entry);
    if (!loaded.map) return json;
    const Map& map = *loaded.map;
    json.set("format", name_in(map_format_names, map.format));
    json.set("mode", name_in(mode_names, map.mode));
    json.set("name", map.name);
    json.set("author", map.author);
    json.set("width", map.width());
    json.set("height", map.height());
    json.set("picture", map.picture != nullptr);
    json.set("starts", map.entrance_count());
    json.set("buildable", map.free_cells().size());
    json.set("hash", to_hex(content_hash(map)));
    if (map.mode == Mode::maze) json.set("rocks", std::ranges::count(map.layout.ground.values(), Ground::rock));
    if (map.mode != Mode::classic) return json;
    json.set("segments", map.segments.size());
    json.set("ends", std::ranges::count_if(map.segments, &Segment::end));
    json.set("underground", std::ranges::count_if(map.segments, &Segment::underground));
    return json;
}

void print_for_people(const Console& console, const LoadedMap& loaded, const std::string& argument) {
    print_notes(console, loaded.diagnostics);
    if (!loaded.map) return;
    const Map& map = *loaded.map;
    console.say(Message(map.mode == Mode::classic ? "cli.valid" : "cli.valid_layout", argument, map.name, map.width(),
                        map.height(), map.segments.size(), map.free_cells().size(), name_in(mode_names, map.mode)));
}

/// For a file that is not a map. Returns whether it is valid.
bool print_verdict(const Console& console, const std::string& argument, const Diagnostics& found,
                   std::string_view format, std::string_view valid_key) {
    if (console.json) {
        Json json = verdict_on(console, argument, found);
        json.set("format", format);
        console.print_fields(json);
    } else {
        print_notes(console, found);
        if (!found.has_errors()) console.say(Message(valid_key, argument));
    }
    return !found.has_errors();
}

bool check_pack(const Console& console, const std::string& argument) {
    Diagnostics found;
    with_packs(console.game, {argument}, found);
    return print_verdict(console, argument, found, "pack", "cli.valid_pack");
}

bool check_options(const Console& console, const std::string& argument) {
    Diagnostics found;
    if (const Result<std::string> text = read_file(path_from_utf8(argument), text_size_limit))
        read_map_options(*text, argument, *console.game.tables[Mode::classic], found);
    else
        found.error({argument, 0, {}}, text.error());
    return print_verdict(console, argument, found, "options", "cli.valid_options");
}

}  // namespace

ExitStatus run_check(Console& console, const std::vector<std::string>& files) {
    MapLoader loader(console.game.tables, ImageCheck::decode);
    bool all_valid = true;
    std::size_t done = 0;
    for (const std::string& argument : files) {
        const std::vector<LoadedMap> maps = find_maps(argument, console.game.map_folders(), loader);
        if (!maps.front().draft && lower_case(argument).ends_with(shared_options_name)) {
            all_valid &= check_options(console, argument);
            continue;
        }
        if (!maps.front().map && is_pack(find_pack(console.game, argument))) {
            all_valid &= check_pack(console, argument);
            continue;
        }
        for (const LoadedMap& loaded : maps) {
            all_valid &= loaded.map != nullptr;
            console.end_progress();
            if (console.json)
                console.print_fields(describe(console, loaded, argument));
            else
                print_for_people(console, loaded, argument);
        }
        console.show_progress(Message("cli.progress_of", ++done, files.size()));
    }
    console.end_progress();
    return all_valid ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace ww
