#include <algorithm>
#include <set>
#include "engine/io/json_reader.hpp"
#include "game/map/formats/imports.hpp"

namespace ww {
namespace {

constexpr std::int32_t unit_limit = 1'000'000;

/// Turns NetTD's units, which count up from the bottom left, into cells.
struct Arena {
    Cell units;
    std::int32_t units_per_cell = 64;

    explicit Arena(Cell size) : units(size) {
        constexpr std::int32_t most_cells = 128;
        while (std::max(units.x, units.y) > most_cells * units_per_cell) units_per_cell *= 2;
    }

    std::int32_t cells(std::int32_t length) const { return (length + units_per_cell - 1) / units_per_cell; }
    Cell cell_under(std::int32_t x, std::int32_t y) const {
        return {std::clamp(x / units_per_cell, 0, cells(units.x) - 1),
                cells(units.y) - 1 - std::clamp(y / units_per_cell, 0, cells(units.y) - 1)};
    }
    static std::int32_t number(const JsonNode& node) {
        return node.thousandths(-unit_limit * 1000, unit_limit * 1000) / 1000;
    }
    Cell place(const JsonNode& node) const {
        const std::vector<JsonNode> pair = node.items(2, 2);
        if (pair.empty()) return {};
        const Cell at{number(pair[0]), number(pair[1])};
        if (at.x < 0 || at.y < 0 || at.x > units.x || at.y > units.y) node.warning(Message("nettd.off_map"));
        return cell_under(at.x, at.y);
    }
    std::int32_t millicells(const JsonNode& node, std::int32_t most) const {
        return std::clamp(number(node) * millicells_per_cell / units_per_cell, 0, most);
    }
};

/// The description's usual pull of 3,000 changes a creep's speed by 60%.
std::int32_t percent_of_force(const JsonNode& node) {
    return node.present() ? std::clamp(Arena::number(node) / 50, 0, force_percent_limit) : 0;
}

void read_terrain(const JsonNode& node, const Arena& arena, Grid<Ground>& ground) {
    const std::int32_t type = Arena::number(node["type"]);
    const std::vector<JsonNode> rect = node["rect"].items(4, 4);
    if (type < 1 || type > 3) return node["type"].warning(Message("nettd.unknown_type", type));
    if (rect.empty()) return;
    const Cell low{Arena::number(rect[0]), Arena::number(rect[1])};
    const Cell high{low.x + Arena::number(rect[2]) - 1, low.y + Arena::number(rect[3]) - 1};
    if (high.x < 0 || high.y < 0 || low.x >= arena.units.x || low.y >= arena.units.y) return;
    const Cell first = arena.cell_under(low.x, high.y);
    const Cell last = arena.cell_under(high.x, low.y);
    for (std::int32_t y = first.y; y <= last.y; ++y)
        for (std::int32_t x = first.x; x <= last.x; ++x)
            ground[{x, y}] =
                std::array{Ground::hurts, Ground::hastens, Ground::slows}[static_cast<std::size_t>(type - 1)];
}

/// The two ends of a two-way wormhole lie on each other, so the exit steps aside. False if it cannot.
bool clear_of_exits(Cell cell, const std::set<Cell>& solid, std::vector<Wormhole>& wormholes) {
    const auto other = std::ranges::find(wormholes, cell, &Wormhole::exit);
    const Cell aside = neighbour_of(cell, cell.x > 0 ? 2 : 0);
    if (other != wormholes.end() && !solid.contains(aside)) other->exit = aside;
    return std::ranges::count(wormholes, cell, &Wormhole::exit) == 0;
}
/// Units are finer than cells, so two things may fall on one. The later one is left out.
void read_objects(const JsonNode& list, const Arena& arena, std::set<Cell> taken, Layout& layout) {
    std::set<Cell> solid;
    for (const JsonNode& object : list.items(0, vortex_limit)) {
        const std::vector<JsonNode> parts = object.items(2, 2);
        if (parts.empty()) continue;
        const JsonNode& data = parts[1];
        const std::int32_t type = Arena::number(parts[0]);
        if (type != 0 && type != 1) {
            object.warning(Message("nettd.unknown_type", type));
            continue;
        }
        const Cell cell = arena.place(data[type == 0 ? "entry" : "pos"]);
        const Cell exit = type == 0 ? arena.place(data["exit"]) : cell;
        const std::int32_t radius = arena.millicells(data["radius"], vortex_radius_limit);
        const std::int32_t pull = percent_of_force(data["pull force"]);
        const std::int32_t push = percent_of_force(data["push force"]);
        const Cell beside = neighbour_of(exit, exit.x > 0 ? 2 : 0);
        const bool is_clear = clear_of_exits(cell, solid, layout.wormholes);
        const Cell landing = type == 0 && solid.contains(exit) ? beside : exit;
        if (taken.contains(cell) || !is_clear || (type == 0 && (landing == cell || solid.contains(landing)))) {
            object.warning(Message("nettd.crowded", cell.x, cell.y));
            continue;
        }
        taken.insert(cell);
        solid.insert(cell);
        if (type == 0)
            layout.wormholes.push_back(
                {cell, landing, arena.millicells(data["horizon"], horizon_limit), radius, pull, push});
        else
            layout.maelstroms.push_back({cell, radius, Arena::number(data["direction"]) >= 0, pull, push});
    }
}

/// The cell that is farthest to walk from, which `layout` has as its goal for now.
Cell farthest_cell(const Layout& layout) {
    const FlowField field = layout.flow_field();
    Cell farthest = layout.cells_of(Ground::goal).front();
    layout.ground.for_each_cell([&](Cell cell) {
        if (field.reaches_goal(cell) && field.landing(cell) == cell && field.distance(cell) > field.distance(farthest))
            farthest = cell;
    });
    return farthest;
}

}  // namespace

Map read_nettd(const Import& import) {
    Map map;
    const auto root = JsonNode::parse(import.text, import.file, import.diagnostics);
    if (!root) return map;
    const JsonNode header = (*root)["header"];
    map.name = header["name"].text_or("");
    for (const std::string_view list : {"labels", "paths", "rounds"})
        if ((*root)[list].is_list() && !(*root)[list].items().empty()) (*root)[list].warning(Message("nettd.ignored"));

    const std::vector<JsonNode> size = header["size"].items(2, 2);
    const std::vector<JsonNode> spawns = header["spawn"].items(1, entrance_limit);
    if (size.empty() || spawns.empty()) return map;
    const Arena arena({size[0].integer(128, unit_limit), size[1].integer(128, unit_limit)});
    Layout& layout = map.layout;
    layout.ground = {std::max(2, arena.cells(arena.units.x)), arena.cells(arena.units.y)};
    for (const JsonNode& terrain : (*root)["terrains"].items(0, 10'000)) read_terrain(terrain, arena, layout.ground);

    std::set<Cell> ends;
    for (const JsonNode& spawn : spawns)
        if (const Cell cell = arena.place(spawn); ends.insert(cell).second)
            layout.ground[cell] = ends.size() == 1 ? Ground::goal : Ground::spawn;
    read_objects((*root)["objects"], arena, ends, layout);
    if (ends.size() == 1) {
        const Cell goal = farthest_cell(layout);
        layout.ground[*ends.begin()] = Ground::spawn;
        layout.ground[goal] = Ground::goal;
    }
    return map;
}

}  // namespace ww
