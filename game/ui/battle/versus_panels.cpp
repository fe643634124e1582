#include "game/ui/battle/versus_panels.hpp"

#include "game/run/figures.hpp"
#include "game/sim/versus.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {
namespace {

void draw_send(Battle& battle, Rect box, RowId kind, std::size_t index) {
    Client& client = battle.client;
    Ui& ui = client.ui;
    const VersusRules& versus = *battle.tables().versus;
    const CreepRow& creep = battle.tables().creeps[kind];
    const SendRow& send = versus.sends[kind];
    const bool has_key = index < send_keys;
    const std::string key = has_key ? client.settings.keys[action_after(Action::send_1, index)].label() : "";
    const bool affordable = battle.session.board().gold >= send.price;

    const Touch touch = tile(ui, "send." + creep.id, box, std::ranges::count(battle.session.board().sending, kind) > 0);
    if (touch.clicked || (has_key && client.pressed(action_after(Action::send_1, index))))
        battle.act({Send{kind, Ui::shift_held() ? versus.wave_size : 1}});
    if (touch.hovered) {
        std::string body = client.text("versus.send_figures", ui.number(send.price), ui.number(send.income),
                                       ui.number(creep.health), creep.steps_per_tick);
        for (const std::string& trait : traits_of(battle.tables(), creep, false))
            if (trait != "boss") body += "\n" + trait_line(client, battle.tables(), creep, trait);
        ui.show({client.name_of(creep), body + "\n" + client.text("versus.wave.help", versus.wave_size), key});
    }
    ui.label({box.x + 5, box.y + 2, 20, 14}, key, Font::small, palette::dim);
    box = box.inset(3, 2);
    ui.label(box.cut_bottom(13), "+" + ui.number(send.income), Font::small,
             ui.signals().good.faded(affordable ? 1 : 0.5F), Align::centre);
    ui.label(box.cut_bottom(13), ui.number(send.price), Font::caption, affordable ? palette::gold : palette::dim,
             Align::centre);
    ui.icon(box, creep_sprite(creep), white.faded(affordable ? 1 : 0.4F));
}

void draw_lives_and_income(const Ui& ui, Rect lives, Rect income, const Board& board) {
    ui.icon(lives.cut_left(14, 4), board.lives > 0 ? "icons/heart" : "icons/skull");
    ui.label(lives, std::to_string(board.lives), Font::caption);
    ui.label(income, "+" + ui.number(board.income), Font::caption, board.lives > 0 ? ui.signals().good : palette::dim,
             Align::right);
}

}  // namespace

std::string player_name(const Battle& battle, BoardId board) {
    const Client& client = battle.client;
    if (board == 0 && battle.session.bot() == nullptr && !battle.session.is_watching())
        return client.text("versus.you");
    if (board == 0 && !battle.session.log().assisted) return client.text("editor.player", 1);
    return client.text("versus.bot", board + 1, client.name_of(battle.match().options.skills[board]));
}

void draw_send_panel(Battle& battle, Rect box) {
    std::vector<RowId> kinds;
    for (RowId kind = 0; kind < battle.tables().creep_count(); ++kind)
        if (battle.tables().versus->sends[kind].price > 0) kinds.push_back(kind);
    caption(battle.client.ui, box.cut_top(18, 2), battle.client.text("versus.send"));
    const float rows = std::ceil(to_float(kinds.size()) / 2);
    const float row_height = std::clamp((box.height + 4) / rows, 52.0F, 84.0F);
    scrolling(battle.client.ui, "sends", box, rows * row_height - 4.5F, [&](Rect room) {
        Rect row;
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            if (index % 2 == 0) row = room.cut_top(row_height - 4, 4);
            draw_send(battle, row.column(index % 2, 2, 4), kinds[index], index);
        }
    });
}

