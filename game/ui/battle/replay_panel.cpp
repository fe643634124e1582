#include "game/run/figures.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/opening.hpp"

namespace ww {

void draw_replay_panel(Battle& battle, Rect box) {
    Client& client = battle.client;
    const Ui& ui = client.ui;
    const Catalogue& text = client.text;
    const std::optional<Summary>& claim = battle.extras.unverified_claim;
    box = framed(ui, box);
    Rect heading = box.cut_top(20, 2);
    heading.cut_right(ui.label(heading, text(claim ? "replay.not_verified" : "replay.verified"), Font::caption,
                               claim ? ui.signals().bad : ui.signals().good, Align::right),
                      8);
    ui.label(heading, battle.match().stage->map->name, Font::bold);

    const Match& last = battle.session.playthrough().present();
    const bool won = claim ? claim->won : last.was_won();
    const Board& board = last.boards.front();
    std::string result = won ? text("result.victory") : text("wave.number", claim ? claim->wave : board.waves.number());
    if (!won && last.options.is_versus()) result = text(board.lives > 0 ? "result.so_far" : "result.defeat");
    fact(ui, box.cut_top(19), text(claim ? "replay.claimed" : "replay.result"),
         result + ", " + clock_time(milliseconds_of(claim ? claim->game_time : game_time_of(last)), 2));
    if (battle.session.log().category == Category::real_time)
        fact(ui, box.cut_top(19), text("category.real_time"), clock_time(battle.session.log().real_ms, 2));
    else
        fact(ui, box.cut_top(19), text("replay.played"), calendar_date(battle.session.log().date));
    fact(ui, box.cut_top(19), text("replay.code"), run_code(battle.session.log().id, last.stage->map_hash));

    const Rect more = box.cut_bottom(30, 8);
    if (client.text_button(more.column(0, 2, 6), "replay.race", "ghost"))
        race_replay(client, battle.extras.replay_file);
    if (client.text_button(more.column(1, 2, 6), "replay.export", "export")) {
        const Path& replay_file = battle.extras.replay_file;
        const Path path = client.game.user.exports() / replay_file.filename().replace_extension(".txt");
        if (const auto file =
                client.export_file(path, export_commands(Replay::of(battle.session), to_utf8(replay_file.filename())),
                                   command_file_format))
            client.notify(Message("notice.exported", to_utf8(*file)));
    }
    Rect last_row = box.cut_bottom(40);
    if (client.is_in_page() && button(client.ui, last_row.cut_right(44, 6),
                                      {.id = "replay.download", .icon = "save", .tip = {text("replay.download")}}))
        client.services.download(battle.extras.replay_file);
    if (client.text_button(last_row, "replay.take_over", "swords", Look::primary)) battle.take_over();
}

}  // namespace ww
