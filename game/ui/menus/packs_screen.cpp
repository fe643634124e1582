#include "game/ui/menus/packs_screen.hpp"

#include "game/pack/outfit.hpp"
#include "game/ui/menus/problems_dialog.hpp"

namespace ww {
namespace {

/// Those in use, lowest first, and then the others that are installed.
std::vector<std::string> known_packs(const Client& client) {
    std::vector<std::string> ids = client.settings.packs;
    for (const std::string& id : installed_packs(client.game))
        if (std::ranges::count(ids, id) == 0) ids.push_back(id);
    return ids;
}

}  // namespace

Hash PacksScreen::stamp() const {
    Hasher hasher;
    for (const std::string& id : known_packs(client_)) hasher.add(pack_stamp(find_pack(client_.game, id)));
    return hasher.finish();
}

void PacksScreen::look_at_packs() {
    stamp_ = stamp();
    entries_.clear();
    checked_with_ = client_.settings.packs;
    // Each is checked over those that it would lie on, since it may change their rows.
    Installation dressed = client_.stock;
    for (const std::string& id : known_packs(client_)) {
        Entry& entry = entries_.emplace_back(Entry{.id = id, .title = id});
        const auto pack = read_pack(find_pack(dressed, id), entry.problems);
        if (!pack) continue;
        entry.title = pack->name;
        entry.text = pack->text;
        auto with_it = put_on(dressed, *pack, entry.problems);
        if (with_it && entries_.size() <= checked_with_.size()) dressed = std::move(*with_it);
    }
}

bool PacksScreen::poll() {
    if (stamp() == stamp_ && checked_with_ == client_.settings.packs) return false;
    look_at_packs();
    return true;
}

bool PacksScreen::take_dropped_file(const Path& file) {
    if (!is_pack(file)) return false;
    if (std::ranges::count(client_.settings.packs, to_utf8(file)) == 0) client_.settings.packs.push_back(to_utf8(file));
    return true;
}

void PacksScreen::draw() {
    auto [bar, room] = client_.page(*this, client_.text("settings.packs"));
    if (client_.text_button(bar.cut_right(200), "packs.folder", "folder"))
        client_.show_folder(client_.game.user.packs());
    room = room.middle(std::min(room.width, 860.0F), room.height);
    client_.ui.paragraph(room.cut_top(44, 4), client_.text("packs.intro"), Font::body, palette::dim);

    // Those in use come first, the one that wins at the top.
    const std::vector<std::string> used = client_.settings.packs;
    std::ranges::sort(entries_, {}, [&](const Entry& entry) {
        const auto place = std::ranges::find(used, entry.id);
        return std::pair(place == used.end() ? 1 : used.begin() - place, entry.id);
    });
    scrolling_rows(client_.ui, "packs", room, entries_.size(), 80,
                   [&](std::size_t index, Rect row) { draw_row(entries_[index], card(client_.ui, row.inset(0, 4))); });
}

void PacksScreen::draw_row(const Entry& entry, Rect row) {
    Ui& ui = client_.ui;
    std::vector<std::string>& used = client_.settings.packs;
    const std::string id = "pack." + std::to_string(&entry - entries_.data());
    const auto place = std::ranges::find(used, entry.id);
    bool on = place != used.end();
    const Rect raise = row.cut_right(44, 8).inset(0, 6);
    if (on && button(ui, raise,
                     {.id = id + ".up",
                      .icon = "upgrade",
                      .enabled = place + 1 != used.end(),
                      .tip = {{}, client_.text("packs.raise")}}))
        std::iter_swap(place, place + 1);
    if (!entry.problems.all().empty() &&
        button(ui, row.cut_right(44, 8).inset(0, 6),
               {.id = id + ".problems", .icon = "warning", .tip = {{}, client_.text("packs.problems")}}))
        client_.open<ProblemsDialog>(Message("packs.problems"), entry.problems);

    if (toggle(ui, id, row.cut_top(28), entry.title, on)) {
        if (on)
            used.push_back(entry.id);
        else
            std::erase(used, entry.id);
    }
    const bool broken = entry.problems.has_errors();
    ui.label(row, broken ? client_.text.say(entry.problems.first_error().message) : entry.text, Font::small,
             broken ? client_.ui.signals().bad : palette::dim);
}

}  // namespace ww
