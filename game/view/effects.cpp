#include "game/view/effects.hpp"

#include "game/view/unit_art.hpp"
#include "game/view/world.hpp"

namespace ww {
namespace {

constexpr float beam_life = 0.28F;
constexpr std::size_t beam_limit = 40;
constexpr std::size_t floater_limit = 16;
constexpr float blast_area_limit = 11;
/// A shot that reaches this far and hits at once is drawn as a beam.
constexpr std::int32_t beam_range_millicells = 4500;
constexpr Vec2 body_height{0, -0.2F};

}  // namespace

const std::string& Effects::shot_sprite(const Weapon& weapon) {
    std::string& name = shot_sprites_[&weapon];
    if (name.empty()) name = weapon.range_millicells == 0 ? "effects/meteor" : "effects/shot_" + weapon.shot_art;
    return name;
}

Vec2 Effects::muzzle_of(const Event& event) const {
    const Vec2 from = in_cells(event.at) - Vec2{0, muzzle_height(*tables_, event.source)};
    if (event.source != Source::tower || !tables_->towers[event.subject].has_turret) return from;
    return from + Vec2::towards((in_cells(event.target) + body_height - from).bearing()) * 0.45F;
}

void Effects::add_beam(const Beam& beam) {
    if (beams_.size() < (beam.width < 1 ? beam_limit : beam_limit / 4)) beams_.push_back(beam);
}

/// The events that are one sprite, which grows and fades.
void Effects::show_mark(const Event& event) {
    const Vec2 at = in_cells(event.at) + body_height;
    const auto mark = [&](std::string_view sprite, Vec2 where, float size, float life, Color tint = white,
                          float rise = 0) {
        particles_.add({.sprite = sprite,
                        .from = where,
                        .to = where - Vec2{0, rise},
                        .size = size * 0.6F,
                        .end_size = size,
                        .life = life,
                        .tint = tint});
    };
    switch (event.kind) {
        case EventKind::heal:
            if (particles_.count() > Particles::limit / 2) return;
            mark("effects/glow", at, 3, 0.45F, rgb(0x6fff8a).faded(0.45F));
            return mark("effects/heal", at, 0.6F, 0.6F, white, 0.7F);
        case EventKind::warp:
            mark("effects/glow", at, 1.6F, 0.3F, rgb(0xb36bff));
            return mark("effects/glow", in_cells(event.target) + body_height, 1.6F, 0.3F, rgb(0x5cffe6));
        case EventKind::summon: return mark("effects/glow", at, 3.5F, 0.6F, rgb(0xb36bff));
        case EventKind::smite: return mark("icons/skull", at, 0.8F, 0.7F, white, 0.9F);
        case EventKind::meteor: return mark("effects/scorch", in_cells(event.at), 2, 2.5F, white.faded(0.7F));
        case EventKind::spell: return mark("effects/glow", at, 2.4F, 0.4F, palette::gold.faded(0.7F));
        case EventKind::hero_level:
        case EventKind::hero_back: return mark("effects/level_up", at - Vec2{0, 0.3F}, 2.4F, 0.9F);
        case EventKind::hero_move:
        case EventKind::rally: return mark("scenery/rally_flag", in_cells(event.target) - Vec2{0, 0.35F}, 1, 0.8F);
        case EventKind::hero_strike: return mark("effects/slash", in_cells(event.target) + body_height, 0.9F, 0.16F);
        case EventKind::hit:
            if (event.crit) mark("effects/spark", at, 1.3F, 0.3F, palette::gold);
            return;
        default: return;
    }
}

void Effects::show(const Event& event) {
    const Vec2 at = in_cells(event.at);
    if (event.kind == EventKind::sell || event.kind == EventKind::kill || event.kind == EventKind::leak)
        add_floater(at, event.amount, event.kind != EventKind::leak);
    if (calm_ && event.kind != EventKind::fire) return;
    switch (event.kind) {
        case EventKind::fire: show_shot(event); break;
        case EventKind::boom: show_blast(event); break;
        case EventKind::build: burst("effects/smoke", at + Vec2{0, 0.2F}, 6, 0.45F, white); break;
        case EventKind::upgrade: burst("effects/spark", at + body_height, 7, 0.4F, palette::gold); break;
        case EventKind::sell: burst("effects/smoke", at, 6, 0.5F, white); break;
        case EventKind::kill: burst("effects/smoke", at + body_height, 3, 0.42F, white); break;
        case EventKind::leak:
            particles_.add({.sprite = "effects/glow",
                            .from = at,
                            .size = 1,
                            .end_size = 3,
                            .life = 0.5F,
                            .tint = rgb(0xff3b4e),
                            .fades_from = 0});
            break;
        case EventKind::split: burst("effects/smoke", at + body_height, 5, 0.4F, rgb(0x6fe06a)); break;
        case EventKind::soldier_dead:
        case EventKind::hero_dead: burst("effects/smoke", at + body_height, 4, 0.45F, rgb(0xbcd2ff)); break;
        case EventKind::stun:
            add_beam(
                {at + body_height * 4, in_cells(event.target) + body_height * 3, palette::frost, 0.9F, random_.next()});
            break;
        case EventKind::bolt: {
            // Only the first stroke of a chain starts in the middle of a cell, where the tower is.
            const Vec2 from = event.at == centre_of(cell_at(event.at)) ? muzzle_of(event) : at + body_height;
            add_beam({from, in_cells(event.target) + body_height, rgb(event.attacker().weapon(*tables_).color), 0.6F,
                      random_.next()});
            break;
        }
        default: show_mark(event);
    }
}

void Effects::show_shot(const Event& event) {
    const Weapon& level = event.attacker().weapon(*tables_);
    const Vec2 target = in_cells(event.target) + body_height;
    const Vec2 muzzle = muzzle_of(event);
    const float bearing = (target - muzzle).bearing();
    if (level.shot == ShotKind::rocket || level.shot == ShotKind::shell) return add_smoke_trail(muzzle);
    if (level.shot == ShotKind::beam) return add_beam({muzzle, target, rgb(level.color), 0.55F, 0, beam_life / 3});
    if (level.shot != ShotKind::instant) return;
    if (event.source != Source::tower || !tables_->towers[event.subject].has_turret)
        return particles_.add({.sprite = "effects/spark", .from = target, .size = 0.45F, .life = 0.14F});

    if (level.range_millicells >= beam_range_millicells) {
        add_beam({muzzle, target, rgb(level.color)});
        particles_.add({.sprite = "effects/spark",
                        .from = target,
                        .size = 1.2F,
                        .end_size = 0.3F,
                        .life = beam_life,
                        .tint = rgb(0xf3dcff)});
        return;
    }
    // Shots leave room for the rarer effects, which say more.
    if (particles_.count() > Particles::limit / 2) return;
    particles_.add({.sprite = shot_sprite(level),
                    .from = muzzle,
                    .to = target,
                    .size = 0.48F,
                    .life = 0.11F,
                    .bearing = bearing,
                    .fades_from = 0.9F});
    if (!calm_ && level.slow_percent == 0 && level.reload >= 10)
        particles_.add({.sprite = "effects/muzzle",
                        .from = muzzle + Vec2::towards(bearing) * 0.2F,
                        .size = 0.5F,
                        .life = 0.09F,
                        .bearing = bearing});
}

void Effects::show_blast(const Event& event) {
    const Weapon& level = event.attacker().weapon(*tables_);
    const float size = std::min(2.0F, in_cells(level.splash_millicells) * (level.travels() ? 1.15F : 0.85F));
    // A sword that cleaves makes no blast.
    if (blast_area_ > blast_area_limit || (level.range_millicells == 0 && !level.travels())) return;
    blast_area_ += size * size;
    // What hits at once waits for its shot to be seen arriving.
    const float age = level.travels() ? 0 : -0.09F;
    const Vec2 at = in_cells(event.at) + body_height;
    if (level.slow_percent == 0)
        particles_.add({.sprite = "effects/glow",
                        .from = at,
                        .size = size,
                        .end_size = size * 1.7F,
                        .life = 0.3F,
                        .tint = rgb(0xffb347).faded(0.7F),
                        .fades_from = 0,
                        .age = age});
    particles_.add({.sprite = level.slow_percent > 0 ? "effects/frost_blast" : "effects/blast",
                    .from = at,
                    .size = size * 0.35F,
                    .end_size = size,
                    .life = 0.28F,
                    .bearing = random_.between(0, 2 * pi),
                    .fades_from = 0.45F,
                    .age = age});
}

void Effects::burst(std::string_view sprite, Vec2 at, int count, float size, Color tint) {
    const float turn = random_.between(0, 2 * pi);
    for (int index = 0; index < count; ++index) {
        const Vec2 outward = Vec2::towards(turn + 2 * pi * to_float(index) / to_float(count));
        particles_.add({.sprite = sprite,
                        .from = at + outward * 0.15F,
                        .to = at + outward * random_.between(0.4F, 0.65F),
                        .size = size,
                        .end_size = size * 0.4F,
                        .life = 0.38F,
                        .tint = tint});
    }
}

void Effects::add_smoke_trail(Vec2 at) {
    if (!calm_ && particles_.count() < Particles::limit * 3 / 4)
        particles_.add({.sprite = "effects/smoke",
                        .from = at,
                        .size = 0.16F,
                        .end_size = 0.36F,
                        .life = 0.4F,
                        .tint = white.faded(0.7F),
                        .fades_from = 0});
}

void Effects::add_floater(Vec2 at, std::int64_t amount, bool is_gold) {
    // A swarm that dies together pays as one sum.
    for (Floater& recent : floaters_)
        if (recent.is_gold == is_gold && recent.age < 0.45F && (recent.at - at).length() < 2)
            return add_to_total(recent.amount, amount);
    if (floaters_.size() < floater_limit && amount > 0) floaters_.push_back({at, amount, is_gold});
}

void Effects::update(float seconds) {
    particles_.update(seconds);
    blast_area_ *= std::max(0.0F, 1 - seconds / 0.3F);
    for (Beam& beam : beams_) beam.age += seconds;
    std::erase_if(beams_, [](const Beam& beam) { return beam.age >= beam_life; });
    for (Floater& floater : floaters_) floater.age += seconds;
    std::erase_if(floaters_, [](const Floater& floater) { return floater.age >= Floater::life; });
}

void Effects::draw(SpriteBatch& batch, Atlas& atlas, const Camera& camera, float sprite_cell_pixels) const {
    for (const Beam& beam : beams_) {
        const float strength = 1 - beam.age / beam_life;
        const float thickness = camera.cell_pixels() * strength * beam.width;
        const int pieces = beam.seed == 0 ? 1 : 2 + floor_int((beam.to - beam.from).length() * 2);
        Random bends{beam.seed};
        Vec2 from = beam.from;
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 stray = Vec2{bends.between(-1, 1), bends.between(-1, 1)} * (piece < pieces ? 0.18F : 0);
            const Vec2 to = mix(beam.from, beam.to, to_float(piece) / to_float(pieces)) + stray;
            batch.line(camera.to_screen(from), camera.to_screen(to), 0.26F * thickness, beam.color.faded(strength));
            batch.line(camera.to_screen(from), camera.to_screen(to), 0.1F * thickness, white);
            from = to;
        }
    }
    particles_.draw(batch, atlas, camera, sprite_cell_pixels);
}

void Effects::clear() {
    particles_.clear();
    beams_.clear();
    floaters_.clear();
}

}  // namespace ww
