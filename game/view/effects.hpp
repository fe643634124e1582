#pragma once

#include <string>
#include <vector>

#include <map>
#include "engine/core/random.hpp"
#include "engine/gfx/particles.hpp"
#include "game/sim/events.hpp"

namespace ww {

/// A sum of gold or a loss of lives that floats up from the board. The interface draws it, since it has the fonts.
struct Floater {
    static constexpr float life = 1.1F;

    Vec2 at;
    std::int64_t amount = 0;
    bool is_gold = true;
    float age = 0;
};

/// Everything on the board that is only for show: flashes, blasts, smoke and floating gold.
class Effects {
public:
    explicit Effects(std::shared_ptr<const Tables> tables) : tables_(std::move(tables)) {}

    /// Leaves out all but shots and floaters.
    void set_calm(bool calm) { calm_ = calm; }
    void show(const Event& event);
    void add_smoke_trail(Vec2 at);
    void update(float seconds);
    void draw(SpriteBatch& batch, Atlas& atlas, const Camera& camera, float sprite_cell_pixels) const;
    void clear();

    const std::vector<Floater>& floaters() const { return floaters_; }
    bool is_idle() const { return particles_.count() == 0 && floaters_.empty() && beams_.empty(); }
    /// The name stays valid for as long as the effects do.
    const std::string& shot_sprite(const Weapon& weapon);

private:
    struct Beam {
        Vec2 from;
        Vec2 to;
        Color color;
        float width = 1;
        /// Lightning has one, which shapes its bends.
        std::uint64_t seed = 0;
        float age = 0;
    };

    void show_shot(const Event& event);
    void show_blast(const Event& event);
    void show_mark(const Event& event);
    void add_beam(const Beam& beam);
    Vec2 muzzle_of(const Event& event) const;
    void burst(std::string_view sprite, Vec2 at, int count, float size, Color tint);
    void add_floater(Vec2 at, std::int64_t amount, bool is_gold);

    std::shared_ptr<const Tables> tables_;
    std::map<const Weapon*, std::string> shot_sprites_;
    Particles particles_;
    std::vector<Beam> beams_;
    std::vector<Floater> floaters_;
    Random random_;
    bool calm_ = false;
    /// The area of the blasts shown lately, in square cells. Past a limit more would only hide the board.
    float blast_area_ = 0;
};

}  // namespace ww
