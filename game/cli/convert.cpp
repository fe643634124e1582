#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/map/formats/creeptd_script.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/map_text.hpp"
#include "game/run/replay.hpp"
#include "game/view/map_export.hpp"

namespace ww {
namespace {

struct Output {
    Path file;
    std::string bytes;
    FileFormat format = opaque_format;
};

Result<std::vector<Output>> convert_map(const Console& console, const std::shared_ptr<const Map>& map, const Path& out,
                                        const std::string& ending) {
    SpriteImages sprites(console.game.assets);
    const Rulebook& rulebook = console.game.tables;
    const Tables& tables = *rulebook[map->mode];
    if (ending == ".jpg" || ending == ".jpeg") return std::vector<Output>{{out, export_picture(map, sprites)}};
    if (ending == ".png") return std::vector<Output>{{out, export_grid(*map)}};
    if (ending == ".zip")
        return export_zip(map, safe_file_name(to_utf8(out.stem())), rulebook, sprites)
            .map([&](const std::string& bytes) {
                return std::vector<Output>{{out, bytes, zip_format}};
            });
    if (map->mode != Mode::classic && ending == ".map") return failure("cli.no_map_for_layouts");
    if (map->mode != Mode::classic && ending == ".json") {
        Map named = *map;
        named.options.name = map->name;
        return std::vector<Output>{{out, patch_waveward(*map, named, tables), map_text_format}};
    }
    if (ending != ".map") return failure(ending == ".json" ? "cli.no_json_for_classic" : "cli.unknown_ending", ending);
    std::vector<Output> outputs{{out, strict_text(*map), map_text_format}};
    // Without an options file of its own, the map would take one that is already in the directory.
    if (const Path options = Path(out).replace_extension(own_options_suffix);
        map->options.changes_the_match() || file_exists(options) ||
        FolderBundle(out.parent_path()).find(shared_options_name))
        outputs.push_back({options, write_map_options(map->options, tables), map_options_format});
    return outputs;
}

}  // namespace

ExitStatus run_convert(Console& console, const ConvertArguments& arguments) {
    const Path in = path_from_utf8(arguments.in);
    const Path out = path_from_utf8(arguments.out);
    const std::string ending = lower_case(to_utf8(out.extension()));
    Diagnostics diagnostics;
    std::optional<Replay> replay;
    std::shared_ptr<const Map> map;
    if (is_replay_file(in)) {
        replay = read_replay(in, diagnostics);
        if (replay) map = replay->stage->map;
    } else {
        map = console.open_map(arguments.in, diagnostics);
    }
    if (!map) return console.fail(diagnostics);
    console.report(diagnostics);

    const auto outputs =
        replay && ending == ".txt"
            ? std::vector<Output>{{out, export_commands(*replay, to_utf8(in.filename())), command_file_format}}
            : convert_map(console, map, out, ending);
    if (!outputs) return console.fail(outputs.error());
    const Overwrite overwrite = arguments.force ? Overwrite::always : Overwrite::never;
    for (const Output& output : *outputs)
        if (const Result<> allowed = check_overwrite(output.file, output.format, overwrite); !allowed)
            return console.fail_output(allowed.error());
    for (const Output& output : *outputs) {
        if (const Result<> written = write_file(output.file, output.bytes, output.format, overwrite); !written)
            return console.fail_output(written.error());
        if (console.json)
            console.print_fields(Json::object({{"file", to_utf8(output.file)}, {"bytes", output.bytes.size()}}));
        else
            console.say(Message("cli.wrote", to_utf8(output.file)));
    }
    return ExitStatus::done;
}

}  // namespace ww
