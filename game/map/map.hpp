#pragma once

#include <memory>
#include <string>
#include <vector>
#include "engine/core/grid.hpp"
#include "engine/core/hash.hpp"
#include "game/content/rules.hpp"
#include "game/map/layout.hpp"
#include "game/map/map_options.hpp"

namespace ww {

using SegmentId = std::uint32_t;

constexpr std::size_t segment_limit = 100'000;

/// One point of a route. Several may share a cell: that is how routes cross, and how creeps wait.
struct Segment {
    Cell cell;
    bool underground = false;
    bool start = false;
    bool end = false;
    /// Where creeps go on to, each in turn. Naming a segment twice doubles its share. Empty at an end.
    std::vector<SegmentId> next;
    /// Its line in the map's text, from 1.
    int line = 0;
};

/// `road` is any cell that is kept free for creeps.
enum class CellUse : std::uint8_t { free, road, blocked };

enum class MapFormat : std::uint8_t { creeptd, waveward, nettd, supertux, citykit };
constexpr std::array<std::string_view, 5> map_format_names{"creeptd", "waveward", "nettd", "supertux", "citykit"};

/// A valid map: every creep can get to an exit, and no route loops. Immutable once loaded, and shared by all matches
/// on it. A Classic map has segments, and a Maze or Road map a layout.
struct Map {
    Mode mode = Mode::classic;
    MapFormat format = MapFormat::creeptd;
    std::string name;
    std::string author;
    std::vector<Segment> segments;
    Layout layout;
    Grid<CellUse> cells;
    MapOptions options;
    /// JPEG or PNG bytes, shared by the maps of a collection. Null if the game paints the terrain.
    std::shared_ptr<const std::string> picture;
    /// As the author wrote it. For a map of another game that plays as a maze, it is in our own format.
    std::string text;

    std::int32_t width() const { return cells.width(); }
    std::int32_t height() const { return cells.height(); }
    bool can_build_on(Cell cell) const { return cells.value_or(cell, CellUse::blocked) == CellUse::free; }
    bool is_import() const { return format > MapFormat::waveward; }
    std::vector<Cell> free_cells() const;
    /// Its starts, spawns or roads.
    std::size_t entrance_count() const;
    /// Works out `cells` from the layout.
    void follow_layout();
};

/// Covers what changes a match, and nothing else: not names, comments, theme or picture.
Hash content_hash(const Map& map);

/// For each segment, whether a creep can get there.
std::vector<bool> reached_segments(const std::vector<Segment>& segments);
/// The segments that creeps can get to, numbered afresh. The others have no part in a match.
std::vector<Segment> walked_segments(const Map& map);
/// Every segment before those that it leads to. Segments on or behind a loop are left out.
std::vector<SegmentId> walking_order(const std::vector<Segment>& segments);

}  // namespace ww
