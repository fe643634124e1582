#pragma once

#include "game/ui/menus/encyclopedia_pages.hpp"

namespace ww {

/// The towers, creeps, heroes and terrain of each mode.
class EncyclopediaScreen final : public Screen {
public:
    /// It opens on the mode of `first`, which may be a replay's own tables.
    EncyclopediaScreen(Client& client, const std::shared_ptr<const Tables>& first);

    std::string_view name() const override { return "encyclopedia"; }
    void draw() override;
    void describe(Json& state) const override;

private:
    const Page& page() const { return chapters_[chapter_].pages[page_]; }
    void draw_tabs(Rect bar);
    void draw_index(Rect box);
    void draw_page(Rect box);
    void draw_table(Rect& box) const;

    Client& client_;
    Rulebook tables_;
    Mode mode_;
    std::vector<Chapter> chapters_;
    std::size_t chapter_ = 0;
    std::size_t page_ = 0;
};

}  // namespace ww
