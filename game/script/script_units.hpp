#pragma once

#include <iterator>
#include "engine/core/geometry.hpp"
#include "engine/io/json_writer.hpp"
#include "game/content/units.hpp"

namespace ww {

/// Scripts measure in cells, seconds and shares of 1.

inline Json as_seconds(Ticks ticks) { return static_cast<double>(ticks) / ticks_per_second; }
inline Json as_share(std::int32_t percent) { return percent / 100.0; }
inline Json as_cell(Cell cell) { return Json::object({{"col", cell.x}, {"row", cell.y}}); }

inline Json placed_at(Point point, std::initializer_list<Json::Field> fields = {}) {
    Json object = Json::object(fields);
    object.set("x", Json::thousandths(point.x));
    object.set("y", Json::thousandths(point.y));
    return object;
}

template <class Values, class Describe>
Json list_by(const Values& values, Describe describe) {
    Json list = Json::list();
    for (const auto& value : values) list.push(describe(value));
    return list;
}

}  // namespace ww
