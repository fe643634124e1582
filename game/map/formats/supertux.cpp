#include <algorithm>
#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "game/map/formats/imports.hpp"
#include "game/map/layout_check.hpp"

namespace ww {
namespace {

constexpr std::size_t level_rows = 15;
constexpr std::string_view rock_tiles = "XxYyAB!a#[=]";
constexpr std::string_view water_tiles = "&^";

using Lines = std::vector<std::string_view>;

/// The five headers differ in what stands before the colour, and in whether gravity follows the width.
struct TuxHeader {
    std::size_t color_line = 0;
    std::size_t length = 0;
};

std::optional<std::int64_t> number_on(const Lines& lines, std::size_t line) {
    return line < lines.size() ? parse_integer(trim(lines[line])) : std::nullopt;
}

std::optional<TuxHeader> find_header(const Lines& lines) {
    const auto numbers_from = [&](std::size_t first, std::size_t count) {
        for (std::size_t line = first; line < first + count; ++line)
            if (!number_on(lines, line)) return false;
        return true;
    };
    // In the longest header a whole gravity makes a fifth number, which the next shorter must not be taken for.
    if (numbers_from(5, 4)) return TuxHeader{5, lines.size() > 9 && parse_thousandths(trim(lines[9])) ? 10U : 9U};
    if (numbers_from(4, 4)) return TuxHeader{4, 8};
    if (numbers_from(3, 4)) return TuxHeader{3, 7};
    if (numbers_from(0, 3)) return TuxHeader{0, 3};
    return std::nullopt;
}

void dress(const Lines& lines, TuxHeader header, Map& map) {
    std::uint32_t color = 0;
    for (std::size_t line = header.color_line; line < header.color_line + 3; ++line)
        color = (color << 8U) | static_cast<std::uint32_t>(std::clamp<std::int64_t>(*number_on(lines, line), 0, 255));
    map.options.tint = color;
    map.options.theme = Theme::snow;
    if (header.color_line == 0) return;

    map.name = valid_utf8(trim(lines[0]));
    const bool has_theme = header.length >= 8;
    const std::string setting = lower_case(lines[has_theme ? 1 : 0]);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return setting.find(word) != std::string::npos; });
    };
    if (!mentions({"arcti", "ice", "snow"})) map.options.theme = Theme::meadow;
    if (mentions({"egypt", "desert", "australia"})) map.options.theme = Theme::desert;
    if (mentions({"castle", "cave", "lava"})) map.options.theme = Theme::ember;
    if (const auto seconds = number_on(lines, has_theme ? 2 : 1); seconds > 0)
        map.options.par_seconds = static_cast<std::int32_t>(std::min<std::int64_t>(*seconds, par_seconds_limit));
}

/// Each of the level's bad guys joins every fifth wave.
void add_bad_guys(const std::string& digits, const Tables& tables, MapOptions& options) {
    constexpr std::array<std::string_view, 3> kinds{"scuttler", "shellback", "hopper"};
    constexpr std::size_t turns = 5;
    if (!digits.empty()) options.waves = tables.waves;
    for (std::size_t wave = 0; wave < options.waves.size(); ++wave) {
        std::array<std::int32_t, kinds.size()> counts{};
        for (std::size_t guy = wave % turns; guy < digits.size(); guy += turns)
            ++counts[static_cast<std::size_t>(digits[guy] - '0') % kinds.size()];
        WaveRow& row = options.waves[wave];
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            if (counts[kind] > 0 && row.groups.size() < wave_group_limit)
                row.groups.push_back({.creep = tables.find_creep(kinds[kind]).value_or(0),
                                      .count = std::min(counts[kind], 40),
                                      .delay = std::min(row.spawn_time() + 20, wave_delay_limit)});
    }
}

/// Turns up to `most` cells of a column into `what`, spread over those that pass `suits`, or else over all of it.
template <class Suits>
void mark_edge(Grid<Ground>& ground, std::int32_t x, Ground what, std::size_t most, Suits suits) {
    std::vector<Cell> cells;
    for (std::int32_t y = 0; y < ground.height(); ++y)
        if (ground[{x, y}] != Ground::rock && ground[{x, y}] != Ground::goal && suits(Cell{x, y}))
            cells.push_back({x, y});
    const std::size_t count = std::min(most, cells.size());
    for (std::size_t index = 0; index < count; ++index)
        ground[cells[(2 * index + 1) * cells.size() / (2 * count)]] = what;
}

void place_ends(Layout& layout, const std::vector<Cell>& poles) {
    Grid<Ground>& ground = layout.ground;
    const auto any = [](Cell /*cell*/) { return true; };
    const std::int32_t last_pole = poles.empty() ? 0 : std::ranges::max(poles).x;
    for (const Cell pole : poles)
        if (pole.x == last_pole && last_pole > 0) ground[pole] = Ground::goal;
    if (last_pole == 0) mark_edge(ground, ground.width() - 1, Ground::goal, level_rows, any);
    if (layout.cells_of(Ground::goal).empty()) ground[{ground.width() - 1, ground.height() / 2}] = Ground::goal;

    const FlowField field = layout.flow_field();
    mark_edge(ground, 0, Ground::spawn, 2, [&](Cell cell) { return field.reaches_goal(cell); });
    if (layout.cells_of(Ground::spawn).empty()) mark_edge(ground, 0, Ground::spawn, 1, any);
    if (layout.cells_of(Ground::spawn).empty()) ground[{0, ground.height() / 2}] = Ground::spawn;
}

}  // namespace

bool has_supertux_header(std::string_view text) { return find_header(split_lines(text.substr(0, 2048))).has_value(); }

Map read_supertux(const Import& import) {
    Map map;
    const Lines lines = split_lines(import.text);
    const std::optional<TuxHeader> header = find_header(lines);
    const std::int64_t width = header && header->color_line > 0 ? *number_on(lines, header->color_line + 3) : 375;
    if (!header)
        import.error(1, Message("map.foreign"));
    else if (width < 2 || width > layout_side_limit)
        import.error(header->color_line + 4, Message("supertux.bad_width", layout_side_limit));
    else if (lines.size() < header->length + level_rows)
        import.error(lines.size(), Message("supertux.few_rows", lines.size() - header->length, level_rows));
    if (import.diagnostics.has_errors()) return map;

    dress(lines, *header, map);
    if (header->color_line > 0 && !is_valid_utf8(lines[0])) import.warning(1, Message("input.not_utf8"));
    Grid<Ground>& ground = map.layout.ground = {static_cast<std::int32_t>(width), level_rows};
    std::vector<Cell> poles;
    std::string bad_guys;
    Gold coins = 0;
    ground.for_each_cell([&](Cell cell) {
        const std::string_view row = lines[header->length + static_cast<std::size_t>(cell.y)];
        const char tile = cell.x < std::ssize(row) ? row[static_cast<std::size_t>(cell.x)] : '.';
        if (rock_tiles.find(tile) != std::string_view::npos) ground[cell] = Ground::rock;
        if (water_tiles.find(tile) != std::string_view::npos) ground[cell] = Ground::slows;
        if (tile == '|') poles.push_back(cell);
        if (tile >= '0' && tile <= '9') bad_guys += tile;
        coins += tile == '$' ? 1 : 0;
    });
    place_ends(map.layout, poles);
    add_bad_guys(bad_guys, import.tables, map.options);
    if (coins > 0) map.options.gold = std::min(price_limit, import.tables.rules.gold + coins);
    return map;
}

}  // namespace ww
