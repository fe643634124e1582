#include "game/ui/battle/battle.hpp"

#include "engine/core/change.hpp"
#include "game/run/figures.hpp"
#include "game/run/progress.hpp"
#include "game/view/battle_sounds.hpp"
#include "game/workshop/test_play.hpp"

namespace ww {

std::vector<std::int64_t> ranked_splits_ms(const Session& session) {
    std::vector<std::int64_t> splits = milliseconds_of(splits_of(session.match()));
    if (!shows_real_time(session)) return splits;
    std::vector<std::int64_t> real = session.log().real_splits_ms;
    real.resize(splits.size());
    return real;
}

std::int64_t ranked_time_ms(const Session& session) {
    return shows_real_time(session) ? session.log().real_ms : milliseconds_of(game_time_of(session.match()));
}

Battle::Battle(Client& owner, Session first_session, BattleExtras with)
    : client(owner),
      extras(std::move(with)),
      session(std::move(first_session)),
      view(session.match(), client.dimming()),
      announced_splits_(session.board().waves.splits.size()),
      dimming_(client.dimming()) {
    if (client.services.keeps_user_data)
        autosaver_.emplace(client.saves, session, client.services.autosave_interval_seconds);
    if (extras.rival) ghost.emplace(*extras.rival);
    if (!match().options.is_versus()) camera.open_at(in_cells(match().stage->entrance(0)));
    load_records();
    if (!extras.script.empty()) scripts.start_afresh(session, extras.script);
}

void Battle::follow_new_match() {
    run_ = session.log().id;
    view = BoardView(match(), dimming_);
    clear_choice();
    load_records();
}

void Battle::load_records() {
    Diagnostics reported_by_the_records_screen;
    update_records(records_, client.game.user.records(), match().stage->map_hash, reported_by_the_records_screen);
    std::erase_if(records_, [&](const Record& record) { return record.id == session.log().id; });
    Contest contest = contest_of(session);
    const bool ranked = contest.category != Category::casual;
    if (!ranked) contest.category = Category::game_time;
    standing = Standing(records_, contest);

    if (extras.rival) return;
    const bool races_best = ranked && client.settings.race_best && standing.best && !session.is_watching();
    if (!races_best) ghost.reset();
    if (!races_best || (ghost && ghost_run_ == standing.best->id)) return;
    Diagnostics replay_gone;
    if (const auto replay = read_replay(client.saves.find_replay(*standing.best), replay_gone)) ghost.emplace(*replay);
    ghost_run_ = standing.best->id;
}

void Battle::update(double seconds, bool is_on_top) {
    if (note_change(dimming_, client.dimming())) view.repaint(match().stage->map, dimming_);
    if (note_change(look_, client.look_version)) view = BoardView(match(), dimming_);
    session.set_auto_call(client.settings.auto_call);
    session.set_pause_on_leak(client.settings.pause_on_leak);
    session.advance(seconds, tick_budget_.compute_seconds(seconds, client.get_nominal_frame_seconds()));
    if (session.director() != nullptr && run_ != session.log().id) follow_new_match();
    if (ghost) ghost->follow(session);
    if (client.livesplit && (is_on_top || client.livesplit_feed.is_following(session)))
        client.livesplit_feed.update(session, *client.livesplit, seconds);

    view.update(session, session.events(), to_float(std::min(seconds, 0.1)));
    play_battle_sounds(client.mixer, session, session.events());
    session.events().clear();
    announce_splits();
    autosave();
}

void Battle::announce_splits() {
    const std::size_t count = session.board().waves.splits.size();
    if (count <= std::exchange(announced_splits_, count) || !standing.best ||
        session.log().category == Category::casual)
        return;
    const std::vector<std::int64_t> ours = ranked_splits_ms(session);
    const std::vector<std::int64_t> best = standing.best->splits_ms();
    if (count <= ours.size() && count < best.size())
        client.mixer.play(ours.back() <= best[count - 1] ? "split_ahead" : "split_behind");
}

void Battle::autosave() {
    if (autosaver_) report_save(autosaver_->update(session));
}

void Battle::flush_save() {
    if (autosaver_) report_save(autosaver_->flush(session));
}

void Battle::report_save(const Result<>& result) {
    client.report(result);
    if (autosaver_->take_fork_event()) client.notify(Message("keeper.forked"), true);
}

bool Battle::act(const Command& command) {
    session.begin_action();
    const auto refusal = session.submit(command);
    if (refusal) refuse(*refusal);
    return !refusal;
}

void Battle::refuse(const Refusal& refusal) {
    client.mixer.play("refused");
    client.notify(refusal);
}

void Battle::clear_choice() {
    building.reset();
    spot.reset();
    order.reset();
    selection.clear();
}

Session Battle::switch_to(Session next) {
    flush_save();
    if (next.match().stage != match().stage) view = BoardView(next.match(), dimming_);
    std::swap(session, next);
    run_ = session.log().id;
    clear_choice();
    load_records();
    return next;
}

void Battle::restart(std::optional<std::int32_t> skipped_waves) {
    if (session.is_watching()) return session.seek(0);
    MatchOptions options = match().options;
    options.skipped_waves = skipped_waves.value_or(options.skipped_waves);
    options.extra_gold = 0;
    // A pack's tables may have been tuned since. A resumed or raced run keeps its own, unless they are outdated.
    const bool retuned = extras.map_feed && client.game.tables[tables().mode] != match().stage->tables;
    Session fresh(retuned ? std::make_shared<const Stage>(match().stage->map, client.game.tables)
                          : upgrade_stock_tables(match().stage, client.stock),
                  options, session.log().category);
    fresh.set_speed(session.speed());
    const bool worth_keeping = !session.playthrough().commands().empty();
    Session replaced = switch_to(std::move(fresh));
    scripts.start_afresh(session, extras.script);
    if (!worth_keeping) return;
    before_restart_ = std::move(replaced);
    if (!before_restart_->match().is_over())
        client.notify(Message("notice.restarted", client.settings.keys[Action::undo].label()));
}

bool Battle::can_undo() const {
    if (!session.has_actions()) return before_restart_.has_value();
    return session.may_rewind() && !session.is_watching();
}

void Battle::undo() {
    if (const Ticks before = match().tick; session.undo()) {
        if (match().tick != before)
            client.notify(Message("notice.undone", clock_time(milliseconds_of(match().tick), 0)));
        return client.mixer.play("rewind");
    }
    if (!before_restart_ || session.has_actions()) return;
    client.notices.clear();
    // Its clock stood still meanwhile, which only a category that can be saved allows.
    if (!before_restart_->allowances().resume_later && !before_restart_->match().is_over()) {
        before_restart_->make_casual();
        client.notify(Message("notice.now_casual"));
    }
    before_restart_->set_paused(true);
    switch_to(std::move(*before_restart_));
    before_restart_.reset();
}

void Battle::take_over() {
    session.take_over();
    session.set_paused(true);
    extras = {};
    load_records();
    client.notify(Message("notice.taken_over"));
}

bool Battle::poll_map() {
    const std::optional<LoadedMap> loaded =
        extras.map_feed && session.log().category == Category::casual ? extras.map_feed() : std::nullopt;
    if (!loaded) return false;
    map_problem.clear();
    for (const Diagnostic& note : loaded->diagnostics.all())
        if (note.severity == Severity::error && std::ranges::count(map_problem, '\n') < 4)
            map_problem += client.text.describe(note) + "\n";
    if (!loaded->map) return true;
    const auto stage = std::make_shared<const Stage>(loaded->map, client.game.tables);
    if (stage->map_hash == match().stage->map_hash) {
        view.repaint(loaded->map, dimming_);
        return true;
    }
    const std::size_t towers_before = session.board().towers.size();
    ghost.reset();
    before_restart_.reset();
    const Session replaced = switch_to(carry_over(session, stage));
    client.notify(Message("notice.reloaded", session.board().towers.size(), towers_before));
    if (file_exists(client.saves.get_save_path(replaced))) client.notify(Message("notice.saved_before_reload"));
    return true;
}

}  // namespace ww
