#pragma once

#include <optional>
#include <string>

#include "game/ui/menus/map_details.hpp"
#include "game/ui/menus/map_shelf.hpp"

namespace ww {

/// Every map, with its medals, and the choices that start a match.
class BrowserScreen final : public Screen {
public:
    explicit BrowserScreen(Client& client, std::vector<LoadedMap> visitors = {});

    std::string_view name() const override { return "browser"; }
    void update(double seconds, bool on_top) override;
    void draw() override;
    double rest_seconds() const override { return on_top_ && shelf_.is_busy() ? 0 : until_input; }
    bool poll() override { return on_top_ && shelf_.refresh(); }
    void on_uncovered() override;
    void describe(Json& state) const override;

private:
    bool shows(const MapShelf::Entry& entry) const;

    MapShelf::Entry* chosen_entry();
    void draw_bar(Rect bar);
    void draw_grid(Rect box);
    void draw_card(Rect box, MapShelf::Entry& entry, std::size_t index);
    void draw_details(Rect box, MapShelf::Entry& entry);

    void install(const Path& file);

    Client& client_;
    MapShelf shelf_;
    bool on_top_ = true;
    std::string search_;
    /// By file and entry, which stay the same when the shelf is read again.
    Path chosen_file_;
    std::optional<std::string> chosen_name_;
    Mode mode_ = Mode::classic;
    /// Of the chosen map, if it is valid.
    std::optional<MapDetails> details_;
};

}  // namespace ww
