#include "game/ui/menus/map_details.hpp"

#include "game/run/figures.hpp"
#include "game/ui/battle/battle_screen.hpp"
#include "game/ui/editor/entrances.hpp"
#include "game/ui/menus/map_shelf.hpp"
#include "game/ui/menus/records_screen.hpp"
#include "game/ui/menus/versus_dialog.hpp"
#include "game/ui/opening.hpp"

namespace ww {

MapDetails::MapDetails(Client& client, LoadedMap loaded)
    : client_(client),
      loaded_(std::move(loaded)),
      stage_(std::make_shared<const Stage>(loaded_.map, client.game.tables)),
      save_(client.saves.find_save({stage_->map_hash})) {
    records_ = read_map_records(client.game, stage_->map_hash);
    medals_ = compute_medals(records_, client.game.stock_hashes);
    if (save_) save_description_ = describe_save(client, *save_);
}

void MapDetails::draw(Rect box, const std::function<void()>& install) {
    Ui& ui = client_.ui;
    Rect title = box.cut_top(28, 6);
    if (loaded_.diagnostics.warning_count() > 0 &&
        button(ui, title.cut_right(30),
               {.id = "browser.warnings", .icon = "warning", .tip = {client_.text("browser.warnings")}}))
        show_map_problems(client_, loaded_);
    ui.label(title, map().name, Font::heading);

    draw_start_choices(box, install);
    draw_facts(box);
    const std::string about = client_.hint(map().options.text);
    if (const float height = ui.height_of(about, Font::small, box.width); !about.empty() && height <= box.height)
        ui.paragraph(box.cut_bottom(height, 8), about, Font::small);
    if (box.height < 60) return;
    if (const Vec2 pixels = ui.to_pixels(box).size(); pixels != preview_pixels_) {
        preview_ = paint_thumbnail(client_, loaded_.map, pixels);
        preview_pixels_ = pixels;
    }
    ui.image(box, preview_.get(), 8);
}

void MapDetails::draw_facts(Rect& box) const {
    Ui& ui = client_.ui;
    const Catalogue& text = client_.text;
    const Settings& settings = client_.settings;
    const Medal medal = medals_[static_cast<std::size_t>(settings.difficulty)];
    const auto or_none = [](bool known, const std::string& figure) { return known ? figure : "–"; };

    if (settings.category != Category::casual) {
        const Contest contest{stage_->map_hash,    stage_->tables->hash, rules_version,
                              settings.difficulty, settings.category,    client_.chosen_hero(*stage_)};
        const Standing standing(records_, contest);
        if (const std::optional<Record> earlier_best = find_earlier_best(records_, contest, client_.game))
            fact(ui, box.cut_bottom(20), text("records.earlier_best"), clock_time(earlier_best->time_ms(), 2),
                 palette::dim);
        fact(ui, box.cut_bottom(20), text("splits.best"), standing.best ? clock_time(standing.best->time_ms(), 2) : "–",
             palette::gold);
    }
    if (const auto par = map().options.par_seconds)
        fact(ui, box.cut_bottom(20), text("browser.par"), clock_time(*par * 1000LL, 0));
    fact(ui, box.cut_bottom(20), text("browser.best_wave"),
         or_none(medal.best_wave > 0, std::to_string(medal.best_wave)));
    fact(ui, box.cut_bottom(20), text("browser.best_score"),
         or_none(medal.best_score > 0, client_.ui.whole_number(medal.best_score)));
    if (stage_->tables->rules.scaling) {
        const Rect strength = box.cut_bottom(20);
        fact(ui, strength, text("browser.strength"),
             text("browser.strength_value", stage_->strength_percent.front(), stage_->strength_percent.back()));
        if (ui.touch("browser.strength", strength).hovered)
            client_.ui.show({text("browser.strength"), text("browser.strength.help")});
    }
    const auto [shortest, longest] = stage_->route_lengths();
    constexpr std::array<std::string_view, mode_names.size()> route_lines{"browser.route_value", "browser.maze_value",
                                                                          "browser.road_value"};
    fact(ui, box.cut_bottom(20, 8), text("browser.route"),
         text(route_lines[static_cast<std::size_t>(map().mode)],
              shortest == longest ? std::to_string(shortest) : text("unit.range", shortest, longest),
              std::ranges::count(map().cells.values(), CellUse::free), stage_->wave_count()));
}

void MapDetails::draw_heroes(Rect box) const {
    const std::vector<HeroRow>& heroes = stage_->tables->heroes;
    for (std::size_t hero = 0; hero < heroes.size(); ++hero) {
        Rect place = box.column(hero, heroes.size(), 6);
        const Touch touch = tile(client_.ui, "hero." + heroes[hero].id, place, hero == client_.chosen_hero(*stage_));
        if (touch.clicked) client_.settings.hero = heroes[hero].id;
        if (touch.hovered)
            client_.ui.show(
                {client_.name_of(heroes[hero]), client_.text.line_or("hero." + heroes[hero].id + ".help", "")});
        place = place.inset(6, 3);
        client_.ui.icon(place.cut_left(place.height, 8), "defenders/" + heroes[hero].id + "_portrait");
        client_.ui.label(place, client_.name_of(heroes[hero]), Font::bold);
    }
}

void MapDetails::draw_start_choices(Rect& box, const std::function<void()>& install) {
    Ui& ui = client_.ui;
    const Rect more = box.cut_bottom(30, 8);
    if (client_.text_button(more.column(0, 3, 6), "browser.sandbox")) start(true);
    if (client_.text_button(more.column(1, 3, 6), "title.records")) client_.open<RecordsScreen>(stage_->map_hash);
    if (client_.text_button(more.column(2, 3, 6), install ? "browser.install" : "browser.edit"))
        install ? install() : open_editor(client_, loaded_);
    if (stage_->tables->versus && client_.text_button(box.cut_bottom(32, 6), "browser.versus", "send"))
        client_.open<VersusDialog>(stage_);

    if (save_) ui.label(box.cut_bottom(16, 2), save_description_, Font::small, palette::dim);
    Rect go = box.cut_bottom(48, 10);
    if (save_ && client_.text_button(go.cut_left(go.width / 2 - 4, 8), "title.continue", "play", Look::primary))
        resume_save(client_, *save_);
    if (save_ ? client_.text_button(go, "resume.new")
              : button(
                    ui, go,
                    {.id = "browser.play", .label = client_.text("title.play"), .icon = "play", .look = Look::primary}))
        start(false);

    if (map().layout.hero) draw_heroes(box.cut_bottom(42, 8));
    client_.choose("category", box.cut_bottom(32, 6), category_names, client_.settings.category);
    client_.choose("difficulty", box.cut_bottom(32), difficulty_names, client_.settings.difficulty);
    const Rect earned = box.cut_bottom(22, 4);
    for (std::size_t level = 0; level < medals_.size(); ++level)
        stars(ui, earned.column(level, medals_.size()).middle(54, 18), medals_[level].stars);
}

void MapDetails::start(bool sandbox) const {
    const MatchOptions options{
        .difficulty = client_.settings.difficulty, .sandbox = sandbox, .hero = client_.chosen_hero(*stage_)};
    client_.open<BattleScreen>(Session(stage_, options, client_.settings.category),
                               BattleExtras{.map_feed = watch_map_file(loaded_, client_.game.tables)});
}

}  // namespace ww
