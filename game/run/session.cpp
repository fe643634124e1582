#include "game/run/session.hpp"

#include "engine/core/stopwatch.hpp"
#include "game/run/summary.hpp"
#include "game/sim/step.hpp"

namespace ww {
namespace {

/// After a longer stall the game does not rush to catch up.
constexpr double longest_frame_seconds = 0.25;
constexpr double speed_measuring_seconds = 0.5;
/// Far more than a frame can show or sound.
constexpr std::size_t events_per_frame = 2000;

Category possible_category(Category wanted, const MatchOptions& options) {
    return options.may_spawn() || options.is_versus() ? Category::casual : wanted;
}

Match starting_match(const SharedStage& stage, MatchOptions options, Category category) {
    if (possible_category(category, options) != Category::casual) options.seed = ranked_seed(stage->map_hash);
    return {stage, options};
}

bool is_decoration(const Event& event) {
    return (event.kind >= EventKind::fire && event.kind <= EventKind::split) || event.kind == EventKind::warp ||
           event.kind == EventKind::heal || event.kind == EventKind::send;
}

}  // namespace

Session::Session(const SharedStage& stage, MatchOptions options, Category category, Playthrough::Keep keep)
    : Session(Playthrough(starting_match(stage, options, category), keep),
              RunLog::begin(possible_category(category, options))) {}

Session::Session(Playthrough playthrough, RunLog log)
    : playthrough_(std::move(playthrough)), log_(std::move(log)), previous_(playthrough_.match()) {
    for (std::size_t earlier = 0; earlier < playthrough_.commands().size(); ++earlier)
        if (playthrough_.commands()[earlier].command.board == 0) actions_.push_back(earlier);
    for (BoardId rival = 1; rival < match().options.players; ++rival) rivals_.push_back(first_bot().like({}, rival));
    if (!log_.pace.empty())
        speed_ = std::clamp(log_.pace.back().speed, allowances().least_speed, allowances().top_speed);
}

Session Session::watch(Playthrough playthrough, RunLog log) {
    playthrough.seek(0);
    Session session(std::move(playthrough), std::move(log));
    session.watching_ = true;
    session.speed_ = normal_speed;
    return session;
}

Allowances Session::allowances() const {
    if (watching_) return allowances_of(Category::casual);
    // The clocks stop at victory. Speed and pause are free after it, but the run must stay as it was played.
    return allowances_of(match().was_won() && log_.category != Category::casual ? Category::game_time : log_.category);
}

std::optional<Refusal> Session::check(const Command& command) const {
    if (watching_) return Refusal("refused.watching");
    return ww::check(match(), command);
}

std::optional<Refusal> Session::submit(const Command& command) {
    if (watching_) return check(command);
    const bool was_in_the_past = playthrough_.in_the_past();
    const std::size_t known_events = events_.size();
    auto refusal = playthrough_.submit(command, log_.real_ms, events_);
    if (director_) director_->note(std::span(events_).subspan(known_events));
    if (!refusal && was_in_the_past) note_jump();
    return refusal;
}

void Session::begin_action() {
    const std::size_t before = playthrough_.moment().commands;
    if (const auto later = std::ranges::lower_bound(actions_, before); later == actions_.end() || *later != before)
        actions_.insert(later, before);
}

const Bot& Session::first_bot() { return first_bot_ ? *first_bot_ : first_bot_.emplace(match(), BotStyle{}); }

void Session::let_move(Bot& bot) {
    while (const auto move = bot.next_move(match()))
        if (submit(*move)) break;
}

std::optional<Command> Session::advice() {
    if (watching_ || !allowances().rewind_and_bot) return std::nullopt;
    if (!adviser_) adviser_ = first_bot();
    return adviser_->advise(match());
}

void Session::let_players_move() {
    if (watching_ || playthrough_.in_the_past()) return;
    if (bot_) let_move(*bot_);
    for (Bot& rival : rivals_) let_move(rival);
    if (auto_call_ && board().waves.begun && board().waves.clock_left > 0 && board().is_quiet()) submit({CallWave{}});
}

void Session::step() {
    if (watching_ && !playthrough_.in_the_past()) return;
    Director* director = playthrough_.in_the_past() || match().is_over() ? nullptr : director_.get();
    if (director != nullptr) director->before_step(*this);
    if (director != nullptr && director->has_called_stop()) return;
    if (bot_ || auto_call_ || !rivals_.empty()) let_players_move();
    const std::size_t known_events = events_.size();
    playthrough_.step(events_);
    if (director != nullptr) director->note(std::span(events_).subspan(known_events));
    const std::size_t splits = std::min(board().waves.splits.size(), match().stage->waves().size());
    if (!watching_ && splits > log_.real_splits_ms.size()) log_.real_splits_ms.resize(splits, log_.real_ms);
    if (director != nullptr && match().is_over()) director->after_match(*this);
}

bool Session::is_running() const {
    if (paused_) return false;
    if (playthrough_.in_the_past()) return true;
    if (watching_ || match().is_over()) return false;
    // Time stands still while nothing can happen, so planning costs no processor time and leaves no gap in the replay.
    const bool bot_has_waves_to_call = bot_ && board().waves.number() < match().stage->wave_count();
    return bot_has_waves_to_call || (director_ && director_->needs_time()) || !is_waiting_for_player(match());
}

void Session::advance(double seconds, double budget_seconds) {
    const Match& present = playthrough_.present();
    if (!watching_ && present.boards.front().waves.begun && !present.was_won() && !present.is_over())
        log_.real_ms += real_clock_.advance(seconds * 1000);
    if (!is_running()) {
        blending_ = blending_ && paused_;
        return;
    }
    const Ticks before = match().tick;
    const double ticks = std::min(seconds, longest_frame_seconds) * ticks_per_second * speed_ / normal_speed;
    run_ticks(speed_ == unlimited_speed ? tick_limit : clock_.advance(ticks), budget_seconds);

    measured_ticks_ += match().tick - before;
    measured_seconds_ += seconds;
    if (measured_seconds_ < speed_measuring_seconds) return;
    achieved_speed_ = measured_ticks_ / measured_seconds_ / ticks_per_second;
    measured_ticks_ = 0;
    measured_seconds_ = 0;
}

void Session::run_ticks(std::int64_t due, double budget_seconds) {
    constexpr std::int64_t ticks_between_looks_at_the_clock = 8;
    const Stopwatch stopwatch;
    for (std::int64_t done = 1; done <= due && is_running(); ++done) {
        blending_ = done == due;
        if (blending_) previous_ = match();
        const std::int64_t leaks = board().leaks;
        const auto known_events = static_cast<std::ptrdiff_t>(events_.size());
        step();
        if (events_.size() > events_per_frame && std::ssize(events_) > known_events)
            events_.erase(std::remove_if(events_.begin() + known_events, events_.end(), is_decoration), events_.end());
        if (pause_on_leak_ && board().leaks > leaks) set_paused(true);
        if (done % ticks_between_looks_at_the_clock == 0 && stopwatch.seconds() > budget_seconds) break;
    }
}

void Session::note_pace() {
    if (watching_ || match().was_won()) return;
    // Before the clocks start only the last choice matters.
    if (!playthrough_.present().boards.front().waves.begun) log_.pace.clear();
    log_.pace.push_back({match().tick, log_.real_ms, speed_, paused_});
}

void Session::set_speed(Speed speed) {
    speed = std::clamp(speed, allowances().least_speed, allowances().top_speed);
    if (speed == speed_) return;
    speed_ = speed;
    achieved_speed_ = measured_seconds_ = 0;
    measured_ticks_ = 0;
    note_pace();
}

void Session::set_paused(bool paused) {
    if (paused == paused_ || (paused && !allowances().pause)) return;
    paused_ = paused;
    note_pace();
}

void Session::single_step() {
    set_paused(true);
    if (!paused_) return;
    step();
    blending_ = false;
}

void Session::start_bot(BotStyle style) {
    if (watching_ || !allowances().rewind_and_bot) return;
    playthrough_.drop_future();
    note_jump();
    bot_ = first_bot().like(std::move(style));
    log_.assisted = true;
}

void Session::set_director(std::shared_ptr<Director> director) {
    if (log_.category != Category::casual) make_casual();
    director_ = std::move(director);
    log_.assisted = true;
}

void Session::start_again(const SharedStage& stage, MatchOptions options) {
    Session fresh(stage, options, Category::casual, playthrough_.keep());
    fresh.set_speed(speed_);
    fresh.set_director(director_);
    *this = std::move(fresh);
}
void Session::note_jump() {
    blending_ = false;
    if (playthrough_.in_the_past() || watching_) return;
    log_.real_splits_ms.resize(splits_of(match()).size(), log_.real_ms);
    std::erase_if(log_.pace, [&](const PaceChange& change) { return change.tick > match().tick; });
    std::erase_if(actions_, [&](std::size_t before) { return before >= playthrough_.commands().size(); });
}

void Session::seek(Moment moment) {
    if (!may_rewind()) return;
    playthrough_.seek(moment);
    note_jump();
}

void Session::rewind_to(Moment moment) {
    if (!may_rewind()) return;
    playthrough_.seek(moment);
    if (!watching_) playthrough_.drop_future();
    note_jump();
    if (board().waves.begun || watching_) set_paused(true);
}

bool Session::undo() {
    const auto later = std::ranges::lower_bound(actions_, playthrough_.moment().commands);
    if (!may_rewind() || watching_ || later == actions_.begin()) return false;
    const std::size_t before = *std::prev(later);
    rewind_to({playthrough_.commands()[before].tick, before});
    return true;
}

void Session::take_over() {
    watching_ = false;
    playthrough_.drop_future();
    const std::vector<TimedCommand>& commands = playthrough_.commands();
    log_.real_ms = commands.empty() ? 0 : commands.back().real_ms;
    note_jump();
    if (!log_.real_splits_ms.empty()) log_.real_ms = std::max(log_.real_ms, log_.real_splits_ms.back());
    make_casual();
    log_.assisted = true;
}

void Session::make_casual() {
    const RunLog fresh = RunLog::begin(Category::casual);
    log_.id = fresh.id;
    log_.date = fresh.date;
    log_.category = fresh.category;
}

}  // namespace ww
