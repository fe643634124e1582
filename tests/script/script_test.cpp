#include "game/script/script.hpp"
#include "engine/core/text.hpp"
#include "game/run/command_run.hpp"
#include "game/run/verify.hpp"
#include "game/sim/match_hash.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

struct Scripted {
    Session session;
    std::vector<std::string> printed;
    std::vector<Diagnostic> faults;
    std::shared_ptr<Script> script =
        std::make_shared<Script>(stock(), session.match().options.seed,
                                 Script::Listener{[this](const std::string& line) { printed.push_back(line); },
                                                  [this](const Diagnostic& fault) { faults.push_back(fault); }});

    explicit Scripted(std::string_view source, const SharedStage& stage = stage_of(straight_road()),
                      const MatchOptions& options = {})
        : session(stage, options, Category::casual) {
        script->run(session, source, "test.lua");
    }

    Scripted& play(std::optional<Ticks> ticks = {}) {
        CommandRun{.ticks = ticks}.play(session);
        return *this;
    }
    std::string output() const {
        return join(printed, "|") + (faults.empty() ? "" : stock().text.describe(faults.front()));
    }
};

std::string example_script(const std::string& name) {
    return read_file(Path(WAVEWARD_SOURCE_FOLDER) / "scripts" / name, mebibyte).value();
}

}  // namespace

