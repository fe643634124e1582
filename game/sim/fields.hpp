#pragma once

#include <string_view>

#include "game/sim/match.hpp"

/// The one list of what a match's state is. Hashing and comparing both walk it. A visitor has two members:
/// `entity(name, id, fields)` calls `fields()`, which calls `field(name, value)` for each of that entity's values.
namespace ww::fields {

/// A name that is hashed while compiling.
struct Name {
    std::string_view text;
    Hash hash = 0xcbf29ce484222325ULL;

    consteval Name(const char* name) : text(name) {  // NOLINT(google-explicit-constructor): call sites pass literals
        for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    }
};

template <class Visitor>
void visit(Visitor& visitor, const Creep& creep, PlaceId place, bool in_maze) {
    // On a route its position follows from place and step.
    visitor.field("x", in_maze ? creep.position.x : 0);
    visitor.field("y", in_maze ? creep.position.y : 0);
    visitor.field("heading", creep.heading);
    visitor.field("sender", creep.sender);
    visitor.field("age", creep.age);
    visitor.field("poison", creep.poison_per_second);
    visitor.field("poisoned_for", creep.poisoned_for);
    visitor.field("stunned_for", creep.stunned_for);
    visitor.field("armor_lost", creep.armor_lost);
    visitor.field("kind", creep.kind);
    visitor.field("wave", creep.wave);
    visitor.field("place", place);
    visitor.field("step", creep.step);
    visitor.field("health", creep.health);
    visitor.field("full_health", creep.full_health);
    visitor.field("speed", creep.steps_per_tick);
    visitor.field("slowed_for", creep.slowed_for);
}

template <class Visitor>
void visit(Visitor& visitor, const Tower& tower) {
    visitor.field("kind", tower.kind);
    visitor.field("level", tower.level);
    visitor.field("x", tower.cell.x);
    visitor.field("y", tower.cell.y);
    visitor.field("aim", tower.aim);
    visitor.field("locked", tower.locked);
    visitor.field("ready_at", tower.ready_at);
    visitor.field("target", tower.target);
    visitor.field("spent", tower.spent);
    visitor.field("kills", tower.kills);
    visitor.field("damage", tower.damage);
    visitor.field("reload_carry", tower.reload_carry);
    visitor.field("silenced_until", tower.silenced_until);
    visitor.field("rally_x", tower.rally.x);
    visitor.field("rally_y", tower.rally.y);
}

template <class Visitor>
void visit(Visitor& visitor, const Shot& shot) {
    visitor.field("kind", shot.attacker.kind);
    visitor.field("level", shot.attacker.level);
    visitor.field("x", shot.position.x);
    visitor.field("y", shot.position.y);
    visitor.field("speed", shot.speed);
    visitor.field("target", shot.target);
    visitor.field("tower", shot.attacker.tower);
    visitor.field("source", shot.attacker.source);
    visitor.field("goal_x", shot.goal.x);
    visitor.field("goal_y", shot.goal.y);
}

template <class Visitor>
void visit(Visitor& visitor, const Defender& defender) {
    visitor.field("source", defender.attacker.source);
    visitor.field("kind", defender.attacker.kind);
    visitor.field("level", defender.attacker.level);
    visitor.field("tower", defender.attacker.tower);
    visitor.field("x", defender.position.x);
    visitor.field("y", defender.position.y);
    visitor.field("post_x", defender.post.x);
    visitor.field("post_y", defender.post.y);
    visitor.field("health", defender.health);
    visitor.field("foe", defender.foe);
    visitor.field("ready_at", defender.ready_at);
    visitor.field("reload_carry", defender.reload_carry);
    visitor.field("back_at", defender.back_at);
    visitor.field("leaves_at", defender.leaves_at);
    visitor.field("experience", defender.experience);
    visitor.field("marching", defender.marching);
}

template <class Visitor>
void visit(Visitor& visitor, const Spawner& spawner) {
    visitor.field("kind", spawner.kind);
    visitor.field("wave", spawner.wave);
    visitor.field("next_at", spawner.next_at);
    visitor.field("spacing", spawner.spacing);
    visitor.field("left", spawner.left);
    visitor.field("health", spawner.health);
    visitor.field("road", spawner.road);
    visitor.field("sender", spawner.sender);
    visitor.field("wounds", spawner.wounds);
}

template <class Visitor>
void visit(Visitor& visitor, const Board& board) {
    visitor.field("gold", board.gold);
    visitor.field("lives", board.lives);
    visitor.field("score", board.score);
    visitor.field("kills", board.kills);
    visitor.field("leaks", board.leaks);
    visitor.field("wave", board.waves.number());
    visitor.field("begun_at", board.waves.begun_at);
    visitor.field("clock", board.waves.clock);
    visitor.field("clock_left", board.waves.clock_left);
    visitor.field("next_call_at", board.waves.next_call_at);
    visitor.field("next_start", board.start_counter.passed);
    visitor.field("last_creep", board.last_creep);
    visitor.field("last_tower", board.last_tower);
    visitor.field("last_shot", board.last_shot);
    visitor.field("other_damage", board.other_damage);
    visitor.field("rolls", board.rolls);
    visitor.field("last_defender", board.last_defender);
    visitor.field("income", board.income);
    visitor.field("next_send_at", board.next_send_at);
    visitor.field("out_at", board.out_at);
}

template <class Visitor>
void visit_entities(Visitor& visitor, const Board& board) {
    const auto entity = [&](Name name, std::uint64_t id, auto list_fields) {
        visitor.entity(name, board.id, id, list_fields);
    };
    const auto numbered = [&](Name name, const auto& values, auto list_fields) {
        for (std::size_t index = 0; index < values.size(); ++index)
            entity(name, index, [&] { list_fields(values[index]); });
    };
    entity("board", 0, [&] { visit(visitor, board); });
    for (const Tower& tower : board.towers) entity("tower", tower.id, [&] { visit(visitor, tower); });
    for (const Shot& shot : board.shots) entity("shot", shot.id, [&] { visit(visitor, shot); });
    board.creeps.for_each([&](const Creep& creep, PlaceId place) {
        entity("creep", creep.id, [&] { visit(visitor, creep, place, board.field != nullptr); });
    });
    for (const Defender& defender : board.defenders) entity("defender", defender.id, [&] { visit(visitor, defender); });
    numbered("rubble", board.rubble,
             [&](Cell cell) { visitor.field("cell", 1 + cell.y * layout_side_limit + cell.x); });
    numbered("spell", board.spell_ready_at, [&](Ticks tick) { visitor.field("ready_at", tick); });
    numbered("send", board.sending, [&](RowId kind) { visitor.field("kind", kind + 1); });
    numbered("spawner", board.spawners, [&](const Spawner& spawner) { visit(visitor, spawner); });
    numbered("fork", board.forks, [&](ForkCounter fork) { visitor.field("passed", fork.passed); });
    numbered("tower_kind", board.damage, [&](std::int64_t damage) { visitor.field("damage", damage); });
    numbered("split", board.waves.splits, [&](Ticks tick) { visitor.field("tick", tick); });
    numbered("wave", board.waves.started, [&](WaveState wave) {
        visitor.field("creeps_left", wave.creeps_left);
        visitor.field("leaks", wave.leaks);
        visitor.field("kill_count", wave.kill_count);
        visitor.field("pending_call_gold", wave.pending_call_gold);
    });
}

template <class Visitor>
void visit(Visitor& visitor, const Match& match) {
    visitor.entity("match", 0, 0, [&] {
        visitor.field("tick", match.tick);
        visitor.field("outcome", match.outcome);
        visitor.field("endless", match.endless);
        visitor.field("difficulty", match.options.difficulty);
        visitor.field("seed", match.options.seed);
        visitor.field("sandbox", match.options.sandbox);
        visitor.field("test_play", match.options.test_play);
        visitor.field("skipped_waves", match.options.skipped_waves);
        visitor.field("rivals", match.options.players - 1);
        visitor.field("variant", match.options.variant);
    });
    for (const Board& board : match.boards) visit_entities(visitor, board);
}

}  // namespace ww::fields
