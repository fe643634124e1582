#include "tests/stress/readers.hpp"
#include "tests/stress/random_match.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {

TEST_CASE("each reader accepts the samples that its fuzzer starts from", "[stress]") {
    for (const Reader& reader : readers()) {
        const std::vector<std::string> samples = reader.samples();
        INFO(reader.name);
        CHECK_FALSE(samples.empty());
        for (const std::string& sample : samples) CHECK(reader.feed(sample));
    }
}

TEST_CASE("what a fuzzer once found is accepted or refused, as its name says", "[stress]") {
    for (const Reader& reader : readers()) {
        for (const Path& file : list_files(Path(WAVEWARD_SOURCE_FOLDER) / "tests/stress/findings" / reader.name)) {
            INFO(file);
            CHECK(reader.feed(read_file(file, text_size_limit).value()) == (file.extension() == ".accepted"));
        }
    }
}

TEST_CASE("random matches of every mode verify from their replays, and repeat by their seeds", "[stress]") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) CHECK(play_random_match(seed) == play_random_match(seed));
}

}  // namespace ww::testing
