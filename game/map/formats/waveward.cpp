#include "game/map/formats/waveward.hpp"

#include "engine/core/text.hpp"
#include "engine/io/json_patch.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_writer.hpp"
#include "game/map/layout_check.hpp"

namespace ww {
namespace {

std::string_view letters_of(Mode mode) { return mode == Mode::maze ? ".#SG!>~" : ".#OH"; }

Grid<Ground> read_grid(const JsonNode& list, Mode mode) {
    const std::vector<JsonNode> rows = list.items(1);
    const auto width = rows.empty() ? 1 : std::ssize(rows.front().text());
    if (rows.empty()) return {1, 1};
    if (!is_layout_size(mode, width, std::ssize(rows))) {
        list.error(mode == Mode::road ? Message("layout.road_too_large", road_map_side_limit)
                                      : Message("layout.too_large", layout_side_limit, layout_cell_limit));
        return {1, 1};
    }
    Grid<Ground> ground(static_cast<std::int32_t>(width), static_cast<std::int32_t>(rows.size()));
    for (std::int32_t y = 0; y < ground.height(); ++y) {
        const JsonNode& node = rows[static_cast<std::size_t>(y)];
        const std::string row = node.text();
        if (const auto stray = row.find_first_not_of(letters_of(mode)); stray != std::string::npos)
            node.error(Message("layout.bad_letter", stray, letters_of(mode)));
        else if (std::ssize(row) != width)
            node.error(Message("layout.uneven_row", row.size(), width));
        for (std::int32_t x = 0; x < std::min(width, std::ssize(row)); ++x)
            if (const char letter = row[static_cast<std::size_t>(x)];
                letters_of(mode).find(letter) != std::string::npos)
                ground[{x, y}] = static_cast<Ground>(ground_letters.find(letter));
    }
    return ground;
}

Cell read_cell(const JsonNode& node, const Grid<Ground>& ground) {
    const std::vector<JsonNode> pair = node.items(2, 2);
    if (pair.empty()) return {};
    return {pair[0].integer(0, ground.width() - 1), pair[1].integer(0, ground.height() - 1)};
}

/// Roads may begin and end a little outside the board.
Point read_point(const JsonNode& node, const Grid<Ground>& ground, std::int32_t margin) {
    const std::vector<JsonNode> pair = node.items(2, 2);
    if (pair.empty()) return {};
    return {pair[0].thousandths(-margin, ground.width() * millicells_per_cell + margin),
            pair[1].thousandths(-margin, ground.height() * millicells_per_cell + margin)};
}

void read_maze(const JsonNode& root, const Tables& tables, Layout& layout) {
    const auto force = [](const JsonNode& node) { return node.integer_or(0, force_percent_limit, 0); };
    for (const JsonNode& node : root["wormholes"].items(0, vortex_limit)) {
        node.allow_only({"entry", "exit", "horizon", "radius", "pull", "push"});
        layout.wormholes.push_back({read_cell(node["entry"], layout.ground), read_cell(node["exit"], layout.ground),
                                    node["horizon"].thousandths_or(0, horizon_limit, 0),
                                    node["radius"].thousandths_or(0, vortex_radius_limit, 0), force(node["pull"]),
                                    force(node["push"])});
    }
    for (const JsonNode& node : root["maelstroms"].items(0, vortex_limit)) {
        node.allow_only({"centre", "radius", "clockwise", "spin", "push"});
        layout.maelstroms.push_back({read_cell(node["centre"], layout.ground),
                                     node["radius"].thousandths(0, vortex_radius_limit),
                                     node["clockwise"].flag_or(true), force(node["spin"]), force(node["push"])});
    }
    for (const JsonNode& node : root["towers"].items(0, 4096)) {
        node.allow_only({"at", "tower"});
        layout.towers.push_back(
            {read_cell(node["at"], layout.ground), node["tower"].choice<RowId>(tables.tower_ids())});
    }
}

void read_roads(const JsonNode& root, Layout& layout) {
    constexpr std::int32_t margin = 2 * millicells_per_cell;
    std::int64_t length = 0;
    for (const JsonNode& node : root["roads"].items(0, entrance_limit)) {
        Road road;
        for (const JsonNode& point : node.items(2, road_point_limit)) {
            road.push_back(read_point(point, layout.ground, margin));
            length += road.size() > 1 ? distance(road[road.size() - 2], road.back()) : 0;
        }
        if (length / millicells_per_cell > std::int64_t{segment_limit})
            return node.error(Message("map.too_many_segments", segment_limit));
        if (!road.empty()) layout.roads.push_back(std::move(road));
    }
    layout.road_width_millicells = root["road_width"].thousandths_or(600, 1900, layout.road_width_millicells);
    if (root["hero"].present()) layout.hero = read_point(root["hero"], layout.ground, 0);
}

void read_fields(const JsonNode& root, const Tables& tables, Map& map) {
    using Names = std::vector<std::string_view>;
    Names known =
        map.mode == Mode::maze ? Names{"wormholes", "maelstroms", "towers"} : Names{"roads", "road_width", "hero"};
    known.insert(known.begin(), {"mode", "author", "grid"});
    map.options = read_map_options(root, known, tables);
    map.name = map.options.name;
    map.author = root["author"].text_or("");
    map.layout.ground = read_grid(root["grid"], map.mode);
    map.mode == Mode::maze ? read_maze(root, tables, map.layout) : read_roads(root, map.layout);
}

Json pair_of(Cell cell) { return Json::list_of(std::array{cell.x, cell.y}); }
Json pair_of(Point point) { return Json::list_of(std::array{Json::thousandths(point.x), Json::thousandths(point.y)}); }

template <class Item, class Write>
void set_list(Json& root, std::string_view key, const std::vector<Item>& items, Write write) {
    Json list = Json::list();
    for (const Item& item : items) list.push(write(item));
    if (!items.empty()) root.set(key, list);
}

Json build_map_json(const Map& map, const Tables& tables) {
    const Layout& layout = map.layout;
    Json root = Json::object({{"version", waveward_version}, {"mode", name_in(mode_names, map.mode)}});
    write_map_figures(map.options, root);
    if (!map.author.empty()) root.set("author", map.author);

    std::vector<std::string> rows(static_cast<std::size_t>(layout.ground.height()));
    layout.ground.for_each_cell([&](Cell cell) {
        rows[static_cast<std::size_t>(cell.y)] += ground_letters[static_cast<std::size_t>(layout.ground[cell])];
    });
    root.set("grid", Json::list_of(rows));
    set_list(root, "wormholes", layout.wormholes, [](const Wormhole& wormhole) {
        return Json::object({{"entry", pair_of(wormhole.entry)},
                             {"exit", pair_of(wormhole.exit)},
                             {"horizon", Json::thousandths(wormhole.horizon_millicells)},
                             {"radius", Json::thousandths(wormhole.radius_millicells)},
                             {"pull", wormhole.pull_percent},
                             {"push", wormhole.push_percent}});
    });
    set_list(root, "maelstroms", layout.maelstroms, [](const Maelstrom& maelstrom) {
        return Json::object({{"centre", pair_of(maelstrom.centre)},
                             {"radius", Json::thousandths(maelstrom.radius_millicells)},
                             {"clockwise", maelstrom.clockwise},
                             {"spin", maelstrom.spin_percent},
                             {"push", maelstrom.push_percent}});
    });
    set_list(root, "towers", layout.towers, [&](const StandingTower& tower) {
        return Json::object({{"at", pair_of(tower.cell)}, {"tower", tables.towers[tower.kind].id}});
    });
    set_list(root, "roads", layout.roads, [](const Road& road) {
        Json points = Json::list();
        for (const Point point : road) points.push(pair_of(point));
        return points;
    });
    if (map.mode == Mode::road) root.set("road_width", Json::thousandths(layout.road_width_millicells));
    if (layout.hero) root.set("hero", pair_of(*layout.hero));
    write_map_waves(map.options, tables, root);
    return root;
}

}  // namespace

WavewardText read_waveward(std::string text, const std::string& file, const Rulebook& rulebook,
                           Diagnostics& diagnostics) {
    const std::size_t errors_before = diagnostics.error_count();
    Map map{.mode = Mode::maze, .format = MapFormat::waveward, .layout = {.ground = {1, 1}}};
    // People write this file by hand, so the first version need not say that it is.
    if (const auto root = JsonNode::parse(text, file, diagnostics);
        root && (!(*root)["version"].present() || root->has_version(waveward_version))) {
        map.mode = static_cast<Mode>(1 + (*root)["mode"].choice<int>(std::span(mode_names).subspan(1)));
        if (!rulebook[map.mode])
            (*root)["mode"].error(Message("replay.other_map"));
        else if (diagnostics.error_count() == errors_before)
            read_fields(*root, *rulebook[map.mode], map);
    }
    map.text = std::move(text);
    map.follow_layout();
    const bool whole = diagnostics.error_count() == errors_before;
    if (whole) check_layout(map, file, diagnostics);
    return {std::move(map), whole};
}

std::string write_waveward(const Map& map, const Tables& tables) { return build_map_json(map, tables).outlined(); }

std::string patch_waveward(const Map& before, const Map& after, const Tables& tables) {
    return patch_json_text(before.text, build_map_json(before, tables), build_map_json(after, tables));
}

Map blank_map(Cell size, const std::string& name, const Tables& tables) {
    Map map{.mode = tables.mode, .format = MapFormat::waveward, .name = name, .layout = {.ground = {size.x, size.y}}};
    map.options.name = name;
    map.follow_layout();
    map.text = write_waveward(map, tables);
    return map;
}

}  // namespace ww
