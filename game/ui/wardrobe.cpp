#include "game/ui/wardrobe.hpp"

#include "engine/core/change.hpp"
#include "game/pack/language.hpp"
#include "game/pack/outfit.hpp"

namespace ww {

std::vector<std::string> Wardrobe::wanted_packs() const {
    std::vector<std::string> packs = client_.settings.packs;
    packs.insert(packs.end(), extra_packs_.begin(), extra_packs_.end());
    return packs;
}

std::string Wardrobe::wanted_language() const {
    if (!client_.settings.language.empty()) return client_.settings.language;
    const std::vector<std::string>& liked = client_.services.languages;
    const auto known = std::ranges::find_first_of(liked, language_codes(client_.game));
    return known == liked.end() ? "en" : *known;
}

Hash Wardrobe::pack_stamps() const {
    Hasher hasher;
    for (const std::string& name : worn_packs_) hasher.add(pack_stamp(find_pack(stock_, name)));
    return hasher.finish();
}

Hash Wardrobe::language_stamp() const { return file_stamp(stock_.user.language(spoken_language_)); }

bool Wardrobe::poll() {
    const bool at_rest = !note_change(seen_packs_, pack_stamps());
    packs_due_ |= at_rest && seen_packs_ != read_packs_;
    if (language_stamp() != read_language_) chosen_language_.reset();
    return packs_due_ || !chosen_language_;
}

Diagnostics Wardrobe::dress(bool no_map_is_open) {
    Diagnostics found;
    if (note_change(worn_packs_, wanted_packs()) || packs_due_) {
        packs_due_ = false;
        seen_packs_ = read_packs_ = pack_stamps();
        const Installation dressed = with_packs(stock_, worn_packs_, found);
        for (const Diagnostic& note : found.all()) client_.log.add(stock_.english.describe(note));
        client_.game.assets = dressed.assets;
        client_.graphics.images.clear();
        client_.graphics.atlas.clear();
        client_.mixer.reload();
        ++client_.look_version;
        chosen_language_.reset();

        bool retuned = false;
        for (const auto& tables : dressed.tables.tables) {
            if (tables->sources == worn_tables_[tables->mode]->sources) continue;
            worn_tables_.add(tables);
            retuned = true;
        }
        if (retuned && !no_map_is_open) client_.notify(Message("notice.tables_changed"));
    }
    change_tables(no_map_is_open);
    if (note_change(chosen_language_, std::optional(client_.settings.language))) {
        spoken_language_ = wanted_language();
        read_language_ = language_stamp();
        client_.game.text = catalogue_of(client_.game, spoken_language_);
    }
    return found;
}

void Wardrobe::change_tables(bool no_map_is_open) {
    for (const auto& tables : worn_tables_.tables) {
        const auto& used = client_.game.tables[tables->mode];
        if (used == tables) continue;
        if (no_map_is_open || keeps_row_indices(*used, *tables)) client_.game.tables.add(tables);
    }
}

}  // namespace ww
