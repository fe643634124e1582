#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::shared_ptr<const Tables> tables_with(const std::string& file, std::string_view old_text, std::string_view new_text,
                                          Diagnostics& diagnostics) {
    return load_tables(
        Mode::classic,
        [&](const std::string& name) {
            std::string text = classic_tables()->sources.at(name);
            if (name == file) text.replace(text.find(old_text), old_text.size(), new_text);
            return text;
        },
        diagnostics);
}

}  // namespace

TEST_CASE("the tables hold 6 towers, 16 creeps, and 30 waves that use them all", "[content]") {
    const Tables& tables = *classic_tables();
    CHECK(tables.towers.size() == 6);
    REQUIRE(tables.creeps.size() == 16);
    CHECK(tables.waves.size() == 30);
    for (RowId kind = 0; kind < 16; ++kind) {
        CHECK(tables.creeps[kind].lives == std::array{1, 2, 3, 5}[kind / 4]);
        CHECK(std::ranges::any_of(tables.waves, [&](const WaveRow& wave) {
            return std::ranges::count(wave.groups, kind, &WaveGroup::creep) > 0;
        }));
    }
}

TEST_CASE("a fault in a table names file, row and field", "[content]") {
    const auto [file, old_text, new_text, path] = GENERATE(table<std::string, std::string, std::string, std::string>(
        {{"data/towers.json", R"("reload": 16)", R"("reload": 0)", "towers[1].levels[1].reload"},
         {"data/towers.json", R"("id": "slow")", R"("id": "basic")", "towers[1].id"},
         {"data/creeps.json", R"("heals": 3)", R"("heal": 3)", "creeps[4].heal"},
         {"data/waves.json", R"("mite")", R"("might")", "waves[0].groups[0].creep"}}));
    Diagnostics diagnostics;
    CHECK_FALSE(tables_with(file, old_text, new_text, diagnostics));
    REQUIRE(diagnostics.all().size() == 1);
    CHECK(diagnostics.all().front().where.file == file);
    CHECK(diagnostics.all().front().where.path == path);
}

TEST_CASE("the tables' hash follows their figures, not their layout", "[content]") {
    Diagnostics diagnostics;
    CHECK(tables_with("data/towers.json", R"("price": 50)", "\"price\"  :\r\n50", diagnostics)->hash ==
          classic_tables()->hash);
    CHECK(tables_with("data/towers.json", R"("price": 50)", R"("price": 51)", diagnostics)->hash !=
          classic_tables()->hash);
}

}  // namespace ww::testing
