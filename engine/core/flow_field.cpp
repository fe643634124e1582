#include "engine/core/flow_field.hpp"

#include <algorithm>
#include <utility>

namespace ww {
namespace {

// During a flood, cells that cannot be stepped on have distances below any offer. The front then reads one array
// instead of two, which spares a large board cache misses.
constexpr std::int32_t flooding_wall = -2;
constexpr std::int32_t flooding_entry = -1;

constexpr std::int32_t distance_before_flood(bool blocked, bool is_entry) {
    const std::int32_t if_open = is_entry ? flooding_entry : FlowField::unreachable;
    return blocked ? flooding_wall : if_open;
}

void close_off_unreached(std::vector<std::int32_t>& distances) {
    for (std::int32_t& distance : distances) distance = distance < 0 ? FlowField::unreachable : distance;
}

struct Reached {
    std::int32_t index;
    std::int32_t distance;
};

/// Only the front of the flood is kept, which stays in the cache however large the board.
void drop_done(std::vector<Reached>& queue, std::size_t& done) {
    if (done < 2048 || done < queue.size() / 2) return;
    queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(std::exchange(done, 0)));
}

}  // namespace

FlowField::FlowField(const Grid<std::uint8_t>& blocked, std::vector<Cell> goals, std::vector<Portal> portals)
    : stride_(blocked.width() + 2), marks_(static_cast<std::size_t>(stride_ * (blocked.height() + 2)), blocked_mark) {
    blocked.for_each_cell([&](Cell cell) { marks_[index_of(cell)] = blocked[cell] != 0 ? blocked_mark : 0; });
    for (const Cell goal : goals) marks_[index_of(goal)] |= goal_mark;
    for (const Portal& portal : portals) {
        marks_[index_of(portal.entry)] |= entry_mark;
        marks_[index_of(portal.exit)] |= exit_mark;
    }
    Landmarks landmarks{std::move(goals), portals, std::move(portals)};
    std::ranges::stable_sort(landmarks.by_entry, {}, &Portal::entry);
    std::ranges::stable_sort(landmarks.by_exit, {}, &Portal::exit);
    landmarks_ = std::make_shared<const Landmarks>(std::move(landmarks));
    flood();
}

FlowField FlowField::with(std::span<const Cell> cells, bool blocked) const {
    FlowField changed;
    changed.stride_ = stride_;
    changed.marks_ = marks_;
    changed.landmarks_ = landmarks_;
    for (const Cell cell : cells) {
        std::uint8_t& marks = changed.marks_[index_of(cell)];
        marks = static_cast<std::uint8_t>(blocked ? marks | blocked_mark : marks & ~blocked_mark);
    }
    changed.flood();
    return changed;
}

Cell FlowField::exit_of(Cell entry) const {
    return std::ranges::lower_bound(landmarks_->by_entry, entry, {}, &Portal::entry)->exit;
}

// Dijkstra's search needs no heap here: with one queue for each of the two costs, both stay sorted by themselves.
void FlowField::flood() {
    distances_.resize(marks_.size());
    std::ranges::transform(marks_, distances_.begin(), [](std::uint8_t mark) {
        return distance_before_flood((mark & blocked_mark) != 0, (mark & entry_mark) != 0);
    });
    const bool has_portals = !landmarks_->by_exit.empty();
    std::int32_t* const distances = distances_.data();
    const std::uint8_t* const marks = marks_.data();
    std::vector<Reached> straight;
    std::vector<Reached> diagonal;

    const auto offer = [&](std::vector<Reached>& queue, std::int32_t index, std::int32_t distance) {
        if (distance >= distances[index]) return;
        distances[index] = distance;
        queue.push_back({index, distance});
    };
    const auto spread = [&](std::int32_t index, std::int32_t distance) {
        for (const std::int32_t beside : {1, -1, stride_, -stride_})
            offer(straight, index + beside, distance + straight_cost);
        for (const std::int32_t across : {1, -1})
            for (const std::int32_t down : {stride_, -stride_})
                if (distances[index + across] != flooding_wall && distances[index + down] != flooding_wall)
                    offer(diagonal, index + across + down, distance + diagonal_cost);
    };

    for (const Cell goal : landmarks_->goals) offer(straight, static_cast<std::int32_t>(index_of(goal)), 0);
    for (std::size_t straights = 0, diagonals = 0; straights < straight.size() || diagonals < diagonal.size();) {
        const bool straight_first =
            diagonals == diagonal.size() ||
            (straights < straight.size() && straight[straights].distance <= diagonal[diagonals].distance);
        const auto [index, distance] = straight_first ? straight[straights++] : diagonal[diagonals++];
        drop_done(straight, straights);
        drop_done(diagonal, diagonals);
        if (distance != distances[index]) continue;
        spread(index, distance);
        if (!has_portals || (marks[index] & exit_mark) == 0) continue;
        const Cell exit{index % stride_ - 1, index / stride_ - 1};
        for (const Portal& portal : std::ranges::equal_range(landmarks_->by_exit, exit, {}, &Portal::exit)) {
            distances[index_of(portal.entry)] = distance;
            spread(static_cast<std::int32_t>(index_of(portal.entry)), distance);
        }
    }
    close_off_unreached(distances_);
}

Direction FlowField::direction_from(Cell cell) const {
    const std::int32_t here = distance(cell);
    Direction way = 0;
    for (; way + 1U < directions.size(); ++way) {
        const Cell next = neighbour_of(cell, way);
        if (distance(next) + (is_diagonal(way) ? diagonal_cost : straight_cost) != here) continue;
        if (!is_blocked({next.x, cell.y}) && !is_blocked({cell.x, next.y})) break;
    }
    return way;
}

std::vector<Cell> FlowField::way_from(Cell cell) const {
    if (!reaches_goal(cell)) return {};
    std::vector<Cell> way{cell};
    while (!is_goal(way.back())) {
        const Cell here = way.back();
        way.push_back(landing(here) != here ? landing(here) : neighbour_of(here, direction_from(here)));
    }
    return way;
}

}  // namespace ww
