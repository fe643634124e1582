#include "game/ui/battle/result_dialog.hpp"

#include "engine/core/text.hpp"
#include "game/run/figures.hpp"
#include "game/ui/battle/rewinding.hpp"
#include "game/ui/battle/versus_panels.hpp"
#include "game/ui/opening.hpp"

namespace ww {

ResultDialog::ResultDialog(Client& client, Battle& battle, Screen& battle_screen)
    : client_(client),
      battle_(battle),
      battle_screen_(battle_screen),
      summary_(summarise(battle.match())),
      time_ms_(ranked_time_ms(battle.session)) {
    gather_charts(battle.match());
    const Session& session = battle.session;
    if (battle.match().options.is_versus() && battle.match().is_over()) {
        std::vector<std::string> winners;
        for (const Board& player : battle.match().boards)
            if (player.lives > 0) winners.push_back(player_name(battle, player.id));
        if (!winners.empty()) remark_ = client.text("versus.winners", join(winners, " + "));
    }
    if (summary_.outcome != Outcome::victory || session.is_watching() || battle.match().options.is_versus()) return;
    const std::optional<Record>& best = battle.standing.best;
    if (!counts_for_records(session)) {
        remark_ = client.text("result.no_medal");
        return;
    }
    const Tables& tables = battle.tables();
    if (client.game.stock_hashes.is_stock_tables(tables.hash))
        star_count_ = stars_for(summary_.lives, battle.match().stage->starting_lives());
    else
        remark_ = client.text("result.modified_rules");
    // Times under a pack's tables compete among themselves while that pack is in use.
    if (session.log().category != Category::casual &&
        (star_count_ > 0 || tables.hash == client.game.tables[tables.mode]->hash)) {
        is_best_ = !best || time_ms_ < best->time_ms();
        remark_ = best ? client.text(is_best_ ? "result.new_best_by" : "result.behind_best",
                                     time_difference(time_ms_ - best->time_ms()))
                       : client.text("result.new_best");
        if (is_best_) client.mixer.play("record");
    }
}

void ResultDialog::gather_charts(const Match& match) {
    constexpr std::size_t most_points = 90;
    std::vector<Sample> samples = battle_.session.playthrough().history().samples();
    std::erase_if(samples, [&](const Sample& sample) { return sample.tick >= match.tick; });
    samples.push_back(Sample::of(match));
    for (const Board& player : match.boards)
        lives_.push_back(match.options.is_versus()
                             ? ChartLine{player_name(battle_, player.id), client_.ui.signals().players[player.id]}
                             : ChartLine{"", client_.ui.signals().bad});
    incomes_ = lives_;
    const std::size_t stride = samples.size() / most_points + 1;
    // Gold is spent as it comes, so a point shows the most that there was since the last one.
    Gold most_gold = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        most_gold = std::max(most_gold, samples[index].gold);
        if (index % stride != 0 && index + 1 != samples.size()) continue;
        const Sample& sample = samples[index];
        const float at = to_float(sample.tick) / to_float(std::max(1, match.tick));
        const std::string time = clock_time(milliseconds_of(sample.tick), 0);
        gold_.push_back({at, index + 1 == samples.size() ? sample.gold : std::exchange(most_gold, 0), time});
        for (std::size_t player = 0; player < lives_.size(); ++player) {
            lives_[player].points.push_back({at, sample.lives[player], time});
            incomes_[player].points.push_back({at, sample.incomes[player], time});
        }
        damage_.push_back({at, sample.damage, time});
    }
    const Board& board = match.boards.front();
    for (std::size_t kind = 0; kind < board.damage.size(); ++kind)
        damage_by_tower_.push_back({0, board.damage[kind], client_.name_of(match.tables().towers[kind]),
                                    tower_sprite(match.tables().towers[kind], 0)});
    for (const WaveState& wave : board.waves.started)
        leaks_by_wave_.push_back({0, wave.leaks, client_.text("wave.number", leaks_by_wave_.size() + 1)});
}

void ResultDialog::describe(Json& state) const {
    state.set("result",
              Json::object({{"stars", star_count_}, {"remark", remark_}, {"lives", get_chart_headline(lives_)}}));
}

void ResultDialog::draw() {
    Rect box = dialog(client_.ui, 900, 600);
    draw_heading(box.cut_top(60, 10));
    draw_choices(box.cut_bottom(44, 14));
    draw_figures(box.cut_top(58, 10));
    draw_charts(box);
}

