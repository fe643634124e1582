#include "game/ui/editor/panes.hpp"
#include "game/view/unit_art.hpp"

namespace ww {
namespace {

constexpr std::size_t creeps_per_row = 8;

template <class Number>
void edit_number(Ui& ui, const std::string& id, Rect box, Number& value, Number least, Number most) {
    std::int64_t number = value;
    if (number_field(ui, id, box, number, least, most)) value = static_cast<Number>(number);
}

void draw_captions(const Client& client, Rect row, const std::vector<std::string_view>& keys) {
    for (std::size_t index = 0; index < keys.size(); ++index)
        client.ui.label(row.column(index, keys.size(), 6), client.text(keys[index]), Font::small, palette::dim);
}

/// A group's road is asked for only where there is a choice.
std::vector<std::string_view> group_fields(const Map& map) {
    std::vector<std::string_view> keys{"editor.count", "editor.spacing", "editor.delay"};
    if (map.mode != Mode::classic && map.entrance_count() > 1) keys.emplace_back("editor.road");
    return keys;
}

Rect fields_of(Rect row) {
    row.cut_left(36, 6);
    row.cut_right(28, 6);
    return row;
}

}  // namespace

void WavePane::draw(Editor& editor, Rect box) {
    Client& client = editor.client;
    Ui& ui = client.ui;
    if (bool own = !editor.document.source().options.waves.empty();
        toggle(ui, "editor.own_waves", box.cut_top(34, 6), client.text("editor.own_waves"), own))
        editor.document.set_own_waves(own);
    MapOptions options = editor.document.source().options;
    std::vector<WaveRow>& waves = options.waves;
    if (waves.empty()) {
        ui.paragraph(box, client.text("editor.own_waves.help"), Font::small, palette::dim);
        return;
    }
    draw_wave_row(editor, box.cut_top(30, 10), waves);
    WaveRow& wave = waves[wave_];
    draw_captions(client, box.cut_top(18), {"editor.health_percent", "editor.bonus", "editor.call_gold"});
    const Rect figures = box.cut_top(30, 12);
    edit_number(ui, "wave.health", figures.column(0, 3, 6), wave.health_percent, 1, percent_limit);
    edit_number<Gold>(ui, "wave.bonus", figures.column(1, 3, 6), wave.bonus, 0, price_limit);
    edit_number<Gold>(ui, "wave.call_gold", figures.column(2, 3, 6), wave.call_gold, 0, price_limit);

    Rect about = box.cut_top(30, 10);
    toggle(ui, "wave.boss", about.cut_right(104, 10), client.text("editor.boss"), wave.boss);
    if (std::string shown = client.hint(wave.text);
        text_field(ui, "wave.text", about, shown, client.text("editor.wave_text")))
        wave.text = shown;
    if (picking_ && client.pressed(Action::back)) picking_.reset();

    const float picker_height =
        picking_ ? 42 * std::ceil(to_float(editor.document.tables().creeps.size()) / creeps_per_row) : 0;
    scrolling(ui, "groups", box, 56 + 38 * to_float(wave.groups.size()) + picker_height, [&](Rect room) {
        draw_captions(client, fields_of(room.cut_top(18)), group_fields(editor.map()));
        for (std::size_t index = 0; index < wave.groups.size(); ++index)
            draw_group(editor, room.cut_top(picking_ == index ? 32 + picker_height : 32, 6), wave, index);
        if (client.text_button(room.cut_top(30), "editor.add_group", "plus", Look::plain,
                               wave.groups.size() < wave_group_limit))
            wave.groups.push_back(wave.groups.back());
    });
    editor.document.change_options("edit.waves", options);
}

void WavePane::draw_wave_row(Editor& editor, Rect box, std::vector<WaveRow>& waves) {
    Client& client = editor.client;
    Ui& ui = client.ui;
    const std::size_t before = wave_ = std::min(wave_, waves.size() - 1);
    const auto here = waves.begin() + static_cast<std::ptrdiff_t>(wave_);
    if (button(ui, box.cut_right(32, 4),
               {.id = "wave.remove",
                .icon = "trash",
                .enabled = waves.size() > 1,
                .tip = {client.text("editor.remove_wave")}}))
        waves.erase(here);
    if (button(ui, box.cut_right(32, 4),
               {.id = "wave.add",
                .icon = "plus",
                .enabled = waves.size() < wave_row_limit,
                .tip = {client.text("editor.add_wave")}}))
        waves.insert(waves.begin() + static_cast<std::ptrdiff_t>(++wave_), WaveRow(waves[before]));
    if (button(ui, box.cut_right(32, 12),
               {.id = "wave.last",
                .icon = "flag",
                .enabled = wave_ + 1 < waves.size(),
                .tip = {client.text("editor.last_wave")}}))
        waves.resize(wave_ + 1);
    if (button(ui, box.cut_left(32), {.id = "wave.earlier", .icon = "back", .enabled = wave_ > 0})) --wave_;
    if (button(ui, box.cut_right(32), {.id = "wave.later", .icon = "arrow_right", .enabled = wave_ + 1 < waves.size()}))
        ++wave_;
    wave_ = std::min(wave_, waves.size() - 1);
    ui.label(box, client.text("editor.wave_of", wave_ + 1, waves.size()), Font::bold, palette::text, Align::centre);
    if (wave_ != before) picking_.reset();
}

void WavePane::draw_group(Editor& editor, Rect box, WaveRow& wave, std::size_t index) {
    Client& client = editor.client;
    Ui& ui = client.ui;
    const std::vector<CreepRow>& creeps = editor.document.tables().creeps;
    const std::string id = "group." + std::to_string(index);
    const auto creep_button = [&](const std::string& name, Rect cell, RowId kind, Look look) {
        const bool clicked =
            button(ui, cell,
                   {.id = name,
                    .look = look,
                    .tip = {client.name_of(creeps[kind]), client.text("editor.creep_health", creeps[kind].health)}});
        ui.icon(cell.inset(2), creep_sprite(creeps[kind]));
        return clicked;
    };
    WaveGroup& group = wave.groups[index];
    Rect row = box.cut_top(32, 4);
    const Rect fields = fields_of(row);
    const std::size_t columns = group_fields(editor.map()).size();
    edit_number(ui, id + ".count", fields.column(0, columns, 6), group.count, 1, group_size_limit);
    edit_number(ui, id + ".spacing", fields.column(1, columns, 6), group.spacing, 0, wave_delay_limit);
    edit_number(ui, id + ".delay", fields.column(2, columns, 6), group.delay, 0, wave_delay_limit);
    if (columns > 3)
        edit_number(ui, id + ".road", fields.column(3, columns, 6), group.road, 0,
                    static_cast<std::int32_t>(editor.map().entrance_count()));

    if (columns > 3 && ui.is_live() && fields.column(3, columns, 6).contains(ui.mouse()))
        ui.show({{}, client.text("editor.road.help")});

    const bool was_picking = picking_ == index;
    if (creep_button(id + ".creep", row.cut_left(36), group.creep, was_picking ? Look::chosen : Look::plain))
        picking_ = was_picking ? std::nullopt : std::optional(index);
    Rect choices;
    for (RowId kind = 0; was_picking && kind < creeps.size(); ++kind) {
        if (kind % creeps_per_row == 0) choices = box.cut_top(38, 2);
        if (!creep_button("pick." + creeps[kind].id, choices.column(kind % creeps_per_row, creeps_per_row), kind,
                          Look::quiet))
            continue;
        group.creep = kind;
        picking_.reset();
    }
    if (button(ui, row.cut_right(28),
               {.id = id + ".remove", .icon = "close", .look = Look::quiet, .enabled = wave.groups.size() > 1}))
        wave.groups.erase(wave.groups.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace ww
