#include "game/sim/versus.hpp"

#include <algorithm>
#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

constexpr BoardId pair_size = 2;

/// The living boards that pass `suits`, clockwise from the one after `from`, and that one last.
template <class Suits>
std::vector<BoardId> living_after(const Match& match, BoardId from, Suits suits) {
    std::vector<BoardId> found;
    for (BoardId steps = 1; steps <= match.options.players; ++steps)
        if (const auto id = static_cast<BoardId>((from + steps) % match.options.players);
            match.boards[id].lives > 0 && suits(id))
            found.push_back(id);
    return found;
}

BoardId any_of(const Turn& turn, const std::vector<BoardId>& boards) {
    return boards[static_cast<std::size_t>(turn.roll(static_cast<std::int32_t>(boards.size())))];
}

void send_first(const Turn& turn) {
    Board& board = turn.board;
    const VersusRules& versus = *turn.tables.versus;
    if (board.next_send_at > turn.match.tick) return;
    const auto affordable =
        std::ranges::find_if(board.sending, [&](RowId kind) { return versus.sends[kind].price <= board.gold; });
    board.sending.erase(board.sending.begin(), affordable);
    std::vector<BoardId> receivers =
        board.sending.empty() ? std::vector<BoardId>{} : receivers_of(turn.match, board.id);
    if (receivers.empty()) return;

    const RowId kind = board.sending.front();
    board.sending.erase(board.sending.begin());
    board.gold -= versus.sends[kind].price;
    add_to_total(board.income, versus.sends[kind].income);
    board.next_send_at = turn.match.tick + versus.send_every;
    if (turn.match.options.variant == Variant::random) receivers = {any_of(turn, receivers)};
    for (const BoardId receiver : receivers)
        turn.match.boards[receiver].spawners.push_back({.next_at = turn.match.tick,
                                                        .left = 1,
                                                        .health = turn.tables.creeps[kind].health,
                                                        .kind = kind,
                                                        .sender = board.id});
    turn.report({.kind = EventKind::send, .subject = kind, .amount = versus.sends[kind].price});
}

void hand_on(const Turn& turn, Spawner spawner) {
    const Variant variant = turn.match.options.variant;
    const std::vector<BoardId> boards = living_after(turn.match, turn.board.id, [&](BoardId id) {
        return variant == Variant::all ? id == turn.board.id : are_opponents(turn.match, id, spawner.sender);
    });
    if (boards.empty()) return;
    // With the next tick, so that it does not matter whether that board has had this one. A board is put out between
    // two.
    spawner.next_at = turn.match.tick + (turn.board.out_at == 0 ? 1 : 0);
    turn.match.boards[variant == Variant::random ? any_of(turn, boards) : boards.front()].spawners.push_back(spawner);
}

/// Its creeps walk on elsewhere, as if they had got through.
void put_out(const Turn& turn) {
    Board& board = turn.board;
    board.out_at = turn.match.tick;
    board.sending.clear();
    board.shots.clear();
    for (const Spawner& spawner : std::exchange(board.spawners, {})) hand_on(turn, spawner);
    std::exchange(board.creeps, Crowd(turn.stage.place_count())).for_each([&](const Creep& creep, PlaceId /*place*/) {
        pass_on(turn, creep);
    });
    turn.report({.kind = EventKind::eliminated});
}

}  // namespace

bool are_opponents(const Match& match, BoardId a, BoardId b) {
    return match.options.variant == Variant::teams ? a / pair_size != b / pair_size : a != b;
}

std::vector<BoardId> receivers_of(const Match& match, BoardId sender) {
    const Variant variant = match.options.variant;
    const BoardId from = variant == Variant::teams ? board_limit - 1 : sender;
    std::vector<BoardId> boards =
        living_after(match, from, [&](BoardId id) { return are_opponents(match, id, sender); });
    if (boards.size() > 1 && (variant == Variant::next || variant == Variant::teams)) boards.resize(1);
    return boards;
}

Ticks ticks_until_income(const Match& match) {
    const Waves& waves = match.boards.front().waves;
    const Ticks every = match.tables().versus->income_every;
    return every - (waves.begun ? (match.tick - waves.begun_at) % every : 0);
}

void start_versus(const Turn& turn) {
    for (Board& board : turn.match.boards) {
        board.waves.begun = true;
        board.waves.begun_at = turn.match.tick;
    }
}

void queue_sends(const Turn& turn, RowId kind, std::int32_t count) {
    turn.board.sending.insert(turn.board.sending.end(), static_cast<std::size_t>(count), kind);
    send_first(turn);
}

void pass_on(const Turn& turn, const Creep& creep) {
    hand_on(turn, {.left = 1,
                   .health = creep.full_health,
                   .kind = creep.kind,
                   .sender = creep.sender,
                   .wounds = creep.full_health - creep.health});
}

void settle_versus(Match& match, Events& events) {
    if (!match.boards.front().waves.begun) return;
    const bool pay_day = ticks_until_income(match) == match.tables().versus->income_every;
    bool any_put_out = false;
    for (Board& board : match.boards) {
        const Turn turn{match, board, events};
        if (board.lives == 0 && board.out_at == 0) {
            put_out(turn);
            any_put_out = true;
        }
        if (board.lives > 0 && pay_day) {
            earn(turn, board.income);
            turn.report({.kind = EventKind::income, .amount = board.income});
        }
        if (!board.sending.empty()) send_first(turn);
    }
    if (!any_put_out) return;
    const std::vector<BoardId> living = living_after(match, 0, [](BoardId /*id*/) { return true; });
    if (!living.empty() && !receivers_of(match, living.front()).empty()) return;
    const bool won = !living.empty() && !are_opponents(match, living.front(), 0);
    end_match({match, match.boards.front(), events}, won ? Outcome::victory : Outcome::defeat);
}

}  // namespace ww