void draw_versus_bar(Battle& battle, Rect box) {
    Client& client = battle.client;
    const Ui& ui = client.ui;
    const Match& match = battle.match();
    Rect income = framed(ui, box.cut_left(138, 8)).inset(0, -5);
    const Rect track = income.cut_bottom(4, 1);
    ui.fill(track, palette::line, 2);
    meter(ui, track, 1 - to_float(ticks_until_income(match)) / to_float(match.tables().versus->income_every),
          ui.signals().good);
    ui.label(income, "+" + ui.number(battle.session.board().income), Font::bold, ui.signals().good, Align::right);
    caption(ui, income.cut_top(14), client.text("versus.income"), palette::dim);
    ui.label(income, clock_time(milliseconds_of(ticks_until_income(match)) + 999, 0), Font::caption);

    if (!battle.session.board().waves.begun) {
        if (client.action_button(box.cut_right(std::min(206.0F, box.width)), Action::call_wave,
                                 {.label = client.text("versus.start"),
                                  .icon = "play",
                                  .look = Look::primary,
                                  .enabled = !battle.session.is_watching()}))
            battle.act({CallWave{}});
        return;
    }
    for (BoardId rival = 1; rival < match.options.players; ++rival) {
        const Rect chip = box.column(rival - 1, board_limit - 1, 6);
        ui.outline(chip, ui.signals().players[rival].faded(0.6F), 10);
        Rect inside = chip.inset(8, 4);
        const Rect upper = inside.cut_top(inside.height / 2);
        const bool roomy = chip.width > 120;
        if (roomy) ui.label(upper, player_name(battle, rival), Font::caption, ui.signals().players[rival]);
        draw_lives_and_income(ui, roomy ? inside : upper, inside, match.boards[rival]);
    }
}

void draw_standings(Battle& battle, Rect box) {
    Client& client = battle.client;
    const Ui& ui = client.ui;
    const Match& match = battle.match();
    box = framed(ui, box);
    const std::string variant =
        "variant." + std::string(variant_names[static_cast<std::size_t>(match.options.variant)]);
    caption(ui, box.cut_top(18, 4), client.text("versus.sending") + ": " + client.text(variant));
    const std::vector<BoardId> receivers = receivers_of(match, 0);
    for (const Board& board : match.boards) {
        if (box.height < 22) return;
        Rect row = box.cut_top(24);
        const Rect income = row.cut_right(60);
        draw_lives_and_income(ui, row.cut_right(42), income, board);
        if (const Rect mark = row.cut_right(16, 4); std::ranges::count(receivers, board.id) > 0)
            ui.icon(mark.inset(0, 4), "icons/send", palette::dim);
        ui.label(row, player_name(battle, board.id), Font::caption, ui.signals().players[board.id]);
    }
    const std::string help = client.text(variant + ".help");
    if (box.height >= ui.height_of(help, Font::small, box.width) + 6)
        ui.paragraph(box.moved(0, 6), help, Font::small, palette::dim);
}

void draw_seat_labels(const Battle& battle, Rect board) {
    const Ui& ui = battle.client.ui;
    for (const Board& seat : battle.match().boards) {
        const Rect area = battle.view.seating().area(seat.id);
        const auto within = [&](Vec2 world) {
            const Vec2 at = battle.camera.on_screen(ui, world);
            return Vec2{std::clamp(at.x, board.x, board.right()), std::clamp(at.y, board.y, board.bottom())};
        };
        const Rect shown = Rect::between(within(area.corner()), within(area.far_corner()));
        if (shown.width < 150 || shown.height < 60) continue;
        if (seat.lives == 0) {
            ui.fill(shown, palette::window.faded(0.6F));
            ui.outlined_label(shown.centre(), battle.client.text("versus.out"), Font::heading, ui.signals().bad);
        }
        ui.outline(shown.inset(1), ui.signals().players[seat.id].faded(seat.id == 0 ? 1 : 0.6F), 4,
                   seat.id == 0 ? 4 : 2);
        const std::string name = player_name(battle, seat.id);
        const Rect tag = shown.inset(3).cut_bottom(18).cut_right(ui.width_of(name, Font::caption) + 12);
        ui.fill(tag, palette::window.faded(0.8F), 5);
        ui.label(tag, name, Font::caption, ui.signals().players[seat.id], Align::centre);
    }
}

}  // namespace ww
