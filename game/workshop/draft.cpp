#include "game/workshop/draft.hpp"

#include "engine/io/json_reader.hpp"
#include "engine/io/json_version.hpp"
#include "engine/io/json_writer.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/map_file.hpp"
#include "game/run/run_log.hpp"

namespace ww {
namespace {

constexpr int draft_version = 1;
constexpr std::string_view draft_entry = "draft.json";

std::optional<int> probe_draft(std::string_view bytes) {
    return probe_json_version(read_zip_entry(bytes, std::string(draft_entry), text_size_limit).value_or(""));
}

constexpr FileFormat draft_format{probe_draft, draft_version, zip_size_limit};

/// Hidden, so that directory listings leave it out.
Path get_lock_path(const Path& draft_file) {
    return draft_file.parent_path() / Path(".").concat(draft_file.stem().native()).concat(".lock");
}

/// Takes the entries as they are. `MapLoader` would refuse a text that is too broken to recognise.
Result<MapSource> read_draft_source(Bundle& archive, const JsonNode& root, const Rulebook& tables,
                                    Diagnostics& diagnostics) {
    const bool is_classic = archive.find("draft.map").has_value();
    Result<std::string> text = archive.read(is_classic ? "draft.map" : "draft.map.json", zip_size_limit);
    if (!text) return failure(text.error());
    MapSource source{.text = std::move(*text), .options = {.name = root["name"].text_or("")}};
    if (is_classic) {
        const std::string options_entry(shared_options_name);
        source.options = read_map_options(archive.read(options_entry, text_size_limit).value_or("{}"), options_entry,
                                          *tables[Mode::classic], diagnostics);
    } else {
        Diagnostics text_diagnostics;
        const Map map = read_waveward(source.text, {}, tables, text_diagnostics).map;
        source.mode = map.mode;
        if (!map.name.empty()) source.options.name = map.name;
    }
    for (const std::string name : {"draft.jpg", "draft.png"})
        if (Result<std::string> image = archive.read(name, picture_file_limit))
            source.picture = std::make_shared<const std::string>(std::move(*image));
    return source;
}

}  // namespace

Result<> write_draft(const Path& draft_file, const Draft& draft, const Rulebook& tables) {
    std::error_code ignored_error;
    const Path file = draft.file.empty() ? Path{} : std::filesystem::absolute(draft.file, ignored_error);
    std::vector<NamedBytes> files = draft.source.files("draft", tables, MapSource::OptionsName::shared);
    files.push_back({std::string(draft_entry), Json::object({{"version", draft_version},
                                                             {"name", draft.source.options.name},
                                                             {"file", to_utf8(file)},
                                                             {"entry", draft.entry},
                                                             {"stored_text_hash", to_hex(draft.stored_text_hash)}})
                                                   .line()});
    return make_zip(files).and_then(
        [&](const std::string& bytes) { return write_file(draft_file, bytes, draft_format, Overwrite::same_format); });
}

std::optional<Draft> read_draft(const Path& draft_file, const Installation& game, Diagnostics& diagnostics) {
    const auto archive = read_file(draft_file, zip_size_limit).and_then(open_zip);
    const Result<std::string> json =
        archive ? (*archive)->read(std::string(draft_entry), text_size_limit) : failure(archive.error());
    if (!json) {
        diagnostics.error({to_utf8(draft_file), 0, {}}, json.error());
        return std::nullopt;
    }
    const auto root = JsonNode::parse(*json, to_utf8(draft_file), diagnostics);
    if (!root || !root->has_version(draft_version)) return std::nullopt;
    const std::size_t error_count = diagnostics.error_count();
    const Result<MapSource> source = read_draft_source(**archive, *root, game.tables, diagnostics);
    if (!source) diagnostics.error({to_utf8(draft_file), 0, {}}, source.error());
    if (diagnostics.error_count() > error_count) return std::nullopt;
    return Draft{*source, path_from_utf8((*root)["file"].text()), (*root)["entry"].text(),
                 (*root)["stored_text_hash"].hex()};
}

std::vector<Path> list_abandoned_drafts(const UserFolders& directories) {
    std::vector<Path> drafts = list_files_newest_first(directories.drafts());
    std::erase_if(drafts, [](const Path& draft) {
        return file_exists(get_lock_path(draft)) && !FileLock::acquire(get_lock_path(draft));
    });
    return drafts;
}

std::optional<DraftFile> DraftFile::adopt(const Path& path) {
    DraftFile draft(path.parent_path());
    draft.lock_ = FileLock::acquire(get_lock_path(path));
    if (!draft.lock_ && file_exists(get_lock_path(path))) return std::nullopt;
    draft.path_ = path;
    draft.stamp_ = file_stamp(path);
    return draft;
}

Result<> DraftFile::write(const Draft& draft, const Rulebook& tables) {
    if (!is_intact()) release();
    if (path_.empty()) {
        path_ = directory_ / (to_hex(RunLog::begin(Category::casual).id) + ".zip");
        lock_ = FileLock::acquire(get_lock_path(path_));
    }
    Result<> written = write_draft(path_, draft, tables);
    stamp_ = file_stamp(path_);
    return written;
}

void DraftFile::remove() {
    if (!path_.empty() && is_intact()) remove_file(path_);
    release();
}

void DraftFile::release() {
    if (path_.empty()) return;
    lock_.reset();
    remove_file(get_lock_path(std::exchange(path_, {})));
}

}  // namespace ww
