#include "game/run/save_store.hpp"

#include <fmt/chrono.h>

#include "engine/io/file_lock.hpp"
#include "game/run/verify.hpp"

namespace ww {
namespace {

Path format_replay_name(const Stage& stage, const RunLog& log) {
    return path_from_utf8(fmt::format("{:%Y-%m-%d}-{}-{}{}", fmt::gmtime(log.date / 1000),
                                      safe_file_name(stage.map->name), run_code(log.id, stage.map_hash),
                                      replay_ending));
}

std::string format_save_prefix(SaveSlot slot) { return to_hex(slot.is_versus ? ~slot.map_hash : slot.map_hash); }

std::string format_save_name(SaveSlot slot, Hash run_id) {
    return fmt::format("{}-{}{}", format_save_prefix(slot), to_hex(run_id), replay_ending);
}

std::optional<Path> find_newest_with_prefix(const Path& directory, const std::vector<std::string>& prefixes) {
    for (const Path& save : list_files_newest_first(directory))
        for (const std::string& prefix : prefixes)
            if (save.extension() == replay_ending && to_utf8(save.filename()).starts_with(prefix)) return save;
    return std::nullopt;
}

}  // namespace

SaveSlot get_save_slot(const Session& session) {
    return {session.match().stage->map_hash, session.match().options.is_versus()};
}

Contest contest_of(const Session& session) {
    const Match& match = session.match();
    return {match.stage->map_hash,    match.tables().hash,    rules_version,
            match.options.difficulty, session.log().category, match.options.hero};
}

bool counts_for_records(const Session& session) {
    return !session.is_watching() && !session.log().assisted && !session.match().options.may_spawn() &&
           !session.match().options.is_versus();
}

Path SaveStore::get_save_path(const Session& session) const {
    return directories_.saves() / format_save_name(get_save_slot(session), session.log().id);
}

Path SaveStore::get_replay_path(const Session& session) const {
    return directories_.replays() / format_replay_name(*session.match().stage, session.log());
}

bool SaveStore::is_superseded(const Session& session) const {
    if (session.is_watching()) return false;
    // A save is never older than its run's replay.
    const Path save = get_save_path(session);
    const std::optional<RunLog> stored = read_run_log(file_exists(save) ? save : get_replay_path(session));
    return stored && stored->save_number > session.log().save_number;
}

bool SaveStore::is_resumable(const Session& session) const {
    const Match& match = session.playthrough().present();
    // In Versus the others play on without the player.
    const bool is_player_out = match.boards.front().lives == 0 && session.bot() == nullptr;
    if (match.is_over() || is_player_out || match.options.may_spawn()) return false;
    if (!session.log().assisted || file_exists(get_save_path(session))) return true;
    // Watching the bot, or trying out someone's replay, must not displace the player's own save.
    const std::optional<Path> other_save = find_save(get_save_slot(session));
    const std::optional<RunLog> other_log = other_save ? read_run_log(*other_save) : std::nullopt;
    return !other_log || other_log->assisted;
}

Result<> SaveStore::save_session(Session& session, SaveReason reason) const {
    const bool is_leaving = reason == SaveReason::leaving;
    if (session.is_watching() || (!is_leaving && !is_resumable(session))) return {};
    const auto lock = lock_directory(directories_.root);
    if (is_superseded(session)) session.make_casual();

    const Board& board = session.playthrough().present().boards.front();
    const bool writes_save = is_resumable(session);
    session.begin_save(!is_leaving && session.is_running());
    const Replay replay = Replay::of(session);
    const Result<std::string> bytes = encode_replay(replay);
    if (!bytes) return failure(bytes.error());

    // The record goes last, so that it never expects a file that a crash kept from being written.
    Result<> result;
    const auto keep_first_error = [&](const Result<>& step) { result = result ? step : result; };
    if (is_leaving && (board.waves.begun || board.last_creep > 0))
        keep_first_error(write_file(get_replay_path(session), *bytes, replay_format, Overwrite::same_format));
    if (writes_save)
        keep_first_error(write_file(get_save_path(session), *bytes, replay_format, Overwrite::same_format));
    if (board.waves.begun && counts_for_records(session))
        keep_first_error(update_record(session, replay.result, result && writes_save ? replay.log.save_number : 0));
    if (!writes_save && result) remove_file(get_save_path(session));
    return result;
}

Result<> SaveStore::update_record(const Session& session, const Summary& result, std::int32_t first_fresh_save) const {
    const Match& match = session.playthrough().present();
    const RunLog& log = session.log();
    const Path file = record_file(directories_.records(), match.stage->map_hash, log.id);
    Record record;
    if (file_exists(file)) {
        Diagnostics unreadable;
        const auto earlier = read_record(file, unreadable);
        if (!earlier) return failure("keeper.record_unreadable", to_utf8(file));
        record = *earlier;
    }
    // A victory stands, whatever endless play or a rewind does afterwards, unless a better one replaces it.
    const bool at_victory = match.outcome == Outcome::victory;
    if (!record.result.won || (at_victory && result.score > record.result.score)) {
        record.result = result;
        record.real_ms = log.real_ms;
        record.real_splits_ms = log.real_splits_ms;
        record.real_splits_ms.resize(result.splits.size());
    }
    if (at_victory) record.stars = std::max(record.stars, stars_for(result.lives, match.stage->starting_lives()));
    record.best_wave = std::max(record.best_wave, match.boards.front().waves.cleared());
    record.first_fresh_save = std::max(record.first_fresh_save, first_fresh_save);
    record.id = log.id;
    record.date = log.date;
    record.map_name = match.stage->map->name;
    record.mode = match.stage->map->mode;
    record.wave_count = match.stage->wave_count();
    record.contest = contest_of(session);
    record.replay_name = to_utf8(get_replay_path(session).filename());
    return write_record(directories_.records(), record);
}

void SaveStore::archive_save(const Path& save) const {
    const auto lock = lock_directory(directories_.root);
    Diagnostics ignored_diagnostics;
    const Result<std::string> bytes = read_file(save, replay_format.size_limit);
    const auto replay = bytes ? decode_replay(*bytes, save, ignored_diagnostics) : std::nullopt;
    if (!replay) return;
    const Path replay_path = directories_.replays() / format_replay_name(*replay->stage, replay->log);
    const bool needs_replay = !replay->commands.empty() || replay->result.ticks > 0 ||
                              file_exists(record_file(directories_.records(), replay->stage->map_hash, replay->log.id));
    if (!needs_replay || write_file(replay_path, *bytes, replay_format, Overwrite::same_format)) remove_file(save);
}

std::optional<Path> SaveStore::find_save(SaveSlot slot) const {
    std::vector<std::string> prefixes;
    for (const Hash version : stock_hashes_.list_map_versions(slot.map_hash))
        prefixes.push_back(format_save_prefix({version, slot.is_versus}));
    return find_newest_with_prefix(directories_.saves(), prefixes);
}

std::optional<Path> SaveStore::find_newest_save() const { return find_newest_with_prefix(directories_.saves(), {""}); }

std::set<Hash> SaveStore::list_saved_maps() const {
    std::set<Hash> hashes;
    for (const Path& save : list_files(directories_.saves())) {
        const std::string name = to_utf8(save.filename());
        if (const auto prefix =
                name.ends_with(replay_ending) ? parse_hex(name.substr(0, name.find('-'))) : std::nullopt)
            hashes.insert({stock_hashes_.get_current_map_hash(*prefix), stock_hashes_.get_current_map_hash(~*prefix)});
    }
    return hashes;
}

Path SaveStore::find_replay(const Record& record) const {
    Path save = directories_.saves() / format_save_name({record.contest.map_hash}, record.id);
    if (file_exists(save)) return save;
    Path replay = directories_.replays() / path_from_utf8(record.replay_name);
    if (file_exists(replay)) return replay;
    // A record cannot hold a file name that is not valid UTF-8, but the run code identifies the file.
    const std::string suffix = run_code(record.id, record.contest.map_hash).append(replay_ending);
    for (const Path& file : list_files(directories_.replays()))
        if (to_utf8(file.filename()).ends_with(suffix)) return file;
    return replay;
}

std::optional<Message> SaveStore::check_ranked_resume(const Replay& save) const {
    if (!allowances_of(save.log.category).resume_later) return Message("keeper.one_sitting");
    if (save.log.was_running) return Message("keeper.interrupted");
    Diagnostics ignored_diagnostics;
    const auto record =
        read_record(record_file(directories_.records(), save.stage->map_hash, save.log.id), ignored_diagnostics);
    const bool is_latest = record && save.log.save_number >= record->first_fresh_save && !record->result.won &&
                           record->result.outcome == Outcome::undecided;
    return is_latest ? std::nullopt : std::optional(Message("keeper.outdated_save"));
}

std::optional<SaveStore::Resumed> SaveStore::resume(const Path& save, Diagnostics& diagnostics) const {
    const auto replay = read_replay(save, diagnostics);
    if (!replay) return std::nullopt;
    auto [playthrough, mismatch] = verify(*replay, Playthrough::Keep::history);
    Resumed resumed{Session(std::move(playthrough), replay->log), std::move(mismatch)};
    Session& session = resumed.session;

    const bool is_timed =
        replay->log.category != Category::casual && session.board().waves.begun && !session.match().was_won();
    if (!resumed.remark && is_timed) resumed.remark = check_ranked_resume(*replay);
    if (resumed.remark) session.make_casual();
    if (replay->bot) session.start_bot({*replay->bot, {}});
    if (session.board().waves.begun) session.set_paused(true);
    return resumed;
}

}  // namespace ww
