#include "game/map/map_text.hpp"

#include "engine/core/text.hpp"
#include "engine/io/file.hpp"
#include "engine/io/inflate.hpp"
#include "engine/io/json_version.hpp"
#include "game/map/formats/creeptd.hpp"
#include "game/map/formats/imports.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/layout_check.hpp"

namespace ww {
namespace {

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool looks_like_json(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '/');
}

/// Whether the field `key` is followed by a value that starts with `value_start`. It needs no valid JSON.
bool has_field(std::string_view text, std::string_view key, std::string_view value_start) {
    const std::string quoted_key = '"' + std::string(key) + '"';
    for (std::size_t index = text.find(quoted_key); index != std::string_view::npos;
         index = text.find(quoted_key, index + 1)) {
        const std::size_t value_index =
            std::min(text.find_first_not_of(" \t\r\n:", index + quoted_key.size()), text.size());
        if (equal_ignoring_case(text.substr(value_index, value_start.size()), value_start)) return true;
    }
    return false;
}

/// True also for a text with syntax errors, as long as one of the two required fields is left.
bool is_waveward_text(std::string_view text) {
    return looks_like_json(text) &&
           (has_field(text, "grid", "[") || has_field(text, "mode", "\"maze") || has_field(text, "mode", "\"road") ||
            (has_field(text, "grid", "") && has_field(text, "mode", "")));
}

bool is_nettd_text(std::string_view text) { return looks_like_json(text) && has_field(text, "header", "{"); }

/// The name of a compression that we cannot unpack.
std::optional<std::string_view> foreign_compression(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> marks{{{"BZh", "bzip2"},
                                                                                  {"\xFD\x37zXZ", "xz"},
                                                                                  {"\x28\xB5\x2F\xFD", "zstd"},
                                                                                  {"\x04\x22\x4D\x18", "LZ4"},
                                                                                  {"7z\xBC\xAF", "7-Zip"}}};
    for (const auto& [mark, name] : marks)
        if (bytes.starts_with(mark)) return name;
    return std::nullopt;
}

MapFormat format_by_ending(const std::string& file) {
    const std::string name = lower_case(file);
    if (name.ends_with(".json")) return MapFormat::waveward;
    if (name.ends_with(".cmap")) return MapFormat::nettd;
    return name.ends_with(".dat") ? MapFormat::supertux : MapFormat::creeptd;
}

std::optional<Map> import_maze(MapFormat format, const Import& import) {
    const auto read =
        format == MapFormat::nettd ? read_nettd : (format == MapFormat::supertux ? read_supertux : read_citykit);
    Map map = read(import);
    if (import.diagnostics.has_errors()) return std::nullopt;
    map.mode = Mode::maze;
    map.format = format;
    map.options.name = map.name;
    if (const std::size_t opened = open_sealed_ways(map.layout); opened > 0)
        import.warning(0, Message("layout.opened", opened));
    map.follow_layout();
    check_layout(map, import.file, import.diagnostics);
    map.text = write_waveward(map, import.tables);
    return map;
}

Result<std::string> as_plain_text(std::string bytes, MapFormat format) {
    if (const auto name = foreign_compression(bytes)) return failure("nettd.compression", *name);
    if (is_utf16(bytes)) return failure("input.utf16");
    if (format != MapFormat::nettd || looks_like_json(bytes)) return bytes;
    if (!looks_deflated(bytes)) return failure("nettd.unknown_compression");
    Result<std::string> text = inflate_all(bytes, text_size_limit);
    if (!text || is_nettd_text(*text)) return text;
    Message foreign("map.foreign");
    foreign.details.emplace_back("map.unpack_first");
    return failure(foreign);
}

std::optional<int> probe_map_text(std::string_view bytes) {
    const std::optional<MapFormat> format = recognise_format(bytes);
    if (format && format != MapFormat::waveward) return std::nullopt;
    if (format) return probe_json_version(bytes).value_or(1);
    return is_creeptd_text(bytes) ? std::optional(1) : std::nullopt;
}

MapText read_classic_text(const std::string& text, const std::string& file, Diagnostics& diagnostics) {
    Diagnostics found;
    auto [map, picture_name, image_line] = read_creeptd(text, file, found);
    // The reader drops a text that it refuses as a whole. An editor must not open that as an empty map.
    const bool is_refused = map.text != text;
    if (!is_refused && found.has_errors() && !is_creeptd_text(text)) {
        diagnostics.error({file, 0, {}}, Message("map.foreign"));
        return {};
    }
    diagnostics.append(found);
    if (is_refused) return {};
    return {std::move(map), std::move(picture_name), image_line};
}

}  // namespace

std::optional<MapFormat> recognise_format(std::string_view bytes) {
    if (looks_deflated(bytes)) return MapFormat::nettd;
    if (is_waveward_text(bytes)) return MapFormat::waveward;
    if (is_nettd_text(bytes)) return MapFormat::nettd;
    if (const std::string start = lower_case(bytes.substr(0, 200));
        holds(start, "###startoffile###") || holds(start, "###posstruct###"))
        return MapFormat::citykit;
    return has_supertux_header(bytes) ? std::optional(MapFormat::supertux) : std::nullopt;
}

const FileFormat map_text_format{.probe_version = probe_map_text, .newest_version = waveward_version};

MapText read_map_text(std::string bytes, const std::string& file, const Rulebook& rulebook, Diagnostics& diagnostics) {
    const MapFormat format = recognise_format(bytes).value_or(format_by_ending(file));
    if (format == MapFormat::waveward) {
        if (bytes.empty() || is_waveward_text(bytes))
            return {read_waveward(std::move(bytes), file, rulebook, diagnostics).map, {}};
        diagnostics.error({file, 0, {}}, Message(is_utf16(bytes) ? "input.utf16" : "map.foreign"));
        return {};
    }
    const auto& tables = rulebook[format == MapFormat::creeptd ? Mode::classic : Mode::maze];
    if (tables && format == MapFormat::creeptd && !foreign_compression(bytes))
        return read_classic_text(bytes, file, diagnostics);
    const Result<std::string> text = tables ? as_plain_text(std::move(bytes), format) : failure("replay.other_map");
    if (text) return {import_maze(format, {*text, file, *tables, diagnostics}), {}};
    diagnostics.error({file, 0, {}}, text.error());
    return {};
}

}  // namespace ww
