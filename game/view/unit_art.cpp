#include "game/view/unit_art.hpp"

#include <fmt/core.h>

namespace ww {
namespace {

/// How a mode's towers are put together, in cells.
struct TowerBuild {
    std::string_view base;
    std::size_t bases;
    float base_size;
    Vec2 base_offset;
    float turret_size;
    Vec2 turret_offset;
};
constexpr std::array<TowerBuild, mode_names.size()> tower_builds{{
    {"base", 4, 1.2F, {0, -0.06F}, 1.08F, {0, -0.19F}},
    {"block", 3, 1.05F, {0, -0.02F}, 0.94F, {0, -0.14F}},
    {"base", 4, 2.25F, {0, -0.52F}, 1.9F, {0, -0.76F}},
}};

const TowerBuild& build_of(const Tables& tables) { return tower_builds[static_cast<std::size_t>(tables.mode)]; }

constexpr float swarm_scale = 0.72F;
constexpr float flying_height = 0.55F;

}  // namespace

std::string creep_sprite(const CreepRow& row) { return "creeps/" + row.id; }

std::string tower_sprite(const TowerRow& row, std::size_t level) { return "towers/" + row.levels[level].art; }

std::string base_sprite(const Tables& tables, const TowerRow& row, std::size_t level) {
    if (!row.has_turret) return {};
    const TowerBuild& build = build_of(tables);
    const std::size_t tiers = row.levels.back().tier + 1U;
    const std::size_t tier = std::min<std::size_t>(row.levels[level].tier, tiers - 1);
    return fmt::format("towers/{}_{}", build.base,
                       tiers < build.bases ? build.bases - (tiers - 1 - tier) : 1 + tier * build.bases / tiers);
}

std::string defender_sprite(const Tables& tables, const Attacker& attacker) {
    if (attacker.source == Source::hero) return "defenders/" + tables.heroes[attacker.kind].id;
    if (attacker.source == Source::spell) return "defenders/" + tables.spells[attacker.kind].id;
    return "defenders/" + tables.towers[attacker.kind].levels[attacker.level].art;
}

float creep_size(const CreepRow& row) {
    if (row.size_millicells > 0) return in_cells(row.size_millicells);
    const float bulk = row.steps_per_tick <= 65 ? 0.08F : 0;
    return 0.78F + 0.12F * to_float(std::min(row.lives, 5)) + bulk;
}

float muzzle_height(const Tables& tables, Source source) {
    if (source != Source::tower) return 0.4F;
    return tables.mode == Mode::road ? 1.05F : 0.2F;
}

UnitArt::UnitArt(Graphics& graphics, const Camera& camera, const Tables& tables, float sprite_cell_pixels, Ticks tick)
    : graphics_(graphics),
      camera_(camera),
      tables_(tables),
      sprite_cell_pixels_(sprite_cell_pixels),
      tick_(tick),
      shadow_(sprite("effects/shadow", 1)),
      creeps_(tables.creeps.size()),
      towers_(tables.towers.size()) {}

Sprite UnitArt::sprite(std::string_view name, float size, Coat coat) {
    return graphics_.atlas.get(name, size * sprite_cell_pixels_, coat, tick_);
}

void UnitArt::draw_sprite(std::string_view name, Vec2 centre, float size, Color tint, float bearing) {
    Rect box = box_at(centre, std::abs(size));
    if (size < 0) box = {box.right(), box.y, -box.width, box.height};
    graphics_.batch.draw_turned(sprite(name, std::abs(size)), box, bearing, tint);
}

Rect UnitArt::box_at(Vec2 centre, float size) const {
    const float side = std::round(size * camera_.cell_pixels());
    return Rect::around(camera_.to_screen(centre), side, side);
}

void UnitArt::draw_shadow(Vec2 foot, float size) {
    const float width = 0.95F * size * camera_.cell_pixels();
    graphics_.batch.draw(shadow_, Rect::around(camera_.to_screen(foot + Vec2{0.06F, 0} * size), width, width * 0.42F),
                         white.faded(0.34F));
}

void UnitArt::draw_tower_shadow(Cell cell) {
    if (tables_.mode != Mode::maze)
        draw_shadow(middle_of(cell) + Vec2{0.02F, 0.33F}, build_of(tables_).base_size * 1.04F);
}

void UnitArt::draw_tower(const TowerPose& pose, Color tint) {
    const TowerRow& row = tables_.towers[pose.kind];
    const TowerBuild& build = build_of(tables_);
    const float recoil = graphics_.reduced_motion ? 0 : pose.recoil;
    towers_[pose.kind].resize(row.levels.size());
    TowerSprites& sprites = towers_[pose.kind][pose.level];
    if (sprites.base.texture == nullptr && row.has_turret)
        sprites.base = sprite(base_sprite(tables_, row, pose.level), build.base_size);
    if (sprites.top.texture == nullptr || sprites.plays_at_shot) {
        const std::string name = tower_sprite(row, pose.level);
        const Strip* strip = graphics_.images.strip(name);
        sprites.plays_at_shot = strip != nullptr && strip->stops();
        sprites.top =
            graphics_.atlas.get(name, (row.has_turret ? build.turret_size : build.base_size) * sprite_cell_pixels_,
                                Coat::plain, sprites.plays_at_shot ? pose.since_shot : tick_);
    }
    if (!row.has_turret) sprites.base = sprites.top;

    Rect base = box_at(middle_of(pose.cell) + build.base_offset, build.base_size);
    base = {std::round(base.x), std::round(base.y), base.width, base.height};
    if (!row.has_turret) {
        base.cut_top(base.height * 0.045F * recoil);
        return graphics_.batch.draw(sprites.base, base, tint);
    }
    graphics_.batch.draw(sprites.base, base, tint);
    const Vec2 pivot = middle_of(pose.cell) + build.turret_offset - Vec2::towards(pose.bearing) * (0.11F * recoil);
    graphics_.batch.draw_turned(sprites.top, box_at(pivot + Vec2{0.04F, 0.07F}, build.turret_size), pose.bearing,
                                Color{0, 0, 0, tint.alpha}.faded(0.24F));
    graphics_.batch.draw_turned(sprites.top, box_at(pivot, build.turret_size), pose.bearing, tint);
}

void UnitArt::draw_tower_outline(const TowerPose& pose, Color color) {
    const TowerRow& row = tables_.towers[pose.kind];
    const float radius = tower_radius(tables_);
    const float cell = camera_.cell_pixels();
    graphics_.batch.ring(camera_.to_screen(middle_of(pose.cell)), 0.94F * radius * cell, std::max(1.5F, 0.05F * cell),
                         color);
    graphics_.batch.draw_turned(sprite(tower_sprite(row, pose.level), 1.6F * radius, Coat::silhouette),
                                box_at(middle_of(pose.cell), 1.6F * radius), row.has_turret ? pose.bearing : 0,
                                color.faded(0.55F));
}

float UnitArt::size_of(const Pose& pose) const {
    if (pose.defender != nullptr) return pose.defender->source == Source::hero ? 1.35F : 0.95F;
    return creep_size(tables_.creeps[pose.kind]) * (pose.in_swarm ? swarm_scale : 1);
}

float UnitArt::lift_of(const Pose& pose) const {
    const bool flies = pose.defender == nullptr && tables_.creeps[pose.kind].flying;
    return (flies ? flying_height : 0) + (tables_.mode == Mode::road ? 0.19F * size_of(pose) - 0.15F : 0);
}

bool UnitArt::has_frames(const Pose& pose) {
    if (pose.defender != nullptr) return graphics_.images.has_poses(defender_sprite(tables_, *pose.defender));
    std::optional<bool>& known = creeps_[pose.kind].has_frames;
    if (!known) known = graphics_.images.has_poses(creep_sprite(tables_.creeps[pose.kind]));
    return *known;
}

Sprite UnitArt::figure_sprite(const Pose& pose, Coat coat) {
    const bool framed = has_frames(pose);
    if (pose.defender == nullptr && !framed) {
        Sprite& cached = creeps_[pose.kind].coats[static_cast<std::size_t>(coat)];
        if (cached.texture == nullptr)
            cached = sprite(creep_sprite(tables_.creeps[pose.kind]), creep_size(tables_.creeps[pose.kind]), coat);
        return cached;
    }
    std::string name =
        pose.defender != nullptr ? defender_sprite(tables_, *pose.defender) : creep_sprite(tables_.creeps[pose.kind]);
    if (framed && pose.gait == Gait::walking) name += fmt::format("_walk_{}", 1 + floor_int(pose.stride * 2 / pi) % 4);
    if (framed && pose.gait > Gait::standing) name += pose.gait == Gait::striking ? "_fight_2" : "_fight_1";
    return sprite(name, size_of(pose), coat);
}

void UnitArt::draw_figure(const Pose& pose) {
    const float size = size_of(pose);
    const bool lively = !graphics_.reduced_motion;
    const float hop = lively && pose.gait == Gait::walking && !has_frames(pose) ? std::abs(std::sin(pose.stride)) : 0;
    const float lunge = lively && pose.gait == Gait::striking ? 0.1F : 0;
    const Vec2 centre = pose.at - Vec2{pose.faces_left ? lunge : -lunge, size * (0.22F + 0.07F * hop) + lift_of(pose)};
    Rect box = box_at(centre, size);
    if (hop > 0) box = box.inset(box.width * 0.025F * (hop - 0.5F), box.height * 0.035F * (0.5F - hop));
    if (pose.faces_left) box = {box.right(), box.y, -box.width, box.height};
    graphics_.batch.draw(figure_sprite(pose, pose.slowed ? Coat::frozen : Coat::plain), box,
                         (pose.poisoned ? rgb(0xb4ff9c) : white).faded(pose.opacity));
    if (lively && pose.flash > 0)
        graphics_.batch.draw(figure_sprite(pose, Coat::silhouette), box, white.faded(pose.flash));
    if (pose.poisoned) draw_sprite("effects/poison", centre + Vec2{0.25F, -0.3F} * size, 0.45F);
    if (pose.stunned) draw_sprite("effects/stun", centre - Vec2{0, 0.45F * size}, 0.7F);
}

void UnitArt::draw_figure_shadow(const Pose& pose) {
    draw_shadow(pose.at + Vec2{0, 0.17F}, tables_.mode == Mode::classic ? 0.85F : 0.75F * size_of(pose));
}

void UnitArt::draw_health_bar(const Pose& pose, float share_left) {
    const float cell = camera_.cell_pixels();
    const float size = size_of(pose);
    const float border = std::max(1.0F, std::round(cell / 36));
    const Rect bar =
        Rect::around(camera_.to_screen(pose.at - Vec2{0, size * 0.76F + lift_of(pose)}),
                     0.6F * (pose.in_swarm ? swarm_scale : 1) * size * cell, std::max(2.0F, std::round(cell / 12)));
    const Color hurt =
        share_left > 0.5F ? graphics_.signals.health : mix(graphics_.signals.bad, palette::gold, share_left * 4 - 0.6F);
    graphics_.batch.fill(bar.inset(-border), palette::ink);
    graphics_.batch.fill({bar.x, bar.y, std::max(1.0F, bar.width * share_left), bar.height},
                         pose.defender != nullptr ? rgb(0x6fb8ff) : hurt);
}

}  // namespace ww
