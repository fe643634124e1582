#include "game/sim/maze_ground.hpp"

#include <algorithm>

namespace ww {
namespace {

constexpr std::size_t most_cells_in_small_blocks = 20'000;

/// Adds a current around a cell, `outward_percent` away from it and `clockwise_percent` round it.
void stir(Grid<Footing>& footing, Cell centre, std::int32_t radius, std::int32_t outward_percent,
          std::int32_t clockwise_percent) {
    footing.for_each_cell_near(centre, radius, [&](Cell cell) {
        if (cell == centre) return;
        const Point away = centre_of(cell) - centre_of(centre);
        const std::int32_t length = distance(away, {});
        const Point current =
            away.scaled(outward_percent, length) + Point{-away.y, away.x}.scaled(clockwise_percent, length);
        const auto add = [](std::int8_t& sum, std::int32_t more) {
            sum = static_cast<std::int8_t>(std::clamp(sum + more, -force_percent_limit, force_percent_limit));
        };
        add(footing[cell].current_x_percent, current.x);
        add(footing[cell].current_y_percent, current.y);
    });
}

}  // namespace

MazeGround::MazeGround(const Layout& layout, const GroundRules& rules)
    : spawns(layout.cells_of(Ground::spawn)),
      footing(layout.ground.width(), layout.ground.height()),
      first_field(std::make_shared<const FlowField>(layout.flow_field())),
      block_bits(footing.values().size() <= most_cells_in_small_blocks ? 1 : 2),
      blocks{((footing.width() - 1) >> block_bits) + 1, ((footing.height() - 1) >> block_bits) + 1} {
    const std::vector<Cell> goals = layout.cells_of(Ground::goal);
    for (const Cell spawn : spawns)
        landings.push_back(std::ranges::min(
            goals, {}, [&](Cell goal) { return distance_squared(centre_of(goal), centre_of(spawn)); }));

    footing.for_each_cell([&](Cell cell) {
        const Ground ground = layout.ground[cell];
        footing[cell].hurts = ground == Ground::hurts;
        if (ground == Ground::hastens)
            footing[cell].speed_percent = static_cast<std::uint8_t>(100 + rules.hastens_percent);
        if (ground == Ground::slows) footing[cell].speed_percent = static_cast<std::uint8_t>(100 - rules.slows_percent);
    });
    for (const Wormhole& wormhole : layout.wormholes) {
        stir(footing, wormhole.entry, wormhole.radius_millicells, -wormhole.pull_percent, 0);
        stir(footing, wormhole.exit, wormhole.radius_millicells, wormhole.push_percent, 0);
    }
    for (const Maelstrom& maelstrom : layout.maelstroms)
        stir(footing, maelstrom.centre, maelstrom.radius_millicells, maelstrom.push_percent,
             maelstrom.clockwise ? maelstrom.spin_percent : -maelstrom.spin_percent);
    is_uneven = !std::ranges::all_of(footing.values(), &Footing::is_even);
    hurts = std::ranges::any_of(footing.values(), &Footing::hurts);
}

std::vector<std::optional<Box>> MazeGround::place_boxes() const {
    const std::int32_t side = millicells_per_cell << block_bits;
    std::vector<std::optional<Box>> boxes;
    boxes.reserve(place_count());
    for (std::int32_t y = 0; y < blocks.y; ++y)
        for (std::int32_t x = 0; x < blocks.x; ++x)
            boxes.emplace_back(Box{{x * side, y * side}, {(x + 1) * side - 1, (y + 1) * side - 1}});
    return boxes;
}

}  // namespace ww
