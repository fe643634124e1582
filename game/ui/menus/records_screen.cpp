#include "game/ui/menus/records_screen.hpp"

#include <fmt/core.h>

#include <ranges>

#include "engine/core/text.hpp"
#include "game/run/figures.hpp"
#include "game/run/progress.hpp"
#include "game/ui/menus/problems_dialog.hpp"
#include "game/ui/opening.hpp"

namespace ww {

RecordsScreen::RecordsScreen(Client& client, std::optional<Hash> map) : client_(client), chosen_(map.value_or(0)) {
    load();
    if (const MapRecords* chosen = chosen_map())
        choose_map(*chosen);
    else if (!map && !maps_.empty())
        choose_map(maps_.front());
}

void RecordsScreen::load() {
    maps_.clear();
    unreadable_ = {};
    for (const Hash hash : list_played_maps(client_.game))
        if (auto records = read_map_records(client_.game, hash, unreadable_); !records.empty())
            maps_.push_back({hash, std::move(records)});
    std::ranges::sort(maps_, std::greater{}, [](const MapRecords& map) { return map.records.back().date; });
    if (const MapRecords* chosen = chosen_map()) standing_ = Standing(chosen->records, contest_);
}

const RecordsScreen::MapRecords* RecordsScreen::chosen_map() const {
    const auto found = std::ranges::find(maps_, chosen_, &MapRecords::hash);
    return found == maps_.end() ? nullptr : &*found;
}

void RecordsScreen::choose_map(const MapRecords& map) {
    chosen_ = map.hash;
    contest_ = map.records.back().contest;
    contest_.tables_hash = client_.game.tables[map.records.back().mode]->hash;
    contest_.map_hash = map.hash;
    contest_.rules = rules_version;
    standing_ = Standing(map.records, contest_);
}

void RecordsScreen::describe(Json& state) const {
    state.set("attempts", standing_.attempts.size());
    if (standing_.best) state.set("best_ms", standing_.best->time_ms());
    if (const MapRecords* map = chosen_map())
        if (const auto earlier_best = find_earlier_best(map->records, contest_, client_.game))
            state.set("earlier_best_ms", earlier_best->time_ms());
}

void RecordsScreen::draw() {
    Ui& ui = client_.ui;
    auto [bar, room] = client_.page(*this, client_.text("title.records"));
    if (unreadable_.has_errors() && client_.text_button(bar.cut_right(230), "records.unreadable", "warning"))
        client_.open<ProblemsDialog>(Message("problems.records"), unreadable_);
    if (!maps_.empty()) draw_maps(room.cut_left(210, 14));
    const MapRecords* map = chosen_map();
    if (map == nullptr) {
        ui.label(room, client_.text("records.none"), Font::body, palette::dim, Align::centre);
        return;
    }
    Rect choices = room.cut_top(36, 10);
    ui.fill(choices, palette::panel, 10);
    choices = choices.inset(2);
    bool changed = client_.choose("difficulty", choices.cut_left(250, 10), difficulty_names, contest_.difficulty);
    changed |= client_.choose("category", choices.cut_left(360), category_names, contest_.category);
    if (const std::vector<HeroRow>& heroes = client_.game.tables[map->records.back().mode]->heroes; !heroes.empty()) {
        std::vector<Choice> names;
        names.reserve(heroes.size());
        for (const HeroRow& hero : heroes) names.push_back({client_.name_of(hero)});
        const auto chosen = segmented(ui, "records.hero", room.cut_top(32, 10).cut_left(250), names, contest_.hero);
        contest_.hero = static_cast<RowId>(chosen.value_or(contest_.hero));
        changed |= chosen.has_value();
    }
    if (changed) standing_ = Standing(map->records, contest_);
    const bool ranked = contest_.category != Category::casual;
    if (client_.text_button(choices.cut_right(150), "records.export", "export", Look::plain,
                            ranked && !standing_.attempts.empty()))
        export_splits(*map);
    draw_bests(room.cut_top(74, 10), *map);
    if (ranked) draw_splits(card(ui, room.cut_right(270, 10)));
    draw_attempts(card(ui, room), *map);
}

void RecordsScreen::draw_maps(Rect box) {
    scrolling_rows(client_.ui, "maps", box, maps_.size(), 54, [&](std::size_t index, Rect row) {
        row.cut_bottom(6);
        if (tile(client_.ui, "map." + std::to_string(index), row, maps_[index].hash == chosen_).clicked)
            choose_map(maps_[index]);
        row = row.inset(12, 5);
        client_.ui.label(row.cut_top(21), maps_[index].records.back().map_name, Font::bold);
        client_.ui.label(row, calendar_date(maps_[index].records.back().date), Font::small, palette::dim);
    });
}

void RecordsScreen::draw_bests(Rect box, const MapRecords& map) {
    const Medal medal =
        compute_medals(map.records, client_.game.stock_hashes)[static_cast<std::size_t>(contest_.difficulty)];
    const auto time = [](std::optional<std::int64_t> milliseconds) {
        return milliseconds ? clock_time(*milliseconds, 2) : "-";
    };
    std::vector<std::pair<std::string_view, std::string>> figures{
        {"browser.best_score", client_.ui.whole_number(medal.best_score)},
        {"browser.best_wave", std::to_string(medal.best_wave)}};
    if (contest_.category != Category::casual)
        figures = {{"splits.best", time(standing_.best ? std::optional(standing_.best->time_ms()) : std::nullopt)},
                   {"splits.sum_of_best", time(standing_.sum_of_best_ms())}};
    if (const std::optional<Record> earlier_best = find_earlier_best(map.records, contest_, client_.game))
        figures.emplace_back("records.earlier_best", time(earlier_best->time_ms()));
    figures.emplace_back("records.attempts", std::to_string(standing_.attempts.size()));
    figures.emplace_back("records.wins",
                         std::to_string(std::ranges::count_if(standing_.attempts,
                                                              [](const Record& record) { return record.result.won; })));
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Rect inside = card(client_.ui, box.column(index, figures.size(), 10));
        caption(client_.ui, inside.cut_top(16), client_.text(figures[index].first), palette::dim);
        client_.ui.label(inside, figures[index].second, Font::figure, index == 0 ? palette::gold : palette::text);
    }
}

