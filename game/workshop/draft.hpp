#pragma once

#include <optional>
#include <string>

#include "engine/io/file_lock.hpp"
#include "game/map/map_source.hpp"
#include "game/run/installation.hpp"

namespace ww {

/// Unsaved work in the editor, kept in the user's directory so that it outlives a crash.
struct Draft {
    MapSource source;
    /// The map's own file, if it has one.
    Path file;
    std::string entry;
    /// Of the text that was in that file, to tell whether something else has changed it since.
    Hash stored_text_hash = 0;
};

Result<> write_draft(const Path& draft_file, const Draft& draft, const Rulebook& tables);
std::optional<Draft> read_draft(const Path& draft_file, const Installation& game, Diagnostics& diagnostics);

/// The drafts that no running editor owns, newest first.
std::vector<Path> list_abandoned_drafts(const UserFolders& directories);

/// The draft file of one editor. A lock marks it as in use. Where locks do not reach, as between browser tabs, another
/// process may still remove or replace it; `is_intact` then turns false, and the next `write` takes a new name.
class DraftFile {
public:
    /// Nothing is created before the first `write`.
    explicit DraftFile(Path directory) : directory_(std::move(directory)) {}
    /// Takes over an existing draft. Empty if a running editor owns it.
    static std::optional<DraftFile> adopt(const Path& path);

    Result<> write(const Draft& draft, const Rulebook& tables);
    /// Removes the file, unless another process has replaced it.
    void remove();
    /// False if the file is no longer as it was last written or adopted.
    bool is_intact() const { return path_.empty() || file_stamp(path_) == stamp_; }

private:
    void release();

    Path directory_;
    Path path_;
    std::uint64_t stamp_ = 0;
    std::optional<FileLock> lock_;
};

}  // namespace ww
