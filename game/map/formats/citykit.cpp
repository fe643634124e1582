#include <algorithm>
#include "engine/core/text.hpp"
#include "game/map/formats/imports.hpp"

namespace ww {
namespace {

constexpr std::int32_t city_side = 36;

using Fields = std::vector<std::string_view>;

Fields fields_of(std::string_view line) {
    Fields fields;
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::min(line.find(',', start), line.size());
        fields.push_back(trim(line.substr(start, end - start)));
        start = end + 1;
    }
    return fields;
}

/// The first cell of an n by n footprint whose centre is at a position of the kit's isometric world.
Cell footprint_corner(std::int64_t milli_x, std::int64_t milli_y, std::int64_t size) {
    const std::int64_t u = (milli_x + 256'000) / 128;
    const std::int64_t v = (milli_y + 3'077'000) * 2 / 181;
    const auto first = [&](std::int64_t twice_the_centre) {
        return cell_at({static_cast<std::int32_t>((twice_the_centre - (size - 1) * 1000) / 2 + 500), 0}).x;
    };
    return {first(v + u), first(v - u)};
}

class CityReader {
public:
    CityReader(const Import& import, Layout& layout) : import_(import), layout_(layout) {}

    void read(std::string_view section, const Fields& fields, std::size_t line) {
        line_ = line;
        if (section == "posstruct") read_structure(fields, 4);
        if (section == "construction") read_structure(fields, fields.size() - 2);
        if (section == "gridstruct" || section == "removables") read_obstacle(fields);
    }

    /// Weapons come last, so that none takes a cell from a building or a wall.
    void stand_weapons() {
        for (const StandingTower& tower : weapons_) {
            const bool free = layout_.ground[tower.cell] == Ground::open &&
                              std::ranges::count(layout_.towers, tower.cell, &StandingTower::cell) == 0;
            if (free) layout_.towers.push_back(tower);
        }
    }

private:
    void read_obstacle(const Fields& fields) {
        const auto row = fields.size() >= 5 ? parse_integer(fields[3]) : std::nullopt;
        const auto column = fields.size() >= 5 ? parse_integer(fields[4]) : std::nullopt;
        if (!row || !column) return import_.error(line_, Message("citykit.bad_cell_line"));
        if (*row < 0 || *column < 0 || *row >= city_side || *column >= city_side)
            return import_.warning(line_, Message("citykit.off_map"));
        Ground& ground = layout_.ground[{static_cast<std::int32_t>(*column), static_cast<std::int32_t>(*row)}];
        if (ground == Ground::open) ground = Ground::rock;
    }

    void read_structure(const Fields& fields, std::size_t position_field) {
        const bool complete = fields.size() >= 6;
        const auto size = complete ? parse_integer(fields[3]) : std::nullopt;
        const auto x = complete ? parse_thousandths(fields[position_field]) : std::nullopt;
        const auto y = complete ? parse_thousandths(fields[position_field + 1]) : std::nullopt;
        if (!size || !x || !y || *size < 1 || *size > city_side)
            return import_.error(line_, Message("citykit.bad_structure_line"));
        const Cell corner = footprint_corner(*x, *y, *size);
        const auto last = static_cast<std::int32_t>(*size - 1);
        if (!layout_.ground.contains(corner) || !layout_.ground.contains({corner.x + last, corner.y + last}))
            return import_.warning(line_, Message("citykit.off_map"));

        const std::string kind = lower_case(fields[0]);
        for (std::int32_t down = 0; down <= last; ++down)
            for (std::int32_t across = 0; across <= last; ++across)
                put({corner.x + across, corner.y + down}, kind, down + across == 0 ? tower_for(fields[1]) : "wall");
    }

    void put(Cell cell, std::string_view kind, std::string_view tower) {
        if (kind == "building")
            layout_.ground[cell] = Ground::goal;
        else if (kind == "weapon" && weapons_.size() < 4096)
            weapons_.push_back({cell, import_.tables.find_tower(tower).value_or(0)});
        else if (layout_.ground[cell] == Ground::open)
            layout_.ground[cell] = Ground::rock;
    }

    static std::string_view tower_for(std::string_view weapon) {
        const std::string name = lower_case(weapon);
        if (name.find("cannon") != std::string::npos) return "mortar";
        return name.find("catapult") != std::string::npos ? "ballista" : "bow";
    }

    const Import& import_;
    Layout& layout_;
    std::size_t line_ = 0;
    std::vector<StandingTower> weapons_;
};

/// One spawn on each edge, as near its middle as can be. Where some of the edge reaches the goal, it is there.
void place_spawns(Layout& layout) {
    const FlowField field = layout.flow_field();
    constexpr std::int32_t far = city_side - 1;
    for (const auto& [first, way] :
         {std::pair<Cell, Cell>{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {{far, 0}, {0, 1}}, {{0, far}, {1, 0}}}) {
        std::vector<std::pair<std::int32_t, Cell>> choices;
        for (std::int32_t along = 1; along < far; ++along)
            if (const Cell cell{first.x + way.x * along, first.y + way.y * along};
                !field.is_blocked(cell) && !field.is_goal(cell))
                choices.emplace_back(std::abs(along - city_side / 2) + (field.reaches_goal(cell) ? 0 : city_side),
                                     cell);
        if (!choices.empty()) layout.ground[std::ranges::min(choices).second] = Ground::spawn;
    }
}

}  // namespace

Map read_citykit(const Import& import) {
    Map map;
    map.layout.ground = {city_side, city_side};
    CityReader reader(import, map.layout);
    const std::vector<std::string_view> lines = split_lines(import.text);
    const auto end = std::ranges::find_if(
        lines, [](std::string_view line) { return equal_ignoring_case(trim(line), "###EndofFile###"); });
    if (end == lines.end()) {
        import.error(lines.size(), Message("citykit.cut_off"));
        return map;
    }

    const auto early_section = std::find_if(
        lines.begin(), end, [](std::string_view line) { return equal_ignoring_case(trim(line), "###Buildings###"); });
    std::string section;
    for (auto at = lines.begin(); at != end; ++at) {
        const std::string_view line = trim(*at);
        if (line.size() > 6 && line.starts_with("###") && line.ends_with("###"))
            section = lower_case(line.substr(3, line.size() - 6));
        else if (!line.empty())
            reader.read(section, fields_of(line), static_cast<std::size_t>(at - lines.begin()) + 1);
    }
    reader.stand_weapons();
    if (map.layout.cells_of(Ground::goal).empty() && !import.diagnostics.has_errors())
        import.error(early_section == end ? 1 : static_cast<std::size_t>(early_section - lines.begin()) + 1,
                     Message(early_section == end ? "citykit.no_building" : "citykit.early_format"));
    place_spawns(map.layout);
    return map;
}

}  // namespace ww
