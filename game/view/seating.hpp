#pragma once

#include "game/sim/match.hpp"
#include "game/view/world.hpp"

namespace ww {

/// Where the boards of a match lie in one picture, clockwise from the top left, and how each is turned. The first is
/// never moved or turned. The rules know nothing of this.
class Seating {
public:
    Seating(const Map& map, BoardId players);

    /// As many as a CreepTD map of this size was drawn for.
    static BoardId usual_players(const Map& map) { return map.width() == map.height() ? 4 : 2; }

    /// From a board's own coordinates into the picture's.
    Point place(BoardId board, Point point) const;
    Cell place(BoardId board, Cell cell) const { return cell_at(place(board, centre_of(cell))); }
    Rect area(BoardId board) const;

    struct Pick {
        BoardId board = 0;
        Cell cell;

        bool operator==(const Pick&) const = default;
    };
    /// The board under a point of the picture, and the cell in that board's own coordinates.
    std::optional<Pick> pick(Vec2 world) const;

    /// All the boards as one map, to be painted. For one board it is that map.
    std::shared_ptr<const Map> join(const std::shared_ptr<const Map>& map) const;

private:
    struct Seat {
        /// Counted in boards.
        Cell place;
        int quarter_turns = 0;
    };

    Point turned(Point point, int quarter_turns) const;
    /// The board's own point under one of the picture.
    Point unplace(BoardId board, Point point) const;
    std::shared_ptr<const std::string> join_pictures(const std::string& picture, Cell whole) const;

    Point size_;
    std::vector<Seat> seats_;
};

}  // namespace ww