void ResultDialog::draw_heading(Rect box) const {
    const Ui& ui = client_.ui;
    const Catalogue& text = client_.text;
    const bool victory = summary_.outcome == Outcome::victory;
    const bool defeat = summary_.outcome == Outcome::defeat && !summary_.won;
    if (star_count_ > 0) stars(ui, box.cut_right(168, 10), star_count_);
    if (summary_.outcome != Outcome::undecided) ui.icon(box.cut_left(56, 14), defeat ? "icons/skull" : "icons/trophy");
    std::string title = text(victory ? "result.victory" : "result.defeat");
    if (summary_.won && !victory) title = text("result.endless", summary_.wave);
    if (summary_.outcome == Outcome::undecided) title = text(battle_.is_out() ? "versus.out" : "result.so_far");
    Rect headline = box.cut_top(34);
    headline.cut_left(ui.label(headline, title, Font::heading, defeat ? client_.ui.signals().bad : palette::gold), 16);
    ui.label(headline.moved(0, 2), remark_, Font::bold, is_best_ ? client_.ui.signals().good : palette::dim);
    const Session& session = battle_.session;
    ui.label(box.cut_top(20),
             text("result.terms", battle_.match().stage->map->name, describe_terms(client_, battle_.match().options),
                  client_.name_of(session.log().category), run_code(session.log().id, battle_.match().stage->map_hash)),
             Font::body, palette::dim);
}

void ResultDialog::draw_figures(Rect box) const {
    if (battle_.match().options.is_versus()) {
        for (const Board& player : battle_.match().boards) {
            Rect cell = box.column(player.id, lives_.size(), 8);
            client_.ui.fill(cell, palette::raised, 8);
            cell = cell.inset(10, 6);
            caption(client_.ui, cell.cut_top(17), lives_[player.id].name, client_.ui.signals().players[player.id]);
            client_.ui.label(cell,
                             player.lives > 0
                                 ? client_.text("versus.lives_left", player.lives)
                                 : client_.text("versus.out_at", clock_time(milliseconds_of(player.out_at), 0)),
                             Font::bold);
        }
        return;
    }
    const std::array<std::pair<std::string_view, std::string>, 6> figures{
        {{"category.game_time", clock_time(milliseconds_of(summary_.game_time), 2)},
         {"category.real_time", clock_time(battle_.session.log().real_ms, 2)},
         {"result.score", client_.ui.whole_number(summary_.score)},
         {"hud.wave", std::to_string(summary_.wave)},
         {"result.kills", client_.ui.whole_number(summary_.kills)},
         {"result.leaks", client_.ui.whole_number(summary_.leaks)}}};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Rect cell = box.column(index, figures.size(), 8);
        client_.ui.fill(cell, palette::raised, 8);
        cell = cell.inset(10, 6);
        caption(client_.ui, cell.cut_top(17), client_.text(figures[index].first), palette::dim);
        client_.ui.label(cell, figures[index].second, Font::heading);
    }
}

void ResultDialog::draw_charts(Rect box) {
    Ui& ui = client_.ui;
    if (battle_.match().options.is_versus()) {
        line_chart(ui, box.column(0, 2, 8), client_.text("chart.income"), incomes_, true);
        return line_chart(ui, box.column(1, 2, 8), client_.text("chart.lives"), lives_);
    }
    const Rect upper = box.cut_top(box.height / 2 - 4, 8);
    line_chart(ui, upper.column(0, 3, 8), client_.text("chart.gold"), gold_, palette::gold, true);
    line_chart(ui, upper.column(1, 3, 8), client_.text("chart.lives"), lives_);
    line_chart(ui, upper.column(2, 3, 8), client_.text("chart.damage"), damage_, palette::frost, true);
    bar_chart(ui, box.cut_left(upper.column(0, 3, 8).width, 8), client_.text("chart.damage_by_tower"), damage_by_tower_,
              palette::frost);
    bar_chart(ui, box, client_.text("chart.leaks_by_wave"), leaks_by_wave_, client_.ui.signals().bad);
}

void ResultDialog::draw_choices(Rect box) {
    Session& session = battle_.session;
    const bool playing = !session.is_watching();
    const auto chose = [&](Rect place, const std::string& key, std::string_view icon, Look look = Look::plain) {
        const bool clicked = client_.text_button(place, key, icon, look);
        if (clicked) close();
        return clicked;
    };
    const bool over = summary_.outcome != Outcome::undecided || battle_.is_out();
    if (chose(box.cut_left(130, 8), "result.board", "map", over ? Look::plain : Look::primary) ||
        client_.pressed(Action::back))
        close();
    if (!over) return;
    if (chose(box.cut_right(130, 8), "menu.leave", "check", Look::primary) ||
        (battle_.extras.from_editor && client_.pressed(Action::test_map)))
        battle_screen_.close();
    if (chose(box.cut_right(150, 8), playing ? "result.again" : "result.watch_again", "restart") ||
        client_.pressed(Action::restart)) {
        battle_.restart();
        close();
    }
    if (!playing) return;
    if (battle_.match().is_over() && chose(box.cut_left(130, 8), "title.replay", "film"))
        open_replay(client_, client_.saves.get_replay_path(session));
    const bool versus = battle_.match().options.is_versus();
    if (summary_.outcome == Outcome::victory && !versus && chose(box.cut_right(170), "result.go_on", "swords"))
        battle_.act({PlayOn{}});
    if (summary_.outcome != Outcome::victory && session.may_rewind() &&
        button(client_.ui, box.cut_right(190),
               {.id = "result.retry",
                .label = versus ? client_.text("versus.rewind") : client_.text("result.rewind", wave_to_retry(battle_)),
                .icon = "rewind"})) {
        retry(battle_);
        close();
    }
}

}  // namespace ww
