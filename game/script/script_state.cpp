#include "game/script/script_state.hpp"

#include <ranges>
#include <set>
#include "engine/core/text.hpp"
#include "game/run/event_fields.hpp"
#include "game/run/summary.hpp"
#include "game/script/board_lists.hpp"
#include "game/script/script_units.hpp"
#include "game/sim/versus.hpp"
#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

struct Reading : StateSource {
    const Match& match = session.match();
    const Board& board = session.board();

    const WaveRow* next_wave() const {
        return has_next_wave(match, board) ? &wave_row(*match.stage, board.waves.number() + 1) : nullptr;
    }
    std::span<const WaveGroup> next_groups() const {
        return next_wave() != nullptr ? next_wave()->groups : std::span<const WaveGroup>{};
    }
};

using Value = std::optional<Json>;

Value phase(const Reading& now) {
    if (now.match.outcome != Outcome::undecided) return name_in(outcome_names, now.match.outcome);
    if (!now.road_names) return now.board.is_quiet() ? "build" : "wave";
    if (now.seen.stopped) return "idle";
    return now.board.waves.begun ? "battle" : "ready";
}

Value incoming(const Reading& now) {
    Json roads = Json::list();
    for (std::uint32_t road = 0; road < now.match.stage->entrance_count(); ++road) {
        const auto takes_it = [&](const WaveGroup& group) {
            return group.road == 0 || static_cast<std::uint32_t>(group.road) == road + 1;
        };
        if (std::ranges::any_of(now.next_groups(), takes_it))
            roads.push(placed_at(now.match.stage->entrance(road), {{"path", road + 1}}));
    }
    return roads;
}

Value next_kinds(const Reading& now) {
    std::set<RowId> kinds;
    for (const WaveGroup& group : now.next_groups()) kinds.insert(group.creep);
    return list_by(kinds, [&](RowId kind) { return now.match.tables().creeps[kind].id; });
}

Value advice(const Reading& now) {
    const auto move = now.seen.advising ? now.session.advice() : std::nullopt;
    return move ? Value(write_command(*move, now.match.tables())) : std::nullopt;
}

Value players(const Reading& now) {
    return list_by(now.match.boards, [&](const Board& board) {
        return Json::object({{"lives", board.lives},
                             {"income", board.income},
                             {"creeps", board.creeps.alive},
                             {"opponent", now.match.options.is_versus() && are_opponents(now.match, 0, board.id)}});
    });
}

const std::map<std::string_view, Value (*)(const Reading&)>& state_fields() {
    using Now = const Reading&;
    static const std::map<std::string_view, Value (*)(Now)> fields{
        {"phase", phase},
        {"incoming", incoming},
        {"next_kinds", next_kinds},
        {"advice", advice},
        {"players", players},
        {"tick", [](Now now) -> Value { return now.match.tick; }},
        {"wave", [](Now now) -> Value { return now.board.waves.number(); }},
        {"waves", [](Now now) -> Value { return now.match.stage->wave_count(); }},
        {"lives", [](Now now) -> Value { return now.board.lives; }},
        {"gold", [](Now now) -> Value { return now.board.gold; }},
        {"score", [](Now now) -> Value { return now.board.score; }},
        {"kills", [](Now now) -> Value { return now.board.kills; }},
        {"leaks", [](Now now) -> Value { return now.board.leaks; }},
        {"income", [](Now now) -> Value { return now.board.income; }},
        {"income_in",
         [](Now now) -> Value {
             return as_seconds(now.match.options.is_versus() ? ticks_until_income(now.match) : 0);
         }},
        {"build_left", [](Now now) -> Value { return as_seconds(now.board.waves.clock_left); }},
        {"next_in", [](Now now) -> Value { return as_seconds(now.board.waves.clock_left); }},
        {"can_call", [](Now now) -> Value { return !now.session.check({CallWave{}}); }},
        {"call_bonus",
         [](Now now) -> Value { return now.next_wave() != nullptr ? gold_for_calling(now.match, now.board) : 0; }},
        {"next_text",
         [](Now now) -> Value {
             return now.next_wave() != nullptr ? now.english.line_or(now.next_wave()->text, now.next_wave()->text) : "";
         }},
        {"stars",
         [](Now now) -> Value {
             return now.match.was_won() ? stars_for(now.board.lives, now.match.starting_lives()) : 0;
         }},
        {"speed", [](Now now) -> Value { return as_share(now.session.speed()); }},
        {"error", [](Now now) -> Value { return now.seen.error.empty() ? std::nullopt : Value(now.seen.error); }},
        {"path", [](Now now) -> Value { return list_path(now.match); }},
        {"creeps", [](Now now) -> Value { return list_creeps(now.match, now.seen); }},
        {"towers", [](Now now) -> Value { return list_towers(now.match); }},
        {"shots", [](Now now) -> Value { return list_shots(now.match, false); }},
        {"meteors", [](Now now) -> Value { return list_shots(now.match, true); }},
        {"soldiers", [](Now now) -> Value { return list_soldiers(now.match); }},
        {"spells", [](Now now) -> Value { return list_spells(now.match); }},
        {"hero", [](Now now) -> Value {
             return now.board.hero() != nullptr ? Value(describe_defender(now.match, *now.board.hero())) : std::nullopt;
         }}};
    return fields;
}

void use_road_names(const Event& event, const std::vector<Cell>& spots, Json& json) {
    constexpr std::array<std::ptrdiff_t, source_names.size()> other_sources{0, -4, -2, -3};
    if (event.kind == EventKind::wave_start) json.set("event", "wave");
    if (event.kind == EventKind::bolt)
        json.set("points", Json::list_of(std::array{placed_at(event.at), placed_at(event.target)}));
    if (event.kind == EventKind::hit)
        json.set("by", event.source == Source::tower ? spot_index(spots, cell_at(event.target))
                                                     : other_sources[static_cast<std::size_t>(event.source)]);
}

}  // namespace

std::optional<Json> state_field(const StateSource& source, std::string_view field) {
    const auto known = state_fields().find(field);
    return known == state_fields().end() ? std::nullopt : known->second({source});
}

Json list_state_fields() { return Json::list_of(std::views::keys(state_fields())); }

Json events_for_scripts(const Happenings& happenings, const Match& match, bool road_names) {
    const std::vector<Cell> spots = road_names ? match.stage->map->layout.cells_of(Ground::spot) : std::vector<Cell>{};
    Json list = Json::list_of(happenings.refusals);
    for (const Event& event : happenings.events) {
        Json json = describe(event, match.tables());
        if (road_names) use_road_names(event, spots, json);
        list.push(json);
    }
    return list;
}

}  // namespace ww
