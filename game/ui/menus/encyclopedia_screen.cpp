#include "game/ui/menus/encyclopedia_screen.hpp"

#include "engine/io/json_writer.hpp"

namespace ww {
namespace {

constexpr float page_heading_height = 140;
constexpr float page_columns_height = 88;
constexpr float page_row_height = 30;
constexpr float remark_indent = 40;

/// A turret stands a little above the middle of its base.
void draw_stacked(const Ui& ui, Rect box, const std::vector<std::string>& sprites) {
    const float side = std::min(box.width, box.height);
    ui.icon(sprites.size() > 1 ? box.moved(0, 0.04F * side) : box, sprites.front());
    if (sprites.size() > 1) ui.icon(box.inset(0.05F * side).moved(0, -0.07F * side), sprites.back());
}

float height_of_remark(const Ui& ui, const Page::Remark& remark, float width) {
    return std::max(28.0F, ui.height_of(remark.text, Font::body, width - remark_indent)) + 8;
}

}  // namespace

EncyclopediaScreen::EncyclopediaScreen(Client& client, const std::shared_ptr<const Tables>& first)
    : client_(client), tables_(client.game.tables), mode_(first->mode), chapters_(chapters_of(client, *first)) {
    tables_.add(first);
}

void EncyclopediaScreen::draw() {
    auto [bar, room] = client_.page(*this, client_.text("title.encyclopedia"));
    room = room.middle(std::min(room.width, 1200.0F), room.height);
    draw_tabs(room.cut_top(36, 12));
    draw_index(room.cut_left(420, 14));
    draw_page(room);
}

void EncyclopediaScreen::draw_tabs(Rect bar) {
    if (client_.choose("mode", bar.cut_left(420, 14), mode_names, mode_)) {
        chapters_ = chapters_of(client_, *tables_[mode_]);
        chapter_ = chapter_ < chapters_.size() ? chapter_ : 0;
        page_ = 0;
    }
    std::vector<Choice> names(chapters_.size());
    std::ranges::transform(chapters_, names.begin(), [&](const Chapter& chapter) {
        return Choice{client_.text("encyclopedia." + std::string(chapter.name))};
    });
    if (const auto chosen =
            segmented(client_.ui, "chapter", bar.cut_left(160 * to_float(names.size())), names, chapter_)) {
        chapter_ = *chosen;
        page_ = 0;
    }
}

void EncyclopediaScreen::draw_index(Rect box) {
    Ui& ui = client_.ui;
    const std::vector<Page>& pages = chapters_[chapter_].pages;
    const std::size_t columns = pages.size() > 9 ? 4 : 3;
    scrolling_rows(ui, "pages", box, (pages.size() + columns - 1) / columns, box.width / to_float(columns) + 10,
                   [&](std::size_t row, Rect strip) {
                       strip.cut_bottom(8);
                       for (std::size_t index = row * columns; index < std::min(pages.size(), (row + 1) * columns);
                            ++index) {
                           Rect place = strip.column(index % columns, columns, 8);
                           if (tile(ui, "page." + pages[index].id, place, index == page_).clicked) page_ = index;
                           ui.label(place.cut_bottom(26).inset(3, 0), pages[index].title, Font::caption, palette::text,
                                    Align::centre);
                           draw_stacked(ui, place.inset(8).moved(0, 4), pages[index].sprites);
                       }
                   });
}

void EncyclopediaScreen::draw_page(Rect box) {
    Ui& ui = client_.ui;
    const Page& shown = page();
    constexpr float padding = 22;
    float height = page_heading_height + (shown.columns.empty() ? 0 : page_columns_height) +
                   page_row_height * to_float(shown.rows.size()) + 14;
    for (const Page::Remark& remark : shown.remarks)
        height += height_of_remark(ui, remark, box.width - 2 * padding - 13);
    box = card(ui, box.cut_top(std::min(box.height, height + 2 * padding)), padding);
    scrolling(ui, "page", box, height, [&](Rect room) {
        Rect heading = room.cut_top(page_heading_height - 16, 16);
        const Rect portrait = heading.cut_left(heading.height, 20);
        ui.fill(portrait, palette::line, 14);
        draw_stacked(ui, portrait.inset(10), shown.sprites);
        ui.label(heading.cut_top(36, 4), shown.title, Font::heading, palette::gold);
        ui.paragraph(heading, shown.text);
        draw_table(room);
        for (std::size_t index = 0; index < shown.remarks.size(); ++index) {
            const Page::Remark& remark = shown.remarks[index];
            Rect row = room.cut_top(height_of_remark(ui, remark, room.width) - 8, 8);
            // For the keyboard to scroll to.
            ui.touch("remark." + std::to_string(index), row);
            ui.icon(row.cut_left(remark_indent - 12, 12), remark.sprite);
            ui.paragraph(row.middle(row.width, ui.height_of(remark.text, Font::body, row.width)), remark.text);
        }
    });
}

void EncyclopediaScreen::draw_table(Rect& box) const {
    const Ui& ui = client_.ui;
    const Page& shown = page();
    const float names_width = shown.columns.empty() ? box.width - 140 : 90;
    if (!shown.columns.empty()) {
        Rect top = box.cut_top(page_columns_height).inset(10, 0);
        top.cut_left(names_width);
        for (std::size_t index = 0; index < shown.columns.size(); ++index) {
            Rect cell = top.column(index, shown.columns.size());
            ui.label(cell.cut_bottom(24), shown.columns[index].heading, Font::caption, palette::dim, Align::centre);
            draw_stacked(ui, cell, shown.columns[index].sprites);
        }
    }
    for (std::size_t index = 0; index < shown.rows.size(); ++index) {
        const Page::Row& figures = shown.rows[index];
        Rect row = box.cut_top(page_row_height);
        if (index % 2 == 0) ui.fill(row, palette::raised, 6);
        row = row.inset(10, 0);
        ui.label(row.cut_left(names_width), figures.name, Font::body, palette::dim);
        for (std::size_t column = 0; column < figures.values.size(); ++column)
            ui.label(row.column(column, figures.values.size()), figures.values[column], Font::bold, palette::text,
                     shown.columns.empty() ? Align::right : Align::centre);
    }
    box.cut_top(14);
}

void EncyclopediaScreen::describe(Json& state) const {
    Json rows = Json::object();
    for (const Page::Row& row : page().rows) rows.set(row.name, Json::list_of(row.values));
    state.set("page", Json::object({{"title", page().title}, {"rows", rows}}));
}

}  // namespace ww
