// libFuzzer's entry points. WAVEWARD_READER names the reader, and its samples go into the last argument's folder.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "engine/core/random.hpp"
#include "engine/io/output_file.hpp"
#include "tests/stress/readers.hpp"
#include "tests/stress/stressed_game.hpp"

namespace ww::testing {
namespace {

const Reader& chosen_reader() {
    const char* name = std::getenv("WAVEWARD_READER");  // NOLINT(concurrency-mt-unsafe): there is one thread.
    const auto found = std::ranges::find(readers(), std::string_view(name == nullptr ? "" : name), &Reader::name);
    expect(found != readers().end(), "WAVEWARD_READER names a reader");
    return *found;
}

/// Text formats fail at the ends of their ranges, which byte flips seldom reach.
std::string with_an_extreme_number(std::string text, Random& random) {
    constexpr std::array extremes{"0",
                                  "1",
                                  "-1",
                                  "2",
                                  "0.001",
                                  "100",
                                  "255",
                                  "256",
                                  "1000",
                                  "1024",
                                  "10000",
                                  "65535",
                                  "100000",
                                  "1000000",
                                  "10000000",
                                  "100000000",
                                  "1000000000",
                                  "2147483647",
                                  "-2147483648",
                                  "4294967295",
                                  "1000000000000",
                                  "1000000000000000",
                                  "9223372036854775807",
                                  "1e300"};
    const std::size_t start = text.find_first_of("0123456789", random.next() % (text.size() + 1));
    if (start != std::string::npos)
        text.replace(start, text.find_first_not_of("0123456789.", start) - start,
                     extremes[random.next() % extremes.size()]);
    return text;
}

}  // namespace
}  // namespace ww::testing

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): these are libFuzzer's.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const ww::Path corpus = (*arguments)[*count - 1];
    if (!is_directory(corpus)) return 0;
    int number = 0;
    for (const std::string& sample : ww::testing::chosen_reader().samples())
        ww::testing::expect(ww::write_file(corpus / ("sample-" + std::to_string(++number)), sample, ww::opaque_format,
                                           ww::Overwrite::always)
                                .has_value(),
                            "the corpus can be written");
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    ww::Random random{seed};
    if (random.below(2) == 0) return LLVMFuzzerMutate(data, size, most);
    return ww::testing::with_an_extreme_number({data, size}, random).copy(data, most);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const ww::testing::Reader& reader = ww::testing::chosen_reader();
    reader.feed({data, size});
    return 0;
}
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
