#pragma once

#include "game/ui/client.hpp"

namespace ww {

/// Keeps a client in the packs and the language that its settings name, and follows their files.
class Wardrobe {
public:
    explicit Wardrobe(Client& client) : client_(client), stock_(client.stock), worn_tables_(stock_.tables) {}

    /// For this run only.
    void add_packs(std::vector<std::string> packs) { extra_packs_ = std::move(packs); }
    /// Changes whatever is due, and returns what is wrong with the packs if it has read them. Maps refer to rows by
    /// number, so tables whose rows have moved wait until `no_map_is_open`.
    Diagnostics dress(bool no_map_is_open);
    /// True if files have changed and have come to rest.
    bool poll();

private:
    std::vector<std::string> wanted_packs() const;
    std::string wanted_language() const;
    Hash pack_stamps() const;
    Hash language_stamp() const;
    void change_tables(bool no_map_is_open);

    Client& client_;
    const Installation& stock_;
    std::vector<std::string> extra_packs_;
    std::vector<std::string> worn_packs_;
    Rulebook worn_tables_;
    std::optional<std::string> chosen_language_;
    std::string spoken_language_;
    Hash read_packs_ = Hasher().finish();
    Hash seen_packs_ = read_packs_;
    Hash read_language_ = 0;
    bool packs_due_ = false;
};

}  // namespace ww
