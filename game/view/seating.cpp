#include "game/view/seating.hpp"

namespace ww {

Seating::Seating(const Map& map, BoardId players)
    : size_{map.width() * millicells_per_cell, map.height() * millicells_per_cell} {
    const int turn = map.width() == 16 && map.height() == 16 ? 1 : 0;
    seats_ = {{{0, 0}, 0}, {{1, 0}, turn}, {{1, 1}, 2 * turn}, {{0, 1}, 3 * turn}};
    if (players == 2 && map.width() != map.height())
        seats_[1] = {map.width() < map.height() ? Cell{1, 0} : Cell{0, 1}, 2};
    seats_.resize(players);
}

Point Seating::turned(Point point, int quarter_turns) const {
    switch (quarter_turns % 4) {
        case 1: return {size_.y - point.y, point.x};
        case 2: return size_ - point;
        case 3: return {point.y, size_.x - point.x};
        default: return point;
    }
}

Point Seating::place(BoardId board, Point point) const {
    const Seat& seat = seats_[board];
    return turned(point, seat.quarter_turns) + Point{seat.place.x * size_.x, seat.place.y * size_.y};
}

Point Seating::unplace(BoardId board, Point point) const {
    const Seat& seat = seats_[board];
    return turned(point - Point{seat.place.x * size_.x, seat.place.y * size_.y}, 4 - seat.quarter_turns);
}

Rect Seating::area(BoardId board) const {
    return Rect::between(in_cells(place(board, Point{})), in_cells(place(board, size_)));
}

std::optional<Seating::Pick> Seating::pick(Vec2 world) const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        if (const auto board = static_cast<BoardId>(seat); area(board).contains(world))
            return Pick{board, cell_at(unplace(board, centre_of(cell_under(world))))};
    return std::nullopt;
}

std::shared_ptr<const std::string> Seating::join_pictures(const std::string& picture, Cell whole) const {
    const Result<Image> decoded = decode_picture(picture);
    if (!decoded) return nullptr;
    const Vec2 cells = in_cells(size_);
    const int cell_pixels = std::clamp(round_int(to_float(decoded->width) / cells.x), 1, 32);
    const Image one = resized(*decoded, round_int(cells.x) * cell_pixels, round_int(cells.y) * cell_pixels);
    Image joined(whole.x * cell_pixels, whole.y * cell_pixels, palette::window);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        for (int y = 0; y < one.height; ++y) {
            for (int x = 0; x < one.width; ++x) {
                const Point at = place(static_cast<BoardId>(seat), Point{2 * x + 1, 2 * y + 1}.scaled(500, cell_pixels))
                                     .scaled(cell_pixels, 1000);
                joined.row(at.y)[at.x] = one.row(y)[x];
            }
        }
    }
    return std::make_shared<const std::string>(encode_jpeg(joined, 92));
}

std::shared_ptr<const Map> Seating::join(const std::shared_ptr<const Map>& map) const {
    if (seats_.size() == 1) return map;
    Cell whole;
    for (const Seat& seat : seats_)
        whole = {std::max(whole.x, (seat.place.x + 1) * map->width()),
                 std::max(whole.y, (seat.place.y + 1) * map->height())};
    Map joined{.cells = {whole.x, whole.y, CellUse::free}, .options = map->options};
    if (map->picture) joined.picture = join_pictures(*map->picture, whole);
    if (!joined.picture) joined.cells = {whole.x, whole.y, CellUse::blocked};
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const auto board = static_cast<BoardId>(seat);
        map->cells.for_each_cell([&](Cell cell) { joined.cells[place(board, cell)] = map->cells[cell]; });
        const auto first = static_cast<SegmentId>(joined.segments.size());
        for (Segment segment : map->segments) {
            segment.cell = place(board, segment.cell);
            for (SegmentId& next : segment.next) next += first;
            joined.segments.push_back(std::move(segment));
        }
    }
    return std::make_shared<const Map>(std::move(joined));
}

}  // namespace ww
