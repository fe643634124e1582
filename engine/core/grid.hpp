#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/geometry.hpp"

namespace ww {

/// One value per cell of a board, row by row.
template <class Value>
class Grid {
public:
    Grid() = default;
    Grid(std::int32_t width, std::int32_t height, Value fill = {})
        : width_(width),
          height_(height),
          values_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

    std::int32_t width() const { return width_; }
    std::int32_t height() const { return height_; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }

    Value& operator[](Cell cell) { return values_[offset(cell)]; }
    const Value& operator[](Cell cell) const { return values_[offset(cell)]; }
    Value value_or(Cell cell, Value outside) const { return contains(cell) ? values_[offset(cell)] : outside; }
    const std::vector<Value>& values() const { return values_; }

    template <class Visit>
    void for_each_cell(Visit visit) const {
        for (std::int32_t y = 0; y < height_; ++y)
            for (std::int32_t x = 0; x < width_; ++x) visit(Cell{x, y});
    }

    /// Visits the cells whose centres are within `range_millicells` of the centre of `middle`.
    template <class Visit>
    void for_each_cell_near(Cell middle, std::int32_t range_millicells, Visit visit) const {
        const std::int32_t reach = range_millicells / millicells_per_cell;
        for (std::int32_t y = std::max(0, middle.y - reach); y <= std::min(height_ - 1, middle.y + reach); ++y) {
            const std::int64_t rest =
                squared(range_millicells) - squared(std::int64_t{y - middle.y} * millicells_per_cell);
            const auto half = static_cast<std::int32_t>(isqrt(rest) / millicells_per_cell);
            for (std::int32_t x = std::max(0, middle.x - half); x <= std::min(width_ - 1, middle.x + half); ++x)
                visit(Cell{x, y});
        }
    }

    bool operator==(const Grid&) const = default;

private:
    std::size_t offset(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(cell.x);
    }

    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    std::vector<Value> values_;
};

}  // namespace ww
