#pragma once

#include <optional>
#include <set>
#include <string>

#include "game/run/installation.hpp"
#include "game/run/record.hpp"
#include "game/run/replay.hpp"

namespace ww {

/// Identifies the saves of one map: solo matches and Versus have a slot each.
struct SaveSlot {
    Hash map_hash = 0;
    bool is_versus = false;

    bool operator==(const SaveSlot&) const = default;
};

enum class SaveReason : std::uint8_t {
    /// The match goes on: only the save and the record are written.
    checkpoint,
    /// The match has ended or is being left: the replay is written too.
    leaving
};

/// Stores runs in the user's directories as saves, replays and records, and loads saves. `Autosaver` decides when.
/// A failed write is returned and changes nothing else.
class SaveStore {
public:
    explicit SaveStore(UserFolders directories, StockHashes stock_hashes = {})
        : directories_(std::move(directories)), stock_hashes_(std::move(stock_hashes)) {}

    /// If another process has stored a later state of the same run, `session` first becomes a casual run with a new id,
    /// so that neither replaces the other.
    Result<> save_session(Session& session, SaveReason reason) const;
    /// Turns a save into a replay. One that cannot be read may be a newer version's, and stays.
    void archive_save(const Path& save) const;

    /// The newest save in `slot`, of any version of its map.
    std::optional<Path> find_save(SaveSlot slot) const;
    std::optional<Path> find_newest_save() const;
    /// The current hashes of the maps that have a save. A file's name does not say which slot it is in, so the hashes
    /// of both readings are returned.
    std::set<Hash> list_saved_maps() const;
    /// The file that holds the run of `record`: its save while it is unfinished, or else its replay.
    Path find_replay(const Record& record) const;
    Path get_save_path(const Session& session) const;
    Path get_replay_path(const Session& session) const;

    struct Resumed {
        Session session;
        /// Why it is no longer the run that it was, if it is not.
        std::optional<Message> remark;
    };
    /// Writes nothing.
    std::optional<Resumed> resume(const Path& save, Diagnostics& diagnostics) const;

    /// Whether a later state of this run has been stored since `session` was loaded or saved.
    bool is_superseded(const Session& session) const;

private:
    bool is_resumable(const Session& session) const;
    std::optional<Message> check_ranked_resume(const Replay& save) const;
    Result<> update_record(const Session& session, const Summary& result, std::int32_t first_fresh_save) const;

    UserFolders directories_;
    StockHashes stock_hashes_;
};

SaveSlot get_save_slot(const Session& session);
Contest contest_of(const Session& session);
/// Whether it gets a record. Its tables must also be the stock ones for it to earn a medal.
bool counts_for_records(const Session& session);

}  // namespace ww
