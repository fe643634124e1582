#include "tests/support/fixtures.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include "engine/core/text.hpp"
#include "game/map/formats/creeptd.hpp"
#include "game/map/map_library.hpp"
#include "game/run/command_run.hpp"
#include "game/sim/step.hpp"
#include "platform/folders.hpp"

namespace ww::testing {

Scratch::Scratch()
    : folder(std::filesystem::temp_directory_path() / ("waveward-" + to_hex(RunLog::begin(Category::casual).id))) {
    std::filesystem::create_directories(folder);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

Path Scratch::write(const std::string& name, std::string_view bytes) const {
    REQUIRE(write_file(folder / path_from_utf8(name), bytes, opaque_format, Overwrite::always));
    return folder / path_from_utf8(name);
}

Installation installation_at(const Path& user_folder) {
    Diagnostics diagnostics;
    Installation game(data_folder(), user_folder, diagnostics);
    REQUIRE(diagnostics.all().empty());
    return game;
}

const Installation& stock() {
    static const Installation game = installation_at("/dev/null/nobody");
    return game;
}

const std::vector<SharedStage>& built_in_stages(Mode mode) {
    static const auto stages = [] {
        MapLoader loader(stock().tables);
        std::map<Mode, std::vector<SharedStage>> all;
        for (const LoadedMap& loaded : load_map_folder(stock().built_in_maps, loader)) {
            REQUIRE(loaded.diagnostics.all().empty());
            all[loaded.map->mode].push_back(std::make_shared<const Stage>(loaded.map, stock().tables));
        }
        return all;
    }();
    return stages.at(mode);
}

SharedStage built_in(std::string_view name) {
    for (const Mode mode : {Mode::classic, Mode::maze, Mode::road})
        for (const SharedStage& stage : built_in_stages(mode))
            if (stage->map->name == name) return stage;
    FAIL("no built-in map is called " << name);
    return nullptr;
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

std::string straight_road() {
    std::string text;
    for (int x = 0; x < 16; ++x) text += fmt::format("{},0\n", x);
    return text;
}

std::shared_ptr<const Map> map_of(const std::string& text, const MapOptions& options) {
    Diagnostics diagnostics;
    Map map = read_creeptd(text, "test.map", diagnostics).map;
    INFO(text);
    REQUIRE_FALSE(diagnostics.has_errors());
    map.name = "Test";
    map.options = options;
    return std::make_shared<const Map>(std::move(map));
}

SharedStage stage_of(const std::string& text, const MapOptions& options) {
    return std::make_shared<const Stage>(map_of(text, options), stock().tables);
}

MapOptions with_waves(std::initializer_list<std::pair<std::string_view, std::int32_t>> creeps_and_counts) {
    MapOptions options;
    for (const auto& [creep, count] : creeps_and_counts)
        options.waves.push_back(
            {.groups = {{classic_tables()->find_creep(creep).value(), count, 10, 0}}, .bonus = 100, .call_gold = 1000});
    return options;
}

void give(Match& match, std::string_view commands) {
    Events events;
    for (const std::string_view text : split(commands, ";")) {
        INFO(text);
        REQUIRE(refusal_of(match, text).empty());
        ww::apply(match, parse_command(text, match.tables()).value(), events);
    }
}

void give(Session& session, std::string_view commands) {
    session.begin_action();
    for (const std::string_view text : split(commands, ";")) {
        INFO(text);
        REQUIRE_FALSE(session.submit(parse_command(text, session.match().tables()).value()));
    }
}

std::string refusal_of(const Match& match, std::string_view command) {
    return check(match, parse_command(command, match.tables()).value()).value_or(Refusal{}).key;
}

Events run_for(Match& match, Ticks ticks) {
    Events events;
    for (Ticks tick = 0; tick < ticks; ++tick) step(match, events);
    return events;
}

Events run_until_quiet(Match& match) {
    Events events;
    while (!match.boards.front().is_quiet() && !match.is_over()) step(match, events);
    return events;
}

std::vector<Creep> creeps_of(const Match& match) {
    std::vector<Creep> creeps;
    match.boards.front().creeps.for_each([&](const Creep& creep, PlaceId /*place*/) { creeps.push_back(creep); });
    std::ranges::sort(creeps, {}, &Creep::id);
    return creeps;
}

std::size_t count_of(const Events& events, EventKind kind) {
    return static_cast<std::size_t>(std::ranges::count(events, kind, &Event::kind));
}

Session bot_game(const SharedStage& stage, const MatchOptions& options, const BotStyle& style) {
    Session session(stage, options, Category::casual);
    session.start_bot(style);
    CommandRun{}.play(session);
    return session;
}

std::string random_map_text(Random& random) {
    const Cell size{16 + 16 * random.below(2), 16 + 16 * random.below(2)};
    const int count = 4 + random.below(40);
    std::string text = fmt::format("# a random map\n@Size {}X{}\nold.jpg\n", size.x, size.y);
    Cell cell{random.below(size.x), random.below(size.y)};
    for (int index = 0; index < count; ++index) {
        const int stride = random.below(8) == 0 ? 6 : 1;
        cell = {std::clamp(cell.x + random.below(2 * stride + 1) - stride, 0, size.x - 1),
                std::clamp(cell.y + random.below(2 * stride + 1) - stride, 0, size.y - 1)};
        const bool last = index + 1 == count;
        const bool ends = index > 0 && !last && random.below(12) == 0;
        text += fmt::format("{}{} ,{}{} l{}", index > 0 && random.below(5) == 0 ? "\t" : "", cell.x, cell.y,
                            !ends && !last && random.below(8) == 0 ? " START" : "", index);
        // Jumps only go forward, so there is no loop.
        if (!ends && !last && random.below(4) == 0)
            for (int way = 0, ways = 1 + random.below(3); way < ways; ++way)
                text += fmt::format("{}L{}", way == 0 ? " goto " : " , ", index + 1 + random.below(count - index - 1));
        text +=
            fmt::format("{}{}\n", ends ? " end" : "", random.below(4) == 0 ? fmt::format(" # note {}.", index) : "");
        if (random.below(5) == 0) text += fmt::format("{};{}\n", random.below(size.x + 1), random.below(size.y));
    }
    return text;
}

void for_many_seeds(int count, const std::function<void(Random&)>& property) {
    const auto generator = rc::gen::container<std::vector<std::uint64_t>>(static_cast<std::size_t>(count),
                                                                          rc::gen::arbitrary<std::uint64_t>());
    for (const std::uint64_t seed :
         generator(rc::Random(rc::detail::configuration().testParams.seed), rc::kNominalSize).value()) {
        INFO("seed " << seed);
        Random random{seed};
        property(random);
    }
}

}  // namespace ww::testing
