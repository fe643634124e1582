#include "game/ui/menus/campaign_screen.hpp"

#include "game/map/formats/waveward.hpp"
#include "game/view/terrain_layer.hpp"

namespace ww {

CampaignScreen::CampaignScreen(Client& client) : client_(client) {
    const std::string file = "data/road/campaign.json";
    Diagnostics only_scenery;
    land_ = std::make_shared<const Map>(
        read_waveward(client.game.assets.read(file).value_or(""), file, client.game.tables, only_scenery).map);
    for (LoadedMap& loaded : load_campaign_levels(client.game)) levels_.push_back({std::move(loaded)});

    const std::vector<Point> road =
        land_->layout.roads.empty() ? Road{{}} : course_of(land_->layout.roads.front(), 250);
    for (std::size_t level = 0; level < levels_.size(); ++level)
        levels_[level].place = in_cells(road[(road.size() - 1) * (8 * level + 5) / (8 * levels_.size() + 3)]);
    read_progress();
    const auto next = std::ranges::find(levels_, 0, &Level::stars);
    if (!levels_.empty()) choose(static_cast<std::size_t>(std::min(next, levels_.end() - 1) - levels_.begin()));
}

void CampaignScreen::read_progress() {
    std::vector<LoadedMap> maps(levels_.size());
    std::ranges::transform(levels_, maps.begin(), &Level::loaded);
    const std::vector<LevelProgress> progress = read_campaign_progress(client_.game, maps);
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        levels_[index].stars = progress[index].stars;
        levels_[index].open = progress[index].is_unlocked;
    }
}

void CampaignScreen::choose(std::size_t level) {
    chosen_ = level;
    details_.emplace(client_, levels_[level].loaded);
}

void CampaignScreen::on_uncovered() {
    if (levels_.empty()) return;
    const bool next_was_shut = chosen_ + 1 < levels_.size() && !levels_[chosen_ + 1].open;
    read_progress();
    choose(next_was_shut && levels_[chosen_ + 1].open ? chosen_ + 1 : chosen_);
}

void CampaignScreen::update(double /*seconds*/, bool on_top) {
    if (on_top) client_.mixer.play_music("menu");
}

/// Each part of the land has the landscape of the levels there, and fades into the next.
void CampaignScreen::paint_land(Rect pixels) {
    camera_.frame(framing_of(*land_), pixels);
    const Vec2 corner = camera_.to_screen({0, 0}) - pixels.corner();
    const Patch patch{-round_int(corner.x), -round_int(corner.y), round_int(pixels.width), round_int(pixels.height),
                      camera_.cell_pixels()};
    Image land;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        auto themed = std::make_shared<Map>(*land_);
        themed->options.theme = levels_[level].loaded.map->options.theme;
        if (level > 0 && themed->options.theme == levels_[level - 1].loaded.map->options.theme) continue;
        const Image part = TerrainPainter(themed, 0).paint(patch, client_.graphics.images);
        if (level == 0) land = part;
        const float border = level == 0 ? 0 : (levels_[level - 1].place.x + levels_[level].place.x) / 2;
        for (int y = 0; y < land.height && level > 0; ++y) {
            const float edge = patch.to_pixels({border + 0.9F * std::sin(to_float(y) / patch.cell_pixels * 0.6F), 0}).x;
            for (int x = 0; x < land.width; ++x)
                land.row(y)[x] =
                    mix(land.row(y)[x], part.row(y)[x], 0.5F + (to_float(x) - edge) / patch.cell_pixels / 1.5F);
        }
    }
    picture_ = make_texture(client_.graphics.renderer, land, SDL_BLENDMODE_BLEND);
}

void CampaignScreen::draw_level(std::size_t index) {
    Ui& ui = client_.ui;
    const Level& level = levels_[index];
    const Vec2 foot = camera_.to_screen(level.place) / ui.scale();
    const Rect box{foot.x - 32, foot.y - 56, 64, 64};
    const Touch touch = ui.touch("level." + std::to_string(index + 1), box);
    if (index == chosen_) ui.icon(Rect::around(foot - Vec2{0, 20}, 130, 130), "effects/glow", palette::gold);
    ui.icon(box.inset(touch.hovered && level.open ? -4 : 0),
            level.open ? "scenery/level_flag" : "scenery/level_flag_locked");
    Rect tag = Rect::around(foot + Vec2{0, 16}, level.open ? 78 : 26, 22);
    ui.fill(tag, palette::window.faded(0.9F), 8);
    if (level.open) stars(ui, tag.cut_right(54).inset(3, 3).moved(-2, 0), level.stars);
    ui.label(tag, std::to_string(index + 1), Font::caption, level.open ? palette::text : palette::dim, Align::centre);
    if (touch.hovered) ui.show({level.loaded.map->name, level.open ? "" : client_.text("campaign.locked")});
    if (touch.clicked && level.open && index != chosen_) choose(index);
}

void CampaignScreen::draw() {
    Ui& ui = client_.ui;
    auto [bar, room] = client_.page(*this, client_.text("title.campaign"));
    if (!details_) return;
    int earned = 0;
    for (const Level& level : levels_) earned += level.stars;
    bar.cut_right(ui.label(bar, client_.text("campaign.stars", earned, 3 * levels_.size()), Font::heading,
                           palette::gold, Align::right),
                  8);
    ui.icon(bar.cut_right(26), "icons/star");

    details_->draw(card(ui, room.cut_right(340, 14), 14));
    if (const Rect pixels = ui.to_pixels(room); !picture_ || pixels != camera_.viewport()) paint_land(pixels);
    ui.image(room, picture_.get(), 12);
    for (std::size_t level = 0; level < levels_.size(); ++level) draw_level(level);
}

void CampaignScreen::describe(Json& state) const {
    Json levels = Json::list();
    for (const Level& level : levels_) levels.push(Json::object({{"stars", level.stars}, {"open", level.open}}));
    state.set("levels", levels);
}

}  // namespace ww
