#include "game/view/unit_art.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

std::string fault_with(Mode mode, const std::string& table, std::string_view rows) {
    Diagnostics diagnostics;
    const auto tables = load_tables(
        mode,
        [&](const std::string& name) -> Result<std::string> {
            if (name != table_folder(mode) + table + ".json") return stock().assets.read(name);
            return R"({"version": 1, ")" + table + R"(": [)" + std::string(rows) + "]}";
        },
        diagnostics);
    REQUIRE_FALSE(tables);
    return diagnostics.first_error().where.path + " " + diagnostics.first_error().message.key;
}

std::set<RowId> creeps_met(Mode mode) {
    const Tables& tables = *stock().tables[mode];
    std::set<RowId> met;
    for (const SharedStage& stage : built_in_stages(mode))
        for (const WaveRow& wave : stage->waves())
            for (const WaveGroup& group : wave.groups) {
                met.insert(group.creep);
                for (const Offspring offspring :
                     {tables.creeps[group.creep].splits, tables.creeps[group.creep].summons})
                    if (offspring.count > 0) met.insert(offspring.creep);
            }
    return met;
}

}  // namespace

TEST_CASE("a reference to nothing is an error at load", "[content]") {
    CHECK(fault_with(Mode::maze, "towers", R"({"id": "a", "levels": [{"price": 1, "upgrades": ["b"]}]})") ==
          "towers[0].levels[0].upgrades[0] json.want_choice");
    CHECK(fault_with(Mode::maze, "towers", R"({"id": "a", "levels": [{"price": 1, "upgrades": []}, {"price": 1}]})") ==
          "towers[0].levels[1] table.unreached_level");
    CHECK(
        fault_with(
            Mode::road, "towers",
            R"({"id": "a", "levels": [{"price": 1, "upgrades": ["a_2", "a_3", "a_4"]}, {"price": 1}, {"price": 1}, {"price": 1}]})") ==
        "towers[0].levels[0].upgrades json.list_too_long");
    const std::string blob =
        R"({"id": "a", "health": 1, "speed": 1, "bounty": 0, "lives": 1, "splits": {"count": 2, "creep": )";
    CHECK(fault_with(Mode::maze, "creeps", blob + R"("b"}})") == "creeps[0].splits.creep json.want_choice");
    CHECK(fault_with(Mode::maze, "creeps", blob + R"("a"}})") == "creeps[0].splits table.endless_split");
    CHECK(fault_with(Mode::maze, "waves", R"({"groups": [{"creep": "mite", "count": 1}]})") ==
          "waves[0].groups[0].creep json.want_choice");
}

TEST_CASE("Maze has 8 lines of 3 levels, and 30 growing waves that use its 12 creeps", "[content]") {
    const Tables& tables = *stock().tables[Mode::maze];
    CHECK(tables.towers.size() == 8);
    for (const TowerRow& row : tables.towers) CHECK(row.levels.size() == 3);
    CHECK(creeps_met(Mode::maze).size() == 12);
    REQUIRE(tables.waves.size() == 30);
    std::array<std::int64_t, 6> health_by_fives{};
    for (std::size_t wave = 0; wave < tables.waves.size(); ++wave)
        for (const WaveGroup& group : tables.waves[wave].groups)
            health_by_fives[wave / 5] +=
                std::int64_t{tables.creeps[group.creep].health} * group.count * tables.waves[wave].health_percent;
    CHECK(std::ranges::is_sorted(health_by_fives));
}

TEST_CASE("every Road family climbs to two specialisations, and the levels use every effect and ability", "[content]") {
    const Tables& tables = *stock().tables[Mode::road];
    std::vector<TowerLevel> levels;
    for (const TowerRow& row : tables.towers) {
        REQUIRE(row.levels.size() == 5);
        CHECK(row.levels[2].upgrades == std::vector<LevelId>{3, 4});
        levels.insert(levels.end(), row.levels.begin(), row.levels.end());
    }
    CHECK(levels.size() == 20);
    for (const auto effect :
         {&Weapon::crit_percent, &Weapon::poison_per_second, &Weapon::slow_percent, &Weapon::chain_jumps,
          &Weapon::smite_percent, &Weapon::shred, &Weapon::stun_percent, &Weapon::splash_millicells})
        CHECK(std::ranges::any_of(levels, [&](const TowerLevel& level) { return level.*effect > 0; }));
    CHECK(std::ranges::any_of(levels, [](const TowerLevel& level) { return level.soldier.heal_per_second > 0; }));

    CHECK(creeps_met(Mode::road).size() == 12 + 3);
    CHECK(std::ranges::count_if(tables.creeps, &CreepRow::boss) == 3);
    const auto some_boss = [&](auto can) {
        return std::ranges::any_of(tables.creeps, [&](const CreepRow& row) { return row.boss && can(row); });
    };
    CHECK(some_boss([](const CreepRow& row) { return row.summons_every > 0; }));
    CHECK(some_boss([](const CreepRow& row) { return row.mends.every > 0; }));
    CHECK(some_boss([](const CreepRow& row) { return row.silences.every > 0; }));
}

TEST_CASE("everything in Maze and Road has its name, art and sound", "[content]") {
    const Tables& tables = *stock().tables[GENERATE(Mode::maze, Mode::road)];
    std::vector<std::string> files;
    std::vector<std::string> lines;
    for (const CreepRow& row : tables.creeps) {
        files.push_back("sprites/" + creep_sprite(row) + ".svg");
        lines.push_back("creep." + row.id);
    }
    for (RowId kind = 0; kind < tables.tower_count(); ++kind) {
        const TowerRow& row = tables.towers[kind];
        lines.push_back("tower." + row.id + ".help");
        for (std::size_t index = 0; index < row.levels.size(); ++index) {
            const TowerLevel& level = row.levels[index];
            files.push_back("sprites/" + tower_sprite(row, index) + ".svg");
            if (level.fires()) files.push_back("sounds/fire_" + level.sound + "_1.ogg");
            if (level.travels()) files.push_back("sprites/effects/shot_" + level.shot_art + ".svg");
            if (level.soldiers > 0)
                files.push_back("sprites/" +
                                defender_sprite(tables, {Source::soldier, static_cast<LevelId>(index), kind}) +
                                "_fight_2.svg");
        }
    }
    for (const SharedStage& stage : built_in_stages(tables.mode)) {
        lines.push_back(stage->map->options.text);
        for (const WaveRow& wave : stage->waves())
            if (!wave.text.empty()) lines.push_back(wave.text);
    }
    std::erase_if(files, [](const std::string& file) { return stock().assets.read(file).has_value(); });
    std::erase_if(lines, [](const std::string& key) { return !stock().text.line_or(key, "").empty(); });
    CAPTURE(files, lines);
    CHECK(files.empty());
    CHECK(lines.empty());
}

}  // namespace ww::testing
