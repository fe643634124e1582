#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/workshop/ratings.hpp"

namespace ww {
namespace {

constexpr std::size_t best_cell_count = 10;

Json rows_of(const Grid<std::int64_t>& grid) {
    Json rows = Json::list();
    const auto width = static_cast<std::size_t>(grid.width());
    for (std::size_t start = 0; start < grid.values().size(); start += width)
        rows.push(Json::list_of(std::span(grid.values()).subspan(start, width)));
    return rows;
}

Json describe(const Report& report, const Stage& stage, const std::vector<RatedMap>& built_in) {
    Json best_cells = Json::list();
    for (const Cell cell : report.best_cells(best_cell_count))
        best_cells.push(Json::object({{"x", cell.x}, {"y", cell.y}, {"damage", report.damage_from[cell]}}));
    Json damage = Json::object();
    for (std::size_t kind = 0; kind < report.damage_by_tower.size(); ++kind)
        damage.set(stage.tables->towers[kind].id, report.damage_by_tower[kind]);
    Json others = Json::list();
    for (const RatedMap& map : built_in)
        others.push(Json::object({{"name", map.name},
                                  {"with_scaling", map.rating.with_scaling},
                                  {"without_scaling", map.rating.without_scaling}}));
    return Json::object({{"name", stage.map->name},
                         {"games", report.games},
                         {"wins", report.wins},
                         {"distinct_games", report.distinct_games},
                         {"lives_left", report.lives_left},
                         {"rating", Json::object({{"with_scaling", report.rating.with_scaling},
                                                  {"without_scaling", report.rating.without_scaling}})},
                         {"built_in", others},
                         {"shortest_route", stage.route_lengths().first},
                         {"longest_route", stage.route_lengths().second},
                         {"strength_by_wave", Json::list_of(stage.strength_percent)},
                         {"leaks_by_wave", Json::list_of(report.leaks_by_wave)},
                         {"damage_by_tower", damage},
                         {"best_cells", best_cells},
                         {"coverage", rows_of(report.coverage)},
                         {"deaths", rows_of(report.deaths)}});
}

void print_heat(const Grid<std::int64_t>& grid) {
    constexpr std::string_view shades = " .:-=+*#%@";
    const auto top = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(grid.values())));
    std::string row;
    grid.for_each_cell([&](Cell cell) {
        row.append(
            2,
            shades[static_cast<std::size_t>(std::ceil(static_cast<double>(grid[cell]) / top * (shades.size() - 1)))]);
        if (cell.x + 1 == grid.width()) Console::print("  |" + std::exchange(row, {}) + "|");
    });
}

void print_for_people(const Console& console, const Report& report, const Stage& stage, std::vector<RatedMap> maps) {
    console.say(Message("cli.report_wins", stage.map->name, report.wins, report.games, report.distinct_games));
    console.say(Message("cli.report_routes", stage.route_lengths().first, stage.route_lengths().second,
                        stage.strength_percent.front(), stage.strength_percent.back()));
    std::vector<std::string> leaks;
    for (std::size_t wave = 0; wave < report.leaks_by_wave.size(); ++wave)
        if (report.leaks_by_wave[wave] > 0)
            leaks.push_back(fmt::format("{}: {}", wave + 1, report.leaks_by_wave[wave]));
    console.say(Message("cli.report_leaks", leaks.empty() ? "-" : join(leaks, ", ")));
    std::vector<std::string> cells;
    for (const Cell cell : report.best_cells(best_cell_count)) cells.push_back(fmt::format("{},{}", cell.x, cell.y));
    console.say(Message("cli.report_cells", join(cells, "  ")));

    console.say(Message("cli.report_rating"));
    maps.push_back({"> " + stage.map->name, report.rating});
    std::ranges::stable_sort(maps, {}, [](const RatedMap& map) { return map.rating.with_scaling; });
    for (const RatedMap& map : maps)
        Console::print(
            fmt::format("  {:>4}% {:>4}%  {}", map.rating.with_scaling, map.rating.without_scaling, map.name));
    console.say(Message("heat.coverage.help"));
    print_heat(report.coverage);
    console.say(Message("heat.deaths.help"));
    print_heat(report.deaths);
}

}  // namespace

ExitStatus run_report(Console& console, const ReportArguments& arguments) {
    Diagnostics diagnostics;
    const auto map = console.open_map(arguments.map, diagnostics);
    if (!map) return console.fail(diagnostics);
    console.report(diagnostics);
    const auto stage = std::make_shared<const Stage>(map, console.game.tables);
    const ReportJob job(stage, arguments.difficulty, arguments.games, arguments.threads);
    while (!job.progress().wait_briefly())
        console.show_progress(Message("report.playing", job.progress().done(), job.progress().pieces()));
    console.end_progress();

    if (console.json)
        console.print_fields(describe(job.result(), *stage, built_in_ratings(console.game, map->mode)));
    else
        print_for_people(console, job.result(), *stage, built_in_ratings(console.game, map->mode));
    return ExitStatus::done;
}

}  // namespace ww
