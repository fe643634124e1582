#pragma once

#include "game/ui/menus/title_backdrop.hpp"

namespace ww {

/// The main menu.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Client& client) : client_(client) { find_save(); }

    std::string_view name() const override { return "title"; }
    void update(double seconds, bool on_top) override;
    void draw() override;
    double rest_seconds() const override {
        return playing_ || (in_sight_ && backdrop_.is_arriving()) ? 0 : until_input;
    }
    void on_uncovered() override { find_save(); }
    void describe(Json& state) const override;

private:
    void find_save();
    void draw_menu(Rect column);
    /// Continuing, or for a newcomer the guide. False if there is neither.
    bool draw_first_offer(Rect& column);

    Client& client_;
    std::optional<Path> save_;
    std::string save_description_;
    TitleBackdrop backdrop_;
    bool playing_ = false;
    /// It was drawn in the last frame, if only under a dialog.
    bool in_sight_ = false;
};

}  // namespace ww