TEST_CASE("a script builds, upgrades, aims and sells, and is told why not", "[script]") {
    const Scripted run(R"(print(Td.build(3, 1, "basic"), TdState.gold)
        print(td_build(3.0, 1, "basic") == false, TdState.error ~= nil)
        Td.target(3, 1, "first") Td.target(3, 1, "next") Td.upgrade(3, 1)
        local tower = TdState.towers[1]
        print(tower.col, tower.row, tower.level, tower.target, TdState.error)
        Td.sell(3, 1) print(#TdState.towers, #TdState.path, TdState.phase, TdLibrary.towers[1].cost))");
    CHECK(run.output() == "true 150|true true|3 1 2 last nil|0 16 build 50");
    CHECK(run.session.log().assisted);
}

TEST_CASE("a script hears of each event once, and of the end", "[script]") {
    Scripted run(R"(Td.sell(9, 9) Td.wave() local polled = 0
        function on_tick() polled = polled + #TdEvents.events end
        local heard = {}
        function on_event(event) heard[#heard + 1] = event.event end
        function on_end() print(table.concat(heard, " "), polled + #TdEvents.events == #heard) end)",
                 stage_of(straight_road(), [] {
                     MapOptions options = with_waves({{"mite", 1}});
                     options.lives = 1;
                     return options;
                 }()));
    CHECK_THAT(run.play().output(), Catch::StartsWith("refused wave_start leak") && Catch::EndsWith("defeat true"));
}

TEST_CASE("a script plays Road by spots, and starts other levels", "[script]") {
    Scripted run(R"(Td.road_start("outskirts", TdRoadLibrary.mode == "classic" and "warden", 7)
        print(TdRoadLibrary.mode, #TdRoadLibrary.levels, TdRoadState.phase, TdRoadState.hero.kind, #TdRoadState.incoming)
        Td.road_build(2, "barracks") Td.road_build(1, "archer") Td.road_advise(true)
        local spot = TdRoadLibrary.spots[2]
        print(TdRoadState.towers[1].spot, Td.road_rally(2, spot.x, spot.y), Td.road_hero(5.25, 5), type(TdRoadState.advice))
        Td.road_call()
        print(Td.road_cast("reinforce", 5, 5), TdRoadState.spells[2].ready, TdRoadState.phase)
        function on_tick()
          for _, event in ipairs(TdRoadEvents.events) do
            if event.event == "hit" and event.by == 0 then Td.road_stop() print(TdRoadState.phase) return end
          end
        end)");
    CHECK_THAT(run.play().output(),
               Catch::StartsWith("road 8 ready warden 1|1 true true") && Catch::EndsWith("false battle|idle"));
    CHECK(run.session.match().options.seed == 7);
    CHECK_FALSE(run.session.match().is_over());
    CHECK(Scripted("Td.road_start('../classic/meadow')").faults.size() == 1);
}

TEST_CASE("a script plays Versus, and every field of the state can be read in every mode", "[script]") {
    Scripted versus("Td.wave() Td.send('mite') print(TdState.income, #TdState.players, TdState.players[2].opponent)",
                    built_in("Meadow"), {.players = 2});
    CHECK(versus.output() == "205 2 true");
    for (const char* map : {"Meadow", "Commons", "Ashthrone"}) {
        Scripted run(R"(Td.auto(true) local most = 0
            function on_tick(tick)
              if tick % 97 > 0 then return end
              for name in ("path towers shots meteors soldiers spells hero incoming next_kinds next_text call_bonus"):gmatch("%S+") do
                local _ = TdState[name]
              end
              for _, creep in ipairs(TdState.creeps) do assert(creep.hp > 0 and creep.hp <= creep.max_hp) most = most + 1 end
            end
            function on_end() print(most > 0, TdState.phase, TdState.stars > 0) end)",
                     built_in(map));
        CHECK(run.play().output() == "true victory true");
    }
}

TEST_CASE("nothing escapes the limits, and the error names its line", "[script]") {
    const auto [source, key] = GENERATE(table<std::string, std::string>(
        {{"while true do end", "script.too_much_work"},
         {"while true do pcall(function() while true do end end) end", "script.too_much_work"},
         {"xpcall(function() while true do end end, function() while true do end end)", "script.too_much_work"},
         {"while true do print(1) end", "script.too_much_work"},
         {"while true do Td.sell(1, 1) end", "script.too_much_work"},
         {"while true do Td.new_game() end", "script.too_much_work"},
         {"string.rep('', 1 << 60)", "script.too_much_work"},
         {"table.move({}, 1, 1 << 60, 1)", "script.too_much_work"},
         {"local t = {} while true do t[#t + 1] = {1, 2, 3, 4, 5, 6, 7, 8} end", "script.too_much_memory"},
         {"local t = {} while true do t[#t + 1] = ('x'):rep(9999) .. #t end", "script.too_much_memory"},
         {"local s = 'x' while true do s = s .. s end", "script.text_too_long"},
         {"('x'):rep(200):find(('x*'):rep(20) .. 'y')", "script.error"},
         {"setmetatable({}, {__gc = function() while true do end end})", "script.error"},
         {"local function f() return 1 + f() end f()", "script.error"},
         {"io.open('secret')", "script.error"},
         {"os.execute('true')", "script.error"},
         {"load('return 1')", "script.error"},
         {"require 'io'", "script.error"},
         {"debug.sethook()", "script.error"},
         {"coroutine.wrap(print)", "script.error"},
         {"Td.build(1, 1, 'basic 2')", "script.error"},
         {"('a'):rep(300):find('a*aa*aa*aa*aa*b')", "script.error"},
         {"('a'):rep(300):find('[]a]*[%]a]*[^]]*(a*)%1b')", "script.error"},
         {"TdState.gold = 9999", "script.error"},
         {"x = = 1", "script.error"}}));
    CAPTURE(source);
    Scripted run("local before = 1;\n" + source);
    REQUIRE(run.faults.size() == 1);
    CHECK(run.faults.front().message.key == key);
    CHECK(run.faults.front().where.line == 2);
    CHECK(run.play().session.match().outcome == Outcome::defeat);
}

TEST_CASE("everyday patterns are not refused", "[script]") {
    CHECK(
        Scripted(
            R"lua(print(#(" x"):rep(250):match("^%s*(.-)%s*$"), select(2, ("k=v "):rep(500):gsub("(%w+)=(%w+)", "%2=%1")))
        print(("tick=1 event=build board=0 x=3 y=4 " .. ("z"):rep(200)):match("tick=(%d+) event=(%w+) board=(%d+) x=(%d+) y=(%d+)")))lua")
            .output() == "499 500|1 build 0 3 4");
}
TEST_CASE("a binary chunk is refused, and a finaliser cannot be slipped in late", "[script]") {
    CHECK_THAT(Scripted("\x1bLuaT").output(), Catch::Contains("binary"));
    CHECK(Scripted(R"(local meta = {} local t = setmetatable({}, meta) meta.__gc = function() print("finalised") end
        print(getmetatable(t) == meta, string.dump)
        t = nil for index = 1, 200000 do local garbage = { index } end)")
              .output() == "true nil");
}

TEST_CASE("metamethods work as in Lua 5.4, also those added after setmetatable", "[script]") {
    CHECK(Scripted(R"(local meta = {} local t = setmetatable({}, meta)
        meta.__len = function() return 9 end
        meta.__band = function(_, mask) return mask + 1 end
        meta.__pairs = function() return ipairs { "a" } end
        print(#t, t & 2) for key, value in pairs(t) do print(key, value) end)")
              .output() == "9 3|1 a");
    CHECK_THAT(Scripted("table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)").output(),
               Catch::Contains("endless loop"));
}

TEST_CASE("pairs lists the fields of TdState, and an extra argument is an error", "[script]") {
    CHECK(Scripted("for key, value in pairs(TdState) do if key == 'gold' then print(value) end end").output() == "200");
    CHECK_THAT(Scripted("Td.speed(1, 4)").output(), Catch::Contains("argument"));
}

TEST_CASE("next visits 10,000 keys within the instruction limit, also while they are removed", "[script]") {
    CHECK(Scripted(R"(local entries, sum = {}, 0
        for index = 1, 10000 do entries["k" .. index] = index end
        for key, value in next, entries do sum, entries[key] = sum + value, nil end
        print(sum, next(entries)))")
              .output() == "50005000 nil");
}

TEST_CASE("a pattern is charged the steps that it takes", "[script]") {
    CHECK(Scripted(R"lua(print(("1200 build 13 14 ultimate"):match("(%d+)%s+(%a+)%s+(%d+)%s+(%d+)%s+(%w+)")))lua")
              .output() == "1200 build 13 14 ultimate");
    CHECK(Scripted(R"(print(("a"):rep(200):find(("a*"):rep(12) .. "b")))").faults.size() == 1);
}

TEST_CASE("a fault in a callback stops the script and leaves the match alive", "[script]") {
    Scripted run("function on_tick(tick)\n print(tick)\n assert(tick < 1, 'late')\nend");
    CHECK(run.play(50).output() == "0|1test.lua:3: error: late");
    CHECK(run.session.match().tick == 50);
}

TEST_CASE("order, dice and names are the same on every run", "[script]") {
    CHECK(Scripted(R"(local t, seen = {b = 1, a = 2, [2] = 3, [1] = 4, [true] = 5}, {}
        for key in pairs(t) do seen[#seen + 1] = tostring(key) end
        print(table.concat(seen), next(t, "a"), {}, ("%s"):format(print)))")
              .output() == "12abtrue b table function");
    const std::string dice = "math.randomseed() print(math.random(1 << 40))";
    CHECK(Scripted(dice).output() == Scripted(dice).output());
    CHECK(Scripted(dice).output() != Scripted(dice, built_in("Meadow"), {.seed = 1}).output());
    for_many_seeds(30, [](Random& random) {
        const Scripted sorted("local t = {} for i = 1, " + std::to_string(random.below(300)) +
                              R"( do t[i] = {math.random(9), i} end
            local count = #t table.sort(t, function(a, b) return a[1] < b[1] end)
            for i = 2, count do assert(t[i - 1][1] < t[i][1] or t[i - 1][1] == t[i][1] and t[i - 1][2] < t[i][2]) end)");
        REQUIRE(sorted.faults.empty());
    });
}

TEST_CASE("the example scripts win, the same way twice, and their replays verify without them", "[script]") {
    const auto [file, map] = GENERATE(
        table<std::string, std::string>({{"bot.lua", "Meadow"}, {"route.lua", "Outskirts"}, {"check.lua", "Meadow"}}));
    Scripted run(example_script(file), built_in(map));
    INFO(file + ": " + run.play().output());
    CHECK(run.faults.empty());
    CHECK(run.session.match().was_won());
    CHECK(hash_of(Scripted(example_script(file), built_in(map)).play().session.match()) ==
          hash_of(run.session.match()));
    CHECK_FALSE(verify(Replay::of(run.session), Playthrough::Keep::commands_only).mismatch);
}

}  // namespace ww::testing