void RecordsScreen::draw_splits(Rect box) {
    Ui& ui = client_.ui;
    const auto draw_row = [&](Rect row, const std::string& wave, const std::string& split, const std::string& segment,
                              Color color) {
        ui.label(row.cut_left(62), wave, Font::small, palette::dim);
        ui.label(row.cut_right(94), segment, Font::caption, color == palette::text ? palette::gold : color,
                 Align::right);
        ui.label(row, split, Font::caption, color, Align::right);
    };
    draw_row(box.cut_top(22, 4), "", client_.text("records.best_run"), client_.text("records.best_segment"),
             palette::dim);
    const std::vector<std::int64_t> splits = standing_.best ? standing_.best->splits_ms() : std::vector<std::int64_t>{};
    scrolling_rows(ui, "splits", box, standing_.best_segments_ms.size(), 22, [&](std::size_t wave, Rect row) {
        draw_row(row, client_.text("wave.number", wave + 1), wave < splits.size() ? clock_time(splits[wave], 2) : "–",
                 clock_time(standing_.best_segments_ms[wave], 2), palette::text);
    });
}

void RecordsScreen::draw_attempts(Rect box, const MapRecords& map) {
    Ui& ui = client_.ui;
    const Catalogue& text = client_.text;
    // Runs under earlier tables or rules no longer compete, but stay in the history.
    std::vector<const Record*> history;
    for (const Record& record : std::views::reverse(map.records))
        if (record.contest.has_same_choices(contest_)) history.push_back(&record);
    caption(ui, box.cut_top(22, 4), text("records.history"), palette::dim);
    if (history.empty()) ui.label(box, text("records.none_here"), Font::body, palette::dim, Align::centre);
    scrolling_rows(ui, "attempts", box, history.size(), 34, [&](std::size_t index, Rect row) {
        const Record& record = *history[index];
        const bool is_best = standing_.best && standing_.best->id == record.id && contest_.category != Category::casual;
        if (index % 2 == 0) ui.fill(row, palette::raised.faded(0.5F), 6);
        row = row.inset(8, 3);
        if (button(ui, row.cut_right(30, 8),
                   {.id = "watch." + std::to_string(index),
                    .icon = "film",
                    .tip = {text("replay.watch"), run_code(record.id, record.contest.map_hash)}}))
            open_replay(client_, client_.saves.find_replay(record));
        ui.label(row.cut_right(72, 8), clock_time(record.time_ms(), 2), Font::caption,
                 is_best ? palette::gold : palette::text, Align::right);
        ui.label(row.cut_left(122), calendar_date(record.date), Font::small, palette::dim);
        const bool is_stock = client_.game.stock_hashes.is_stock_tables(record.contest.tables_hash);
        if (record.result.won && is_stock)
            stars(ui, row.cut_left(54, 10), record.stars);
        else
            row.cut_left(ui.label(row, describe_end(client_, record.result), Font::small), 10);
        if (record.contest != contest_)
            ui.label(row, text(is_stock ? "records.other_rules" : "records.modified_rules"), Font::small, palette::dim);
        else if (record.result.won && record.result.leaks == 0)
            ui.label(row, text("records.no_leak"), Font::caption, client_.ui.signals().good);
    });
}

void RecordsScreen::export_splits(const MapRecords& map) {
    const std::string& name = map.records.back().map_name;
    std::vector<std::string> segments(static_cast<std::size_t>(standing_.attempts.back().wave_count));
    for (std::size_t wave = 0; wave < segments.size(); ++wave) segments[wave] = client_.text("wave.number", wave + 1);
    const Path path =
        client_.game.user.exports() /
        path_from_utf8(fmt::format("{}-{}-{}.lss", safe_file_name(name), name_in(difficulty_names, contest_.difficulty),
                                   name_in(category_names, contest_.category)));
    const std::string category =
        fmt::format("{}, {}, {}", name, client_.name_of(contest_.difficulty), client_.name_of(contest_.category));
    if (const auto file = client_.export_file(path, write_lss(standing_, category, segments)))
        client_.notify(Message("notice.exported", to_utf8(*file)));
}

}  // namespace ww
