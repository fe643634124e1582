#include "engine/io/image_codec.hpp"
#include "engine/io/picture_size.hpp"
#include "game/map/formats/creeptd.hpp"
#include "game/map/layout_check.hpp"
#include "game/ui/editor/panes.hpp"
#include "game/ui/menus/file_picker.hpp"
#include "game/workshop/layout_edits.hpp"
#include "game/workshop/map_edits.hpp"

namespace ww {
namespace {

constexpr std::array<Cell, 4> map_sizes{{{16, 16}, {32, 16}, {16, 32}, {32, 32}}};

/// A number that is either the game's usual one or the map's own.
template <class Number>
void draw_override(Client& client, Rect row, const std::string& key, std::optional<Number>& value, Number usual,
                   Number least, Number most) {
    const Rect field = row.cut_right(96, 10).inset(0, 2);
    bool own = value.has_value();
    if (toggle(client.ui, key, row, client.text(key), own, {{}, client.text.line_or(key + ".help", "")}))
        value = own ? std::optional(usual) : std::nullopt;
    if (!value) {
        client.ui.label(field, client.text("editor.usual"), Font::small, palette::dim, Align::centre);
        return;
    }
    std::int64_t number = *value;
    if (number_field(client.ui, key + ".value", field, number, least, most)) value = static_cast<Number>(number);
}

void change_picture(Editor& editor, std::shared_ptr<const std::string> picture) {
    MapSource source = editor.document.source();
    if (source.mode == Mode::classic) source.text = forget_picture_name(editor.map());
    source.picture = std::move(picture);
    editor.document.end_step();
    editor.document.change("edit.picture", std::move(source));
}

void draw_classic_size(Editor& editor, Rect row) {
    std::vector<Choice> sizes(map_sizes.size());
    std::ranges::transform(map_sizes, sizes.begin(),
                           [&](Cell size) { return Choice{editor.client.text("unit.size", size.x, size.y)}; });
    const auto size = static_cast<std::size_t>(
        std::ranges::find(map_sizes, Cell{editor.map().width(), editor.map().height()}) - map_sizes.begin());
    if (const auto chosen = segmented(editor.client.ui, "editor.size", row, sizes, size))
        editor.document.change_text("edit.size", set_size(editor.map(), map_sizes[*chosen]));
}

/// By buttons: typing 30 over 24 would pass through 3, and cut off most of the map on the way.
void draw_layout_size(Editor& editor, Rect row) {
    Ui& ui = editor.client.ui;
    Cell size{editor.map().width(), editor.map().height()};
    const std::int32_t stride = Ui::shift_held() ? 10 : 1;
    const auto stepper = [&](const std::string& id, Rect box, std::int32_t& side) {
        if (button(ui, box.cut_left(30), {.id = id + ".less", .icon = "minus"})) side -= stride;
        if (button(ui, box.cut_right(30), {.id = id + ".more", .icon = "plus"})) side += stride;
        ui.label(box, std::to_string(side), Font::bold, palette::text, Align::centre);
    };
    stepper("width", row.column(0, 2, 14), size.x);
    stepper("height", row.column(1, 2, 14), size.y);
    if (size != Cell{editor.map().width(), editor.map().height()} && is_layout_size(editor.map().mode, size.x, size.y))
        editor.document.change_map("edit.size", [&](Map& map) { resize(map.layout, size); });
}

void draw_picture_row(Editor& editor, Rect row) {
    Client& client = editor.client;
    if (client.text_button(row.column(0, 2, 8), "editor.picture", "picture"))
        client.open<FilePicker>(Message("editor.picture"),
                                std::vector<std::string>(image_extensions.begin(), image_extensions.end()),
                                [&editor](const Path& file) { import_picture(editor, file); });
    if (client.text_button(row.column(1, 2, 8), "editor.no_picture", "trash", Look::plain,
                           editor.map().picture != nullptr))
        change_picture(editor, nullptr);
}

}  // namespace

void import_picture(Editor& editor, const Path& file) {
    Result<std::string> bytes = read_file(file, picture_file_limit);
    if (!bytes) return editor.client.notify(bytes.error(), true);
    const auto size = picture_size(*bytes);
    if (!size) return editor.client.notify(Message("picture.unreadable"), true);
    if (!size->within_limit())
        return editor.client.notify(Message("picture.too_large", size->width, size->height, picture_side_limit), true);
    if (scan_image_structure(*bytes).is_truncated) return editor.client.notify(Message("picture.truncated"), true);
    if (!decode_image(*bytes)) return editor.client.notify(Message("picture.unreadable"), true);
    const PictureSize right{creeptd_picture_side(editor.map().width()), creeptd_picture_side(editor.map().height())};
    if (*size != right && editor.map().mode == Mode::classic)
        editor.client.notify(Message("picture.wrong_size", size->width, size->height, right.width, right.height));
    change_picture(editor, std::make_shared<const std::string>(std::move(*bytes)));
}

void draw_map_pane(Editor& editor, Rect box) {
    Client& client = editor.client;
    Ui& ui = client.ui;
    const bool classic = editor.map().mode == Mode::classic;
    scrolling(ui, "map", box, 490, [&](Rect room) {
        const auto labelled = [&](std::string_view key) {
            Rect row = room.cut_top(32, 8);
            ui.label(row.cut_left(62), client.text(key), Font::small, palette::dim);
            return row;
        };
        MapOptions options = editor.document.source().options;
        if (text_field(ui, "editor.name", labelled("editor.name"), options.name, editor.map().name))
            editor.document.change_options("edit.name", options);
        if (std::string author = editor.map().author;
            text_field(ui, "editor.author", labelled("editor.author"), author))
            classic ? editor.document.change_text("edit.author", set_author(editor.map(), author))
                    : editor.document.change_map("edit.author", [&](Map& map) { map.author = author; });
        (classic ? draw_classic_size : draw_layout_size)(editor, labelled("editor.size"));
        if (client.choose("theme", labelled("editor.theme"), theme_names, options.theme))
            editor.document.change_options("edit.theme", options);
        draw_picture_row(editor, room.cut_top(30, 18));

        const Rules& rules = editor.document.tables().rules;
        caption(ui, room.cut_top(18, 4), client.text("editor.own_rules"));
        draw_override<Gold>(client, room.cut_top(34), "editor.gold", options.gold, rules.gold, 0, price_limit);
        draw_override(client, room.cut_top(34), "editor.lives", options.lives, rules.lives, 1, lives_limit);
        draw_override(client, room.cut_top(34), "editor.scale", options.scale_percent, 100, 1, percent_limit);
        draw_override(client, room.cut_top(34), "editor.gap", options.gap, rules.wave_pause, 1, wave_delay_limit);
        draw_override(client, room.cut_top(34), "editor.call_rate", options.call_rate, rules.call_rate, 0,
                      call_rate_limit);
        draw_override(client, room.cut_top(34, 10), "editor.first_wait", options.first_wait, 30 * ticks_per_second, 1,
                      wave_delay_limit);
        editor.document.change_options("edit.rules", options);
        if (!editor.home.file().empty()) ui.paragraph(room, to_utf8(editor.home.file()), Font::small, palette::dim);
    });
}

}  // namespace ww
