#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "game/cli/console.hpp"
#include "game/run/session.hpp"

namespace ww {

constexpr std::array<std::string_view, 6> bench_part_names{"sim", "modes", "runs", "report", "frames", "editor"};

/// What the benchmarks share. Each figure that has a target is a ratio of two things measured side by side.
class Bench {
public:
    explicit Bench(Console& target) : console(target) {}

    Console& console;

    SharedStage stage_of(const std::string& map_name) const;
    /// A sandbox with a tower of `level` on every `stride`-th free cell.
    static Session crowded_sandbox(const SharedStage& stage, std::size_t stride, int level, Playthrough::Keep keep);

    /// The least that `work` took in several tries, which is the one least disturbed by other programs.
    static double best_seconds(int tries, const std::function<void()>& work);

    /// `name` is followed by the catalogue line `bench.NAME`.
    void print(const std::string& name, double value) const;
};

/// Seconds a tick under Classic's usual load, which Road is measured against.
double usual_tick_seconds(const Bench& bench);

void bench_sim(const Bench& bench);
void bench_modes(const Bench& bench);
void bench_runs(const Bench& bench);
void bench_report(const Bench& bench);
void bench_frames(const Bench& bench);
void bench_editor(const Bench& bench);

}  // namespace ww
