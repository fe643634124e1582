#include "engine/io/output_file.hpp"

#include "engine/io/file_lock.hpp"
#include "engine/io/json_version.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

namespace fs = std::filesystem;

constexpr FileFormat sample_format{probe_json_version, 2, mebibyte};

}  // namespace

TEST_CASE("a write follows symbolic links and keeps the target's permissions", "[engine]") {
    const Scratch scratch;
    const Path target = scratch.write("real/target.json", "{}");
    fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_exec);
    const fs::perms permissions = fs::status(target).permissions();
    fs::create_symlink("real/target.json", scratch.folder / "first");
    fs::create_symlink(scratch.folder / "first", scratch.folder / "second");

    REQUIRE(write_file(scratch.folder / "second", "{ }", sample_format, Overwrite::same_format));
    CHECK(read_file(target, mebibyte).value() == "{ }");
    CHECK(fs::status(target).permissions() == permissions);
    CHECK((fs::is_symlink(scratch.folder / "first") && fs::is_symlink(scratch.folder / "second")));
}

TEST_CASE("a dangling link gets its target, and a link cycle is an error", "[engine]") {
    const Scratch scratch;
    fs::create_symlink("missing.json", scratch.folder / "dangling");
    REQUIRE(write_file(scratch.folder / "dangling", "{}", sample_format, Overwrite::never));
    CHECK(read_file(scratch.folder / "missing.json", mebibyte).value() == "{}");
    fs::create_symlink("cycle", scratch.folder / "cycle");
    CHECK(write_file(scratch.folder / "cycle", "{}", sample_format, Overwrite::always).error().key ==
          "file.cannot_write");
}

TEST_CASE("only an empty file, or the same format in no newer version, is replaced unasked", "[engine]") {
    const auto [existing, expected_error] =
        GENERATE(table<std::string, std::string>({{"", ""},
                                                  {R"({"version": 1})", ""},
                                                  {R"({"a": {"version": 9}, "version": 2.0})", ""},
                                                  {R"({"a": [1], "version": 3})", "output.newer_version"},
                                                  {"[1]", "output.other_kind"},
                                                  {"my notes", "output.other_kind"}}));
    const Scratch scratch;
    const Path file = scratch.write("file.json", existing);
    CHECK(write_file(file, "{}", sample_format, Overwrite::never).error().key == "output.exists");
    const Result<> written = write_file(file, "{}", sample_format, Overwrite::same_format);
    CHECK((written ? "" : written.error().key) == expected_error);
    CHECK(read_file(file, mebibyte).value() == (written ? "{}" : existing));
    CHECK(write_file(file, "{}", sample_format, Overwrite::always));
}

TEST_CASE("content that its reader would refuse is not written", "[engine]") {
    const Scratch scratch;
    const Path file = scratch.folder / "file.json";
    CHECK(write_file(file, "{}" + std::string(mebibyte, ' '), sample_format, Overwrite::always).error().key ==
          "output.too_large");
    CHECK(write_file(file, "not JSON", sample_format, Overwrite::always).error().key == "output.unreadable");
    CHECK(write_file(file, R"({"version": 3})", sample_format, Overwrite::always).error().key == "output.unreadable");
    CHECK_FALSE(file_exists(file));
}

TEST_CASE("a lock has one holder at a time", "[engine]") {
    const Scratch scratch;
    const Path lock_file = scratch.folder / "new" / ".lock";
    std::optional<FileLock> lock = FileLock::acquire(lock_file);
    CHECK(lock);
    CHECK_FALSE(FileLock::acquire(lock_file, std::chrono::milliseconds(3)));
    lock.reset();
    CHECK(FileLock::acquire(lock_file));
}

}  // namespace ww::testing
