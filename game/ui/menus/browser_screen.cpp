#include "game/ui/menus/browser_screen.hpp"

#include <imgui.h>

#include "engine/core/text.hpp"
#include "game/ui/menus/file_picker.hpp"
#include "game/ui/opening.hpp"
#include "game/workshop/install.hpp"

namespace ww {
namespace {

constexpr float gap = 12;
constexpr float picture_shape = 0.68F;

}  // namespace

BrowserScreen::BrowserScreen(Client& client, std::vector<LoadedMap> visitors)
    : client_(client), shelf_(client, std::move(visitors)) {
    if (!shelf_.entries().empty()) mode_ = shelf_.entries().front().mode();
}

bool BrowserScreen::shows(const MapShelf::Entry& entry) const {
    const std::string wanted = lower_case(trim(search_));
    return wanted.empty() ? entry.mode() == mode_ : entry.search_text.find(wanted) != std::string::npos;
}

void BrowserScreen::update(double /*seconds*/, bool on_top) {
    on_top_ = on_top;
    if (!on_top) return;
    client_.mixer.play_music("menu");
    shelf_.load_some();
}

void BrowserScreen::on_uncovered() {
    shelf_.forget_medals();
    shelf_.refresh();
    details_.reset();
}

void BrowserScreen::describe(Json& state) const {
    state.set("maps", shelf_.entries().size());
    if (details_) state.set("chosen_map", details_->map().name);
}

MapShelf::Entry* BrowserScreen::chosen_entry() {
    for (MapShelf::Entry& entry : shelf_.entries())
        if (entry.loaded.file == chosen_file_ && entry.loaded.entry == chosen_name_.value_or(entry.loaded.entry) &&
            shows(entry))
            return &entry;
    const auto first =
        std::ranges::find_if(shelf_.entries(), [&](const MapShelf::Entry& entry) { return shows(entry); });
    return first == shelf_.entries().end() ? nullptr : &*first;
}

void BrowserScreen::draw() {
    auto [bar, room] = client_.page(*this, client_.text("browser.title"));
    draw_bar(bar);
    const Rect side = card(client_.ui, room.cut_right(340, 14), 14);
    if (client_.choose("mode", room.cut_top(36, 10).cut_left(std::min(420.0F, room.width)), mode_names, mode_)) {
        search_.clear();
        chosen_file_.clear();
    }
    draw_grid(room);
    if (MapShelf::Entry* entry = chosen_entry()) draw_details(side, *entry);
}

void BrowserScreen::draw_bar(Rect bar) {
    if (client_.text_button(bar.cut_right(160, 8), "browser.folder", "folder"))
        client_.show_folder(client_.game.user.maps());
    if (client_.text_button(bar.cut_right(150, 16), "browser.import", "plus"))
        client_.open<FilePicker>(Message("browser.import"), map_file_endings(),
                                 [this](const Path& file) { install(file); });
    text_field(client_.ui, "browser.search", bar.cut_right(240).inset(0, 2), search_, client_.text("browser.search"));
}

void BrowserScreen::install(const Path& file) {
    const std::vector<LoadedMap> maps = MapLoader(client_.game.tables).load(file);
    if (std::ranges::none_of(maps, [](const LoadedMap& loaded) { return loaded.map != nullptr; }))
        return show_map_problems(client_, maps.front());
    const Result<Path> installed = install_map(maps.front(), client_.game.user.maps(), client_.game.tables);
    if (!installed) return client_.notify(installed.error(), true);
    client_.confirm_stored(Message("notice.installed", to_utf8(installed->filename())));
    chosen_file_ = *installed;
    if (maps.front().draft) mode_ = maps.front().draft->mode;
    chosen_name_.reset();
    search_.clear();
}

void BrowserScreen::draw_grid(Rect box) {
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < shelf_.entries().size(); ++index)
        if (shows(shelf_.entries()[index])) shown.push_back(index);
    if (shown.empty()) client_.ui.label(box, client_.text("browser.no_match"), Font::body, palette::dim, Align::centre);

    const auto columns = static_cast<std::size_t>(std::max(1.0F, box.width / 215));
    const float row_height = std::round(box.column(0, columns, gap).width * picture_shape + 50 + gap);
    box.height += gap;
    scrolling_rows(client_.ui, "maps", box, (shown.size() + columns - 1) / columns, row_height,
                   [&](std::size_t row, Rect strip) {
                       strip.cut_bottom(gap);
                       for (std::size_t at = row * columns; at < std::min(shown.size(), (row + 1) * columns); ++at)
                           draw_card(strip.column(at % columns, columns, gap), shelf_.entries()[shown[at]], shown[at]);
                   });
}

void BrowserScreen::draw_card(Rect box, MapShelf::Entry& entry, std::size_t index) {
    Ui& ui = client_.ui;
    const bool is_chosen =
        entry.loaded.map ? details_ && entry.loaded.map.get() == &details_->map() : &entry == chosen_entry();
    const Touch touch = tile(ui, "map." + std::to_string(index), box, is_chosen);
    if (touch.clicked) {
        chosen_file_ = entry.loaded.file;
        chosen_name_ = entry.loaded.entry;
    }
    const bool opened =
        (touch.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) || (touch.focused && touch.clicked);
    if (opened && is_chosen && entry.loaded.map) details_->start(false);

    box = box.inset(5);
    Rect footer = box.cut_bottom(44).inset(6, 3);
    ui.fill(box, palette::window, 6);
    ui.label(footer.cut_top(21), entry.title(), Font::bold);
    if (!entry.loaded.map) {
        ui.icon(box.middle(40, 40), "icons/warning", client_.ui.signals().bad);
        ui.label(footer, client_.text("browser.broken"), Font::small, client_.ui.signals().bad);
        return;
    }
    if (SDL_Texture* thumbnail = shelf_.thumbnail(entry, ui.to_pixels({0, 0, box.width, box.height}).size()))
        ui.image(box, thumbnail, 6);
    stars(ui, footer.cut_right(54), shelf_.medals(entry)[static_cast<std::size_t>(client_.settings.difficulty)].stars);
    ui.label(footer,
             client_.text("browser.size_and_author", entry.loaded.map->width(), entry.loaded.map->height(),
                          entry.loaded.map->author),
             Font::small, palette::dim);
}

void BrowserScreen::draw_details(Rect box, MapShelf::Entry& entry) {
    Ui& ui = client_.ui;
    shelf_.take_down(entry);
    if (entry.loaded.map) {
        if (!details_ || &details_->map() != entry.loaded.map.get()) details_.emplace(client_, entry.loaded);
        return entry.installed ? details_->draw(box) : details_->draw(box, [&] { install(entry.loaded.file); });
    }
    details_.reset();
    ui.label(box.cut_top(28, 8), entry.title(), Font::heading);
    box.cut_top(
        ui.paragraph(box, client_.text.say(entry.loaded.diagnostics.first_error().message), Font::small, palette::dim),
        14);
    if (client_.text_button(box.cut_top(42), "browser.show_errors", "warning", Look::primary))
        show_map_problems(client_, entry.loaded);
}

}  // namespace ww
