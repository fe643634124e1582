#include <rapidcheck.h>
#include <sys/resource.h>

#include <csignal>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/json_writer.hpp"
#include "engine/io/zip.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

Diagnostic first_json_fault(const std::string& text, const std::function<void(const JsonNode&)>& read = {}) {
    Diagnostics diagnostics;
    if (const auto root = JsonNode::parse(text, "file.json", diagnostics)) read(*root);
    REQUIRE(diagnostics.has_errors());
    return diagnostics.all().front();
}

}  // namespace

TEST_CASE("a write that runs out of disk leaves the old file whole, and no litter", "[engine]") {
    const Scratch scratch;
    const Path file = scratch.write("kept.txt", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const Result<> written = write_file(file, repeated("new", 1000), opaque_format, Overwrite::always);
    setrlimit(RLIMIT_FSIZE, &usual);
    static_cast<void>(std::signal(SIGXFSZ, handler));

    REQUIRE_FALSE(written);
    CHECK(written.error().key == "file.cannot_write");
    CHECK(read_file(file, 100).value() == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.folder), {}) == 1);
}

TEST_CASE("a file over its limit is refused, even one with no size", "[engine]") {
    CHECK(read_file("/dev/zero", mebibyte).error().key == "file.too_large");
    CHECK(read_file("/no/such/file", mebibyte).error().key == "file.cannot_read");
}

TEST_CASE("anyone's text makes a harmless file name", "[engine]") {
    CHECK(safe_file_name("../My Map: 100%?") == "mymap100");
    CHECK(safe_file_name("Größe") == "größe");
    CHECK(safe_file_name("...") == "map");
}

TEST_CASE("a ZIP gives back the bytes that went in", "[engine]") {
    CHECK(rc::check([](const std::string& first, const std::string& second) {
        const auto archive = open_zip(make_zip({{"größe.map", first}, {"folder/B.JPG", second}}).value());
        RC_ASSERT((*archive)->read("größe.map", mebibyte).value() == first);
        RC_ASSERT((*archive)->read((*archive)->find("FOLDER/b.jpg").value(), mebibyte).value() == second);
    }));
}

TEST_CASE("a ZIP's limits are counted as it is read", "[engine]") {
    std::vector<NamedBytes> files;
    for (std::size_t index = 0; index <= zip_entry_limit; ++index) files.push_back({std::to_string(index), ""});
    CHECK(make_zip(files).error().key == "zip.too_many_entries");

    std::string boasting = make_zip({{"a", "small"}}).value();
    constexpr std::size_t top_byte_of_size = 27;
    boasting[boasting.rfind("PK\x01\x02") + top_byte_of_size] = 0x11;
    CHECK(open_zip(boasting).error().key == "zip.too_large");

    const auto archive = open_zip(make_zip({{"zeros", std::string(8 * mebibyte, '\0')}}).value());
    CHECK((*archive)->read("zeros", mebibyte).error().key == "file.too_large");
    int whole_reads = 0;
    while ((*archive)->read("zeros", zip_size_limit)) ++whole_reads;
    CHECK(whole_reads == 31);
}

TEST_CASE("JSON faults say where they are", "[engine]") {
    CHECK(first_json_fault("{\n\"a\": 1,\n\"b\": }").where.line == 3);
    CHECK(first_json_fault(R"({"a": 1, "a": 2})").message.key == "json.repeated_field");
    CHECK(first_json_fault(repeated("[", 100'000)).message.key == "json.too_deep");
    CHECK(first_json_fault(R"({"a": [{"b": 7}]})", [](const JsonNode& root) {
              root["a"].items().front()["b"].integer(0, 5);
          }).where.path == "a[0].b");
    CHECK(first_json_fault(R"({"glod": 1})", [](const JsonNode& root) { root.allow_only({"gold"}); }).where.path ==
          "glod");
    CHECK(first_json_fault(R"({"version": 2})", [](const JsonNode& root) { root.has_version(1); }).message.key ==
          "json.newer_version");
}

TEST_CASE("arguments go into a catalogue line as they are", "[engine]") {
    Catalogue text;
    Diagnostics diagnostics;
    text.load(R"({"greet": "{1}, {0}!"})", "test.json", diagnostics);
    CHECK(text("greet", "{1} %s", 7) == "7, {1} %s!");
    CHECK(text("absent") == "absent");
}

TEST_CASE("stray bytes and control codes never reach a terminal", "[engine]") {
    CHECK(printable("a\x1b[2J\xF6z") == "a [2J\xEF\xBF\xBDz");
}

TEST_CASE("a file name made of a user's text is valid on every system", "[engine]") {
    for (const std::string name : {"con", "NUL", "com1"}) CHECK(safe_file_name(name) != lower_case(name));
    for (const char32_t code_point : {0x1BU, 0x9BU, 0x202EU, 0x2066U})
        CHECK(safe_file_name("a" + encode_utf8(code_point) + "b").find(encode_utf8(code_point)) == std::string::npos);
    CHECK(is_valid_utf8(safe_file_name("H\xF6hle")));
}

}  // namespace ww::testing
