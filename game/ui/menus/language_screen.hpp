#pragma once

#include "game/pack/language.hpp"
#include "game/ui/client.hpp"

namespace ww {

/// Chooses the language, and shows a translator what it still needs.
class LanguageScreen final : public Screen {
public:
    explicit LanguageScreen(Client& client) : client_(client) { poll(); }

    std::string_view name() const override { return "language"; }
    void draw() override;
    bool poll() override;

private:
    void draw_choices(Rect box);
    void draw_workbench(Rect box);
    void draw_needs(Rect box, const Language& language);

    Client& client_;
    std::vector<Language> languages_;
    Hash stamp_ = 0;
    std::string typed_code_;
};

}  // namespace ww
