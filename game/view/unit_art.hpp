#pragma once

#include "game/sim/defender.hpp"
#include "game/view/world.hpp"

namespace ww {

// A row's art is found by its id.
std::string creep_sprite(const CreepRow& row);
/// The turret, or where it has none the whole tower.
std::string tower_sprite(const TowerRow& row, std::size_t level);
/// What a turret stands on, if there is one. The few bases are spread over however many tiers a tower has.
std::string base_sprite(const Tables& tables, const TowerRow& row, std::size_t level);
std::string defender_sprite(const Tables& tables, const Attacker& attacker);

// In cells.
/// Creeps that cost more lives are drawn larger, unless their row says how large.
float creep_size(const CreepRow& row);
/// How far above the ground shots set out.
float muzzle_height(const Tables& tables, Source source);
/// How far around its cell's middle a tower can be clicked.
inline float tower_radius(const Tables& tables) { return tables.mode == Mode::road ? 0.95F : 0.5F; }

/// Draws towers, creeps and defenders for one frame. It looks each sprite up only once, however many there are.
class UnitArt {
public:
    UnitArt(Graphics& graphics, const Camera& camera, const Tables& tables, float sprite_cell_pixels, Ticks tick = 0);

    struct TowerPose {
        Cell cell;
        RowId kind = 0;
        LevelId level = 0;
        float bearing = 0.8F;
        /// From 1 just after a shot to 0.
        float recoil = 0;
        Ticks since_shot = tick_limit;
    };
    void draw_tower(const TowerPose& pose, Color tint = white);
    void draw_tower_shadow(Cell cell);
    /// Another run's tower: only its shape.
    void draw_tower_outline(const TowerPose& pose, Color color);

    enum class Gait : std::uint8_t { walking, standing, winding_up, striking };
    struct Pose {
        Vec2 at;
        RowId kind = 0;
        bool faces_left = false;
        /// Rises as it walks, by pi a step.
        float stride = 0;
        Gait gait = Gait::walking;
        bool slowed = false;
        bool poisoned = false;
        bool stunned = false;
        /// It is drawn smaller, so that a swarm is not one smear.
        bool in_swarm = false;
        float flash = 0;
        float opacity = 1;
        /// Of a defender; null for a creep.
        const Attacker* defender = nullptr;
    };
    void draw_figure(const Pose& pose);
    void draw_figure_shadow(const Pose& pose);
    void draw_health_bar(const Pose& pose, float share_left);

    /// Any other sprite, by name.
    Sprite sprite(std::string_view name, float size, Coat coat = Coat::plain);
    /// A negative size mirrors it.
    void draw_sprite(std::string_view name, Vec2 centre, float size, Color tint = white, float bearing = 0);

private:
    struct CreepSprites {
        std::array<Sprite, 3> coats;
        std::optional<bool> has_frames;
    };
    struct TowerSprites {
        Sprite base;
        Sprite top;
        /// Its animation stops, so it is played once for each shot.
        bool plays_at_shot = false;
    };

    float size_of(const Pose& pose) const;
    /// How much higher than usual it is drawn.
    float lift_of(const Pose& pose) const;
    bool has_frames(const Pose& pose);
    Sprite figure_sprite(const Pose& pose, Coat coat);
    void draw_shadow(Vec2 foot, float size);
    Rect box_at(Vec2 centre, float size) const;

    Graphics& graphics_;
    const Camera& camera_;
    const Tables& tables_;
    float sprite_cell_pixels_;
    Ticks tick_;
    Sprite shadow_;
    std::vector<CreepSprites> creeps_;
    std::vector<std::vector<TowerSprites>> towers_;
};

}  // namespace ww
