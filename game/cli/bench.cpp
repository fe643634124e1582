#include "game/cli/bench.hpp"

#include <fmt/core.h>

#include "game/cli/commands.hpp"

namespace ww {

SharedStage Bench::stage_of(const std::string& map_name) const {
    Diagnostics diagnostics;
    const auto map = console.open_map(to_utf8(console.game.built_in_maps) + "#" + map_name, diagnostics);
    if (!map) throw std::runtime_error(console.text.describe(diagnostics.first_error()));
    return std::make_shared<const Stage>(map, console.game.tables);
}

Session Bench::crowded_sandbox(const SharedStage& stage, std::size_t stride, int level, Playthrough::Keep keep) {
    Session session(stage, {.sandbox = true}, Category::casual, keep);
    const std::vector<Cell> cells = stage->map->free_cells();
    for (std::size_t index = 0; index < cells.size(); index += stride) {
        session.submit({Build{cells[index], static_cast<RowId>(index / stride % stage->tables->towers.size())}});
        for (int upgrades = 1; upgrades < level; ++upgrades) session.submit({Upgrade{cells[index]}});
    }
    session.events().clear();
    return session;
}

double Bench::best_seconds(int tries, const std::function<void()>& work) {
    double best = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Stopwatch stopwatch;
        work();
        best = std::min(best, stopwatch.seconds());
    }
    return best;
}

void Bench::print(const std::string& name, double value) const {
    const std::string meaning = console.text("bench." + name);
    if (console.json)
        console.print_fields(Json::object({{"name", name}, {"value", value}, {"meaning", meaning}}));
    else
        Console::print(fmt::format("{:<24} {:>10.{}f}  {}", name, value, value >= 100 ? 0 : 2, meaning));
    static_cast<void>(std::fflush(stdout));
}

ExitStatus run_bench(Console& console, const std::vector<std::string>& parts) {
    constexpr std::array<void (*)(const Bench&), bench_part_names.size()> benchmarks{
        bench_sim, bench_modes, bench_runs, bench_report, bench_frames, bench_editor};
    const Bench bench(console);
    for (std::size_t part = 0; part < benchmarks.size(); ++part)
        if (parts.empty() || std::ranges::count(parts, bench_part_names[part]) > 0) benchmarks[part](bench);
    return ExitStatus::done;
}

}  // namespace ww
