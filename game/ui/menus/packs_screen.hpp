#pragma once

#include "game/ui/client.hpp"

namespace ww {

/// Switches packs on and off, and orders them.
class PacksScreen final : public Screen {
public:
    explicit PacksScreen(Client& client) : client_(client) { look_at_packs(); }

    std::string_view name() const override { return "packs"; }
    void draw() override;
    bool poll() override;
    bool take_dropped_file(const Path& file) override;

private:
    struct Entry {
        std::string id;
        std::string title;
        std::string text;
        Diagnostics problems;
    };

    Hash stamp() const;
    void look_at_packs();
    void draw_row(const Entry& entry, Rect row);

    Client& client_;
    std::vector<Entry> entries_;
    Hash stamp_ = 0;
    /// The packs that were in use when the entries were checked.
    std::vector<std::string> checked_with_;
};

}  // namespace ww
