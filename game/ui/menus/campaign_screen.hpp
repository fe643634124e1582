#pragma once

#include "game/ui/menus/map_details.hpp"

namespace ww {

/// The Road levels along one road on a map of the land. A level opens when the one before it has been won.
class CampaignScreen final : public Screen {
public:
    explicit CampaignScreen(Client& client);

    std::string_view name() const override { return "campaign"; }
    void update(double seconds, bool on_top) override;
    void draw() override;
    void on_uncovered() override;
    void describe(Json& state) const override;

private:
    struct Level {
        LoadedMap loaded;
        /// On the map of the land, in cells.
        Vec2 place;
        /// The most on any difficulty.
        int stars = 0;
        bool open = false;
    };

    void read_progress();
    void choose(std::size_t level);
    void paint_land(Rect pixels);
    void draw_level(std::size_t index);

    Client& client_;
    std::shared_ptr<const Map> land_;
    std::vector<Level> levels_;
    std::size_t chosen_ = 0;
    std::optional<MapDetails> details_;
    Camera camera_;
    Texture picture_;
};

}  // namespace ww
