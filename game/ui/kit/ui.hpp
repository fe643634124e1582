#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gfx/display.hpp"
#include "engine/io/catalogue.hpp"
#include "game/ui/kit/field_codec.hpp"
#include "game/ui/kit/fonts.hpp"
#include "game/ui/kit/key_focus.hpp"
#include "game/view/world.hpp"

namespace ww {

enum class Align : std::uint8_t { left, centre, right };

/// What the mouse and the keyboard are doing to a box.
struct Touch {
    bool hovered = false;
    bool held = false;
    /// The mouse button went down on it in this frame.
    bool pressed = false;
    bool clicked = false;
    bool focused = false;
};

struct Tooltip {
    std::string title;
    std::string body;
    std::string key;
    Color title_color = palette::text;
    /// What it must not cover. Without one it follows the mouse.
    std::optional<Rect> beside;
};

/// Draws and senses the interface through Dear ImGui. Everything is placed in points, which `scale` turns into
/// pixels. Text only ever goes to a draw list, never to a format string or an id, so anyone's text is safe here.
class Ui {
public:
    Ui(Display& display, Graphics& graphics, const Assets& assets, const Catalogue& text);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    KeyFocus focus;
    /// Everything that enters or leaves an ImGui text field goes through this.
    FieldCodec field_codec;

    void take_event(const SDL_Event& event);
    void begin_frame(int scale_percent, float seconds);
    /// Calls `draw` with a layer over those before it. A layer that is not `live` takes no input.
    void layer(int index, bool live, const std::function<void()>& draw);
    /// Calls `draw` to draw, but not sense, over every layer.
    void on_top_of_all(const std::function<void()>& draw);
    void end_frame();

    const Signals& signals() const { return graphics_.signals; }
    const Catalogue& text() const { return text_; }
    float scale() const { return scale_; }
    ImFont* font(Font which) const { return fonts_[which]; }
    Rect screen() const { return {0, 0, size_.x, size_.y}; }
    Rect to_pixels(Rect box) const;
    /// While the keyboard stands in for the mouse, this is where its focus is.
    Vec2 mouse() const;
    static bool is_typing();
    /// A field that is being typed in keeps a copy of its own, so this must come before its text is changed.
    static void stop_typing();
    static bool shift_held();
    static bool mouse_went_down();
    bool is_live() const { return live_; }

    void fill(Rect box, Color color, float radius = 0) const;
    void outline(Rect box, Color color, float radius = 0, float thickness = 1) const;
    /// From `left` to `right`.
    void gradient(Rect box, Color left, Color right) const;
    void line(std::span<const Vec2> points, Color color, float thickness = 1) const;
    void disc(Vec2 centre, float radius, Color color) const;
    /// A sprite, as large as fits in the middle of the box.
    void icon(Rect box, std::string_view sprite, Color tint = white) const;
    void image(Rect box, SDL_Texture* texture, float radius = 0) const;

    /// One line, centred from top to bottom, and ended with an ellipsis if it is too long. Returns its width.
    float label(Rect box, std::string_view text, Font font = Font::body, Color color = palette::text,
                Align align = Align::left) const;
    /// With a dark outline, for use over the board.
    void outlined_label(Vec2 centre, std::string_view text, Font font, Color color) const;
    /// Right-aligned, with every digit as wide as the others, so that a running clock stands still. Returns its width.
    float digits(Rect box, std::string_view text, Font font, Color color = palette::text) const;
    /// Wrapped at the box's width. Returns its height.
    float paragraph(Rect box, std::string_view text, Font font = Font::body, Color color = palette::text) const;
    /// Shortened from five digits on. Both have the separators of the player's language.
    std::string number(std::int64_t value) const;
    std::string whole_number(std::int64_t value) const;
    float width_of(std::string_view text, Font font) const;
    float height_of(std::string_view text, Font font, float width) const;

    /// `id` is ours, never a user's text, and unique on its layer.
    Touch touch(const std::string& id, Rect box, KeyFocus::Claim claim = KeyFocus::Claim::none);
    /// Shown beside the mouse at the end of the frame.
    void show(Tooltip tooltip) { tooltip_ = std::move(tooltip); }

    /// Places ImGui's own next widget.
    void place_next(const std::string& id, Rect box);
    /// The live controls of this frame, in pixels.
    const std::vector<std::pair<std::string, Rect>>& controls() const { return controls_; }
    /// The texts of this frame that did not fit.
    const std::vector<std::string>& clipped() const { return clipped_; }
    /// Starts typing in the next field.
    static void type_in_next();
    bool take_click() { return std::exchange(clicked_, false); }
    void note_click() {
        clicked_ = true;
        last_click_ = mouse();
    }

private:
    void connect_clipboard();
    void apply_style() const;
    void draw_focus() const;
    void draw_tooltip();
    void place_mouse();

    Display& display_;
    Graphics& graphics_;
    const Catalogue& text_;
    Fonts fonts_;
    float scale_ = 0;
    Vec2 size_;
    bool live_ = true;
    bool clicked_ = false;
    bool on_top_of_all_ = false;
    std::optional<Tooltip> tooltip_;
    /// ImGui borrows the text to paste.
    std::string pasted_text_;
    /// A control that has been clicked shows no tooltip until the mouse moves on.
    std::optional<Vec2> last_click_;
    std::vector<std::pair<std::string, Rect>> controls_;
    mutable std::vector<std::string> clipped_;
    /// Where the last mouse button went down or up in this frame's events. The pointer may have moved on since.
    std::optional<Vec2> button_position_;
    /// Where the mouse was when the keyboard took over.
    std::optional<Vec2> mouse_at_rest_;
};

}  // namespace ww
