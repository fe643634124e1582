// `waveward_soak FIRST COUNT` plays the random matches of those seeds, and prints a line for each.

#include <fmt/format.h>
#include <sys/resource.h>

#include "engine/core/text.hpp"
#include "tests/stress/random_match.hpp"
#include "tests/stress/stressed_game.hpp"

namespace ww::testing {
namespace {

void soak(std::int64_t first, std::int64_t count) {
    for (std::int64_t seed = first; seed < first + count; ++seed) {
        const std::string line = play_random_match(static_cast<std::uint64_t>(seed));
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        fmt::print("{} {}, peak {} MB\n", seed, line, usage.ru_maxrss / 1024);
        expect(std::fflush(stdout) == 0, "the output can be written");
    }
}

}  // namespace
}  // namespace ww::testing

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): an exception is a finding.
    ww::testing::expect(count == 3, "there are two arguments, FIRST and COUNT");
    ww::testing::soak(ww::parse_integer(arguments[1]).value(), ww::parse_integer(arguments[2]).value());
}
