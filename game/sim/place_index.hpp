#pragma once

#include <optional>
#include <vector>

#include "engine/core/bit_set.hpp"
#include "engine/core/geometry.hpp"

namespace ww {

/// A small piece of ground that creeps are filed under, such as one step of a route.
using PlaceId = std::uint32_t;

/// Finds the occupied places near a point. For each column and row of the board it keeps the set of places that lie
/// on either side, so a query is five bit sets intersected. That needs no cache per tower or per radius, and its size
/// grows in line with the places even when all of them share one cell.
class PlaceIndex {
public:
    PlaceIndex() = default;
    /// A place without a box is never found: nothing on it can be hit.
    PlaceIndex(const std::vector<std::optional<Box>>& boxes, std::int32_t width, std::int32_t height);

    /// Calls `visit(place, nearest)` for each occupied place whose box comes within `radius` of `centre`. `nearest`
    /// is the squared distance to that box.
    template <BitSet::Order order = BitSet::Order::rising, class Visit>
    void for_each_near(Point centre, std::int32_t radius, const BitSet& occupied, Visit visit) const {
        const std::uint64_t* left = columns_.beginning_by(centre.x + radius);
        const std::uint64_t* right = columns_.ending_from(centre.x - radius);
        const std::uint64_t* above = rows_.beginning_by(centre.y + radius);
        const std::uint64_t* below = rows_.ending_from(centre.y - radius);
        const std::int64_t reach = squared(radius);
        occupied.for_each_word<order>([&](std::uint32_t word, std::uint64_t members) {
            const std::uint64_t bits = members & left[word] & right[word] & above[word] & below[word];
            BitSet::for_each_in_word<order>(word, bits, [&](PlaceId place) {
                if (const std::int64_t nearest = distance_squared(centre, boxes_[place]); nearest <= reach)
                    visit(place, nearest);
            });
        });
    }

private:
    /// The bands of one direction, a cell wide each, from one cell before the board to one after it.
    struct Axis {
        std::size_t words = 0;
        std::int32_t last_band = 0;
        std::vector<std::uint64_t> beginning;
        std::vector<std::uint64_t> ending;

        Axis() = default;
        Axis(const std::vector<std::optional<Box>>& boxes, std::int32_t cells, std::int32_t Point::*coordinate);

        std::size_t offset(std::int32_t millicells) const {
            const auto from_edge = static_cast<std::uint32_t>(std::max(0, millicells + millicells_per_cell));
            return std::min(from_edge / millicells_per_cell, static_cast<std::uint32_t>(last_band)) * words;
        }
        const std::uint64_t* beginning_by(std::int32_t millicells) const {
            return beginning.data() + offset(millicells);
        }
        const std::uint64_t* ending_from(std::int32_t millicells) const { return ending.data() + offset(millicells); }
    };

    Axis columns_;
    Axis rows_;
    std::vector<Box> boxes_;
};

}  // namespace ww
