#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/ui/kit/ui.hpp"

namespace ww {

enum class Look : std::uint8_t { plain, primary, quiet, chosen };

struct Button {
    std::string id;
    std::string label;
    /// A white glyph under `icons/`.
    std::string_view icon;
    Look look = Look::plain;
    bool enabled = true;
    /// Shown after the label, with a coin.
    std::string price;
    Tooltip tip;
};

bool button(Ui& ui, Rect box, const Button& spec);

/// A panel's background. Returns the room inside it.
Rect card(const Ui& ui, Rect box, float padding = 12);
/// Only a card's border, for the battle's panels, which stand on the cleared screen.
Rect framed(const Ui& ui, Rect box);
/// A card that can be chosen.
Touch tile(Ui& ui, const std::string& id, Rect box, bool chosen);
/// Dims the screen and puts a card in its middle. Returns the room inside it.
Rect dialog(const Ui& ui, float width, float height);
void caption(const Ui& ui, Rect box, std::string_view text, Color color = palette::gold);
/// A name on the left and its value on the right.
void fact(const Ui& ui, Rect box, std::string_view name, std::string_view value, Color color = palette::text);
void stars(const Ui& ui, Rect box, int earned);
void meter(const Ui& ui, Rect box, float share, Color color);
void price_tag(const Ui& ui, Rect box, std::string_view price, Font font, Color color);

struct Choice {
    std::string label;
    Tooltip tip;
    bool enabled = true;
};

/// A row of choices, or several rows of `per_row`. Returns the one that was clicked.
std::optional<std::size_t> segmented(Ui& ui, const std::string& id, Rect box, const std::vector<Choice>& choices,
                                     std::optional<std::size_t> chosen, std::size_t per_row = 0);

// These return whether they changed the value.
bool toggle(Ui& ui, const std::string& id, Rect box, std::string_view label, bool& on, const Tooltip& tip = {});
bool slider(Ui& ui, const std::string& id, Rect box, int& value, int least, int most, int step);
bool text_field(Ui& ui, const std::string& id, Rect box, std::string& text, const std::string& hint = {});
bool number_field(Ui& ui, const std::string& id, Rect box, std::int64_t& value, std::int64_t least, std::int64_t most);

/// Calls `draw` with a box of `content_height` that scrolls inside `box`.
void scrolling(Ui& ui, const std::string& id, Rect box, float content_height, const std::function<void(Rect)>& draw);
/// A scrolling list of equal rows. Only those in sight are drawn.
void scrolling_rows(Ui& ui, const std::string& id, Rect box, std::size_t count, float row_height,
                    const std::function<void(std::size_t, Rect)>& draw);

}  // namespace ww
