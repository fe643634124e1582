#include "tests/support/arenas.hpp"

#include <fmt/format.h>
#include "engine/core/text.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/layout_check.hpp"

namespace ww::testing {
namespace {

using TableTexts = std::map<std::string, std::string>;

const TableTexts& maze_texts() {
    static const TableTexts texts{
        {"rules",
         R"({"gold": 100, "lives": 5, "refund_percent": 75, "health_percent": {"easy": 50, "normal": 100, "hard": 200},
            "wave_pause": 200, "build_phases": true, "call_rate": 1, "finale_returns": false, "endless_waves": 1,
            "endless_percent": 110, "ground": {"hurts": 10, "hastens": 100, "slows": 50}})"},
        {"towers", R"([
            {"id": "wall", "levels": [{"price": 4}]},
            {"id": "gun", "shot": "beam", "range": 60, "levels": [{"price": 20, "reload": 10, "damage": 10},
                {"price": 20, "reload": 2.5, "damage": 10}, {"price": 1, "reload": 1, "damage": 10},
                {"price": 1, "reload": 1, "damage": 20}, {"price": 1, "reload": 1, "damage": 30}]},
            {"id": "bow", "levels": [{"price": 20, "range": 100, "reload": 1000, "damage": 10, "shot": "arrow", "shot_speed": 200}]},
            {"id": "bomb", "hits_air": false, "levels": [{"price": 20, "range": 60, "reload": 1000, "damage": 30, "splash": 20}]},
            {"id": "flak", "hits_ground": false, "levels": [{"price": 20, "range": 60, "reload": 10, "damage": 100}]},
            {"id": "ice", "levels": [{"price": 20, "range": 200, "reload": 1, "damage": 0, "slow": 50, "slow_ticks": 5}]},
            {"id": "coil", "levels": [{"price": 20, "range": 60, "reload": 1000, "damage": 16, "shot": "lightning", "chain": 2,
                "chain_range": 30, "chain_loss": 50}]}])"},
        {"creeps", R"([
            {"id": "walker", "health": 30, "speed": 100, "bounty": 3, "lives": 1},
            {"id": "tank", "health": 1000, "speed": 50, "bounty": 9, "lives": 3, "armor": 4},
            {"id": "fortress", "health": 1000, "speed": 50, "bounty": 9, "lives": 3, "armor": 99},
            {"id": "bird", "health": 30, "speed": 100, "bounty": 3, "lives": 1, "flying": true},
            {"id": "blob", "health": 30, "speed": 100, "bounty": 1, "lives": 1, "splits": {"creep": "walker", "count": 3}},
            {"id": "medic", "health": 500, "speed": 50, "bounty": 1, "lives": 1, "mends": {"health": 4, "range": 40, "every": 20}}])"},
        {"waves",
         R"([{"groups": [{"creep": "walker", "count": 1}], "bonus": 7}, {"groups": [{"creep": "blob", "count": 1}], "boss": true}])"}};
    return texts;
}

const TableTexts& road_texts() {
    static const TableTexts texts{
        {"rules",
         R"({"gold": 1000, "lives": 20, "refund_percent": 60, "health_percent": {"easy": 50, "normal": 100, "hard": 200},
            "armor": "share", "wave_pause": 400, "call_rate": 2, "finale_returns": false, "reports_hits": true,
            "endless_waves": 1, "endless_percent": 110})"},
        {"towers", R"([
            {"id": "archer", "range": 100, "reload": 1000, "shot": "arrow", "shot_speed": 500, "damage": 100, "levels": [
                {"price": 10}, {"price": 20}, {"price": 30, "upgrades": ["viper", "sniper"]},
                {"id": "viper", "price": 40, "targets": 2, "poison": 20, "poison_ticks": 40},
                {"id": "sniper", "price": 50, "crit_chance": 100, "crit_percent": 300}]},
            {"id": "mage", "range": 100, "reload": 1000, "kind": "magic", "damage": 100, "levels": [{"price": 10},
                {"price": 10, "kind": "true"}, {"price": 10, "kind": "physical", "reload": 10, "armor_shred": 30},
                {"price": 10, "stun_chance": 100, "stun_ticks": 30}, {"price": 10, "instakill": 100},
                {"price": 10, "reload": 1, "damage": [1, 3]}]},
            {"id": "cannon", "hits_air": false, "levels": [{"price": 10, "range": 100, "reload": 1000, "damage": 100,
                "shot": "shell", "shot_speed": 150, "splash": 20, "splash_loss": 100}]},
            {"id": "barracks", "range": 60, "levels": [
                {"price": 10, "soldiers": {"count": 1, "health": 100, "damage": 10, "reload": 20, "speed": 200, "respawn": 100, "regen": 5}},
                {"price": 10, "soldiers": {"count": 2, "health": 100, "damage": 10, "reload": 20, "armor": 50, "speed": 200,
                                           "respawn": 100, "heal": 25}}]}])"},
        {"creeps", R"([
            {"id": "walker", "health": 1000, "speed": 100, "bounty": 3, "lives": 1},
            {"id": "runt", "health": 30, "speed": 100, "bounty": 3, "lives": 2},
            {"id": "brute", "health": 5000, "speed": 100, "bounty": 3, "lives": 1, "damage": 50, "reload": 20},
            {"id": "plate", "health": 1000, "speed": 50, "bounty": 3, "lives": 1, "armor": 60},
            {"id": "ward", "health": 1000, "speed": 50, "bounty": 3, "lives": 1, "magic_resist": 75},
            {"id": "bird", "health": 1000, "speed": 100, "bounty": 3, "lives": 1, "flying": true},
            {"id": "troll", "health": 1000, "speed": 50, "bounty": 3, "lives": 1, "heals": 2},
            {"id": "boss", "health": 5000, "speed": 50, "bounty": 3, "lives": 20, "boss": true,
             "summons": {"creep": "runt", "count": 2, "every": 100}, "mends": {"health": 40, "range": 200, "every": 50},
             "silences": {"ticks": 60, "range": 200, "every": 30}}])"},
        {"heroes", R"([
            {"id": "knight", "health": 200, "damage": 50, "reload": 20, "splash": 10, "speed": 200, "respawn": 100,
             "experience": [100, 100000], "health_per_level": 50, "damage_per_level": 10},
            {"id": "ranger", "health": 200, "damage": 50, "reload": 20, "range": 60, "shot": "arrow", "shot_speed": 500, "speed": 200}])"},
        {"spells", R"([
            {"id": "meteor", "cooldown": 600, "count": 3, "scatter": 10, "meteor": {"damage": 100, "kind": "true", "splash": 100}},
            {"id": "militia", "cooldown": 200, "count": 2, "soldiers": {"health": 50, "damage": 1, "reload": 20, "speed": 100, "duration": 100}}])"},
        {"waves",
         R"([{"groups": [{"creep": "runt", "count": 3, "spacing": 10}]}, {"groups": [{"creep": "runt", "count": 1}]}])"}};
    return texts;
}

