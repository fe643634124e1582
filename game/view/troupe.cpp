#include "game/view/troupe.hpp"

#include "game/sim/melee.hpp"
#include "game/sim/wave_flow.hpp"

namespace ww {
namespace {

using Gait = UnitArt::Gait;

constexpr std::uint64_t key_of(BoardId board, CreepId id) { return (std::uint64_t{board} << 32U) | id; }

/// Creeps that walk one line are drawn a little apart, and those of a swarm further.
void spread_out(UnitArt::Pose& pose, CreepId id) {
    Random random{id};
    pose.at = pose.at + Vec2{random.between(-1, 1), random.between(-0.8F, 1.1F)} * (pose.in_swarm ? 0.27F : 0.1F);
    // Splash hits them all so often that they would only be white.
    if (pose.in_swarm) pose.flash /= 3;
}

bool is_in_swarm(const Match& match, const Creep& creep) {
    if (creep.wave == 0) return false;
    return std::ranges::any_of(wave_row(*match.stage, creep.wave).groups,
                               [&](const WaveGroup& group) { return group.creep == creep.kind && group.is_swarm(); });
}

Gait gait_in_fight(Ticks since_blow, Ticks reload) {
    constexpr Ticks swing = 4;
    if (since_blow >= 0 && since_blow <= swing) return Gait::striking;
    return since_blow >= reload - swing && since_blow <= reload ? Gait::winding_up : Gait::standing;
}

void face_holder(UnitArt::Pose& pose, const Match& match, const Creep& creep) {
    const std::vector<Defender>& defenders = match.boards.front().defenders;
    const auto holder = std::ranges::find(defenders, creep.id, &Defender::foe);
    if (holder == defenders.end()) return;
    const Ticks reload = match.tables().creeps[creep.kind].reload;
    const bool in_reach = distance(holder->position, creep.position) <= melee_millicells;
    pose.faces_left = holder->position.x < creep.position.x;
    pose.gait = in_reach ? gait_in_fight((creep.age + reload - 1) % reload, reload) : Gait::standing;
}

}  // namespace

Troupe::Troupe(const Stage& stage, const Seating& seating, BoardId boards) : legs_face_left_(boards) {
    const RouteGraph& routes = stage.routes;
    for (BoardId board = 0; board < boards; ++board) {
        std::vector<bool>& left = legs_face_left_[board];
        for (const Leg& leg : routes.legs) {
            const std::int32_t across = seating.place(board, leg.to).x - seating.place(board, leg.from).x;
            const bool undecided = std::abs(across) < millicells_per_cell / 5 && leg.onward.ways > 0;
            left.push_back(undecided ? static_cast<bool>(left[routes.ways[leg.onward.first_way]]) : across < 0);
        }
    }
}

bool Troupe::faces_left(const Stage& stage, BoardId board, const Creep& creep, PlaceId place) const {
    if (!stage.maze) return legs_face_left_[board][place];
    if (creep.layer == Layers::air) return stage.maze->landings[creep.heading].x < stage.maze->spawns[creep.heading].x;
    const std::int32_t across = directions[creep.heading].x;
    return across != 0 ? across < 0 : centre_of(stage.maze->landings.front()).x < creep.position.x;
}

void Troupe::pose(const Session& session, const Seating& seating) {
    figures_.clear();
    for (const Board& board : session.match().boards) pose_creeps(session, seating, board);
    std::ranges::sort(figures_, {}, &Figure::key);
    pose_defenders(session);
}

void Troupe::pose_creeps(const Session& session, const Seating& seating, const Board& board) {
    const Match& match = session.match();
    std::vector<const Creep*> earlier;
    session.previous().boards[board.id].creeps.for_each(
        [&](const Creep& creep, PlaceId /*place*/) { earlier.push_back(&creep); });
    std::ranges::sort(earlier, {}, &Creep::id);

    const float blend = session.blend();
    const bool flashes = session.speed() <= 4 * normal_speed && earlier.size() < detailed_crowd;
    const bool on_road = match.stage->routes.spread_millicells > 0;
    const float time = to_float(match.tick % 10'000) + blend;
    board.creeps.for_each([&](const Creep& creep, PlaceId place) {
        if (creep.is_hidden()) return;
        const std::int32_t speed = match.tables().creeps[creep.kind].steps_per_tick;
        UnitArt::Pose pose{.at = in_cells(seating.place(board.id, creep.position)),
                           .kind = creep.kind,
                           .faces_left = faces_left(*match.stage, board.id, creep, place),
                           .stride = time * to_float(speed + (on_road ? 30 : 0)) * 0.006F + to_float(creep.id % 16),
                           .gait = creep.stunned_for > 0 ? Gait::standing : Gait::walking,
                           .slowed = creep.slowed_for > 0,
                           .poisoned = creep.poisoned_for > 0,
                           .stunned = creep.stunned_for > 0 && creep.health < creep.full_health,
                           .in_swarm = !on_road && is_in_swarm(match, creep)};
        if (const auto found = std::ranges::lower_bound(earlier, creep.id, {}, &Creep::id);
            found != earlier.end() && (*found)->id == creep.id) {
            const Creep& before = **found;
            // One that goes through a wormhole, or starts again, jumps there.
            const bool jumped = match.stage->maze ? distance(before.position, creep.position) > millicells_per_cell
                                                  : creep.way_left > before.way_left && creep.step == 0;
            if (!jumped) pose.at = mix(in_cells(seating.place(board.id, before.position)), pose.at, blend);
            if (flashes && before.health - creep.health > creep.full_health / 400 + (pose.poisoned ? 1 : 0))
                pose.flash = 0.65F * (1 - blend);
        }
        on_road ? face_holder(pose, match, creep) : spread_out(pose, creep.id);
        figures_.push_back({key_of(board.id, creep.id), pose, to_float(creep.health) / to_float(creep.full_health)});
    });
}

void Troupe::pose_defenders(const Session& session) {
    const Match& match = session.match();
    const std::vector<Defender>& earlier = session.previous().boards.front().defenders;
    for (const Defender& defender : session.board().defenders) {
        if (defender.health == 0) continue;
        const Fighter& fighter = defender.attacker.fighter(match.tables());
        UnitArt::Pose pose{.at = in_cells(defender.position),
                           .stride = (to_float(match.tick % 10'000) + session.blend()) * 0.62F + to_float(defender.id),
                           .defender = &defender.attacker};
        if (const auto before = std::ranges::find(earlier, defender.id, &Defender::id);
            before != earlier.end() && before->health > 0)
            pose.at = mix(in_cells(before->position), pose.at, session.blend());

        const Figure* foe = find_creep(0, defender.foe);
        const auto shot =
            std::ranges::find(session.board().shots, Source::hero, [](const Shot& any) { return any.attacker.source; });
        Vec2 goal = foe != nullptr ? foe->pose.at : in_cells(defender.post);
        const bool arrived =
            (goal - in_cells(defender.position)).length() <= (foe != nullptr ? in_cells(melee_millicells) + 0.05F : 0);
        if (foe == nullptr && arrived && fighter.is_ranged() && shot != session.board().shots.end())
            goal = in_cells(shot->goal);
        const bool idle = goal == in_cells(defender.position);
        pose.faces_left = idle ? match.stage->entrance(0).x < defender.position.x : goal.x < pose.at.x;
        if (arrived)
            pose.gait = gait_in_fight(
                defender.ready_at == 0 ? -1 : match.tick - 1 - (defender.ready_at - fighter.weapon.reload),
                fighter.weapon.reload);
        figures_.push_back(
            {key_of(board_limit, defender.id), pose, to_float(defender.health) / to_float(fighter.health)});
    }
}

const Troupe::Figure* Troupe::find_creep(BoardId board, CreepId id) const {
    const auto found = std::ranges::lower_bound(figures_, key_of(board, id), {}, &Figure::key);
    return found != figures_.end() && found->key == key_of(board, id) ? &*found : nullptr;
}

}  // namespace ww