const Rulebook& own_tables() {
    static const Rulebook rulebook = [] {
        Rulebook loaded;
        for (const Mode mode : {Mode::maze, Mode::road}) {
            Diagnostics diagnostics;
            const auto tables = load_tables(
                mode,
                [&](const std::string& file) -> Result<std::string> {
                    const std::string name = to_utf8(Path(file).stem());
                    return fmt::format(R"({{"version": 1, "{}": {}}})", name,
                                       (mode == Mode::maze ? maze_texts() : road_texts()).at(name));
                },
                diagnostics);
            INFO((tables ? "" : stock().text.describe(diagnostics.first_error())));
            REQUIRE(tables);
            loaded.add(tables);
        }
        return loaded;
    }();
    return rulebook;
}

SharedStage arena(Mode mode, std::string_view rows, std::string_view more) {
    Diagnostics diagnostics;
    const std::string text = fmt::format(R"({{"mode": "{}", {} "grid": ["{}"]}})", name_in(mode_names, mode), more,
                                         join(split(rows), R"(", ")"));
    Map map = read_waveward(text, "arena.json", own_tables(), diagnostics).map;
    INFO((diagnostics.has_errors() ? stock().text.describe(diagnostics.first_error()) : ""));
    REQUIRE_FALSE(diagnostics.has_errors());
    return std::make_shared<const Stage>(std::make_shared<const Map>(std::move(map)), own_tables());
}

}  // namespace

SharedStage maze_of(std::string_view rows, std::string_view more) { return arena(Mode::maze, rows, more); }

SharedStage road_of(std::string_view more) {
    const std::string open = repeated(".", 20) + " ";
    return arena(Mode::road, open + "....O.....O.....O... " + repeated(open, 6), more);
}

Match sandbox_on(const SharedStage& stage, std::string_view commands) {
    Match match(stage, {.sandbox = true});
    give(match, commands);
    return match;
}

SharedStage random_maze(Random& random) {
    Map map = blank_map({4 + random.below(16), 3 + random.below(12)}, "Random", *own_tables()[Mode::maze]);
    Layout& layout = map.layout;
    std::vector<Cell> cells = map.free_cells();
    const auto take = [&] {
        std::swap(cells[random.next() % cells.size()], cells.back());
        const Cell cell = cells.back();
        cells.pop_back();
        return cell;
    };
    for (const Ground end : {Ground::spawn, Ground::goal})
        for (int count = 1 + random.below(2); count > 0; --count) layout.ground[take()] = end;
    for (int count = random.below(3); count > 0; --count)
        layout.wormholes.push_back({take(), take(), 1000 * random.below(2), 2000, 50, 50});
    if (random.below(2) == 0) layout.maelstroms.push_back({take(), 3000, true, 80, 20});
    constexpr std::array kinds{Ground::rock, Ground::rock, Ground::hastens, Ground::slows};
    for (const Cell cell : cells)
        if (random.below(3) == 0) layout.ground[cell] = kinds[random.next() % kinds.size()];
    open_sealed_ways(layout);

    Diagnostics diagnostics;
    map = read_waveward(write_waveward(map, *own_tables()[Mode::maze]), "", own_tables(), diagnostics).map;
    // A wormhole's horizon may have swallowed the only way.
    if (diagnostics.has_errors()) return maze_of("S.. ..G");
    return std::make_shared<const Stage>(std::make_shared<const Map>(std::move(map)), own_tables());
}

const Event& first_of(const Events& events, EventKind kind) {
    const auto found = std::ranges::find(events, kind, &Event::kind);
    REQUIRE(found != events.end());
    return *found;
}

}  // namespace ww::testing
