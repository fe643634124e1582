#include "game/workshop/map_writer.hpp"

#include <fmt/core.h>

#include "engine/core/line_endings.hpp"
#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/io/picture_size.hpp"
#include "game/map/map_library.hpp"
#include "game/map/map_text.hpp"

namespace ww {
namespace {

constexpr FileFormat image_format{
    .probe_version = [](std::string_view bytes) { return picture_size(bytes) ? std::optional(1) : std::nullopt; },
    .size_limit = picture_file_limit};

struct PlannedWrite {
    NamedBytes file;
    const FileFormat& format;
    Overwrite overwrite;
};

/// Collects the changes of one save, by their names in a directory or ZIP.
class ChangePlan {
public:
    ChangePlan(const LoadedMap& target, Bundle& bundle, bool is_only_map)
        : target_(target),
          bundle_(bundle),
          is_only_map_(is_only_map),
          text_name_(target.entry.empty() ? to_utf8(target.file.filename()) : target.entry),
          stem_(text_name_.substr(0, text_name_.rfind('/') + 1).append(get_map_stem(text_name_))) {}

    void add_text(const std::string& text) {
        add_write({text_name_, restore_line_endings(text, target_.draft ? target_.draft->text : "")}, map_text_format);
    }

    Result<> add_options(const MapOptions& before, const MapOptions& after, const Tables& tables) {
        const std::string own_name = stem_ + std::string(own_options_suffix);
        if (target_.options_entry.empty()) {
            add_write({own_name, write_map_options(after, tables)}, map_options_format);
            return {};
        }
        const Result<std::string> text = bundle_.read(target_.options_entry, text_size_limit);
        if (!text) return failure(text.error());
        // The file may have changed since it was loaded, and only valid JSON can be patched.
        Diagnostics diagnostics;
        MapOptions on_disk = read_map_options(*text, target_.options_entry, tables, diagnostics);
        if (diagnostics.has_errors()) return failure(diagnostics.first_error().message);
        // A name that only comes from the file name is not added to the file.
        if (on_disk.name.empty() && before.name == after.name) on_disk.name = after.name;
        const std::string patched = patch_map_options(normalize_line_endings(*text), on_disk, after, tables);
        // A shared options file may serve other maps, so this one gets a file of its own.
        const bool is_in_place = is_only_map_ || equal_ignoring_case(target_.options_entry, own_name);
        add_write({is_in_place ? target_.options_entry : own_name, restore_line_endings(patched, *text)},
                  map_options_format);
        return {};
    }

    Result<> add_image(const MapSource& edited) {
        const std::string new_name = edited.picture ? stem_ + edited.picture_ending() : "";
        // An image under another name may serve other maps, so it stays.
        const bool owns_old_image =
            (is_only_map_ && !target_.entry.empty()) ||
            fold_name(get_map_stem(target_.picture_entry)) == fold_name(get_map_stem(text_name_));
        if (owns_old_image && !target_.picture_entry.empty() && target_.picture_entry != new_name) {
            if (Result<> backup = add_backup(target_.picture_entry); !backup) return backup;
            removed_names_.push_back(target_.picture_entry);
        }
        if (!edited.picture) return {};
        if (Result<> backup = bundle_.find(new_name) == new_name ? add_backup(new_name) : Result<>{}; !backup)
            return backup;
        writes_.push_back({{new_name, *edited.picture}, image_format, Overwrite::always});
        return {};
    }

    Result<> apply_to_directory() const {
        const Path directory = target_.file.parent_path();
        for (const auto& [file, format, overwrite] : writes_)
            if (Result<> written = write_file(directory / path_from_utf8(file.name), file.bytes, format, overwrite);
                !written)
                return written;
        for (const std::string& name : removed_names_) remove_file(directory / path_from_utf8(name));
        return {};
    }

    Result<> apply_to_zip(std::string_view zip_bytes) const {
        std::vector<NamedBytes> files;
        for (const PlannedWrite& write : writes_) {
            if (Result<> readable =
                    check_readable(target_.file / path_from_utf8(write.file.name), write.file.bytes, write.format);
                !readable)
                return readable;
            files.push_back(write.file);
        }
        if (files.empty() && removed_names_.empty()) return {};
        return update_zip(zip_bytes, files, removed_names_).and_then([&](const std::string& bytes) {
            return write_file(target_.file, bytes, zip_format, Overwrite::same_format);
        });
    }

private:
    void add_write(NamedBytes file, const FileFormat& format) {
        writes_.push_back({std::move(file), format, Overwrite::same_format});
    }

    Result<> add_backup(const std::string& name) {
        Result<std::string> bytes = bundle_.read(name, picture_file_limit);
        if (!bytes) return failure(bytes.error());
        std::string backup_name = name + ".old";
        for (int number = 2; bundle_.find(backup_name); ++number) backup_name = fmt::format("{}-{}.old", name, number);
        writes_.push_back({{backup_name, std::move(*bytes)}, opaque_format, Overwrite::never});
        return {};
    }

    const LoadedMap& target_;
    Bundle& bundle_;
    bool is_only_map_;
    std::string text_name_;
    /// The text's name without its extension.
    std::string stem_;
    std::vector<PlannedWrite> writes_;
    std::vector<std::string> removed_names_;
};

bool has_same_image(const MapSource& first, const MapSource& second) {
    return first.picture && second.picture ? *first.picture == *second.picture : first.picture == second.picture;
}

}  // namespace

Result<> write_map_changes(const LoadedMap& target, const MapSource& stored, const MapSource& edited,
                           const Rulebook& tables) {
    const auto fill_plan = [&](ChangePlan& plan) {
        const bool is_new = !target.draft;
        // The text goes first, since it is the part that can be refused.
        if (is_new || edited.text != stored.text) plan.add_text(edited.text);
        Result<> result;
        if (edited.mode == Mode::classic && (is_new || edited.options != stored.options))
            result = plan.add_options(stored.options, edited.options, *tables[Mode::classic]);
        return result && (is_new || !has_same_image(stored, edited)) ? plan.add_image(edited) : result;
    };
    if (target.entry.empty()) {
        FolderBundle directory(target.file.parent_path());
        ChangePlan plan(target, directory, list_map_files(directory.folder()).size() == 1);
        return fill_plan(plan).and_then([&] { return plan.apply_to_directory(); });
    }
    const Result<std::string> zip_bytes = read_file(target.file, zip_size_limit);
    const auto archive = zip_bytes.and_then(open_zip);
    if (!archive) return failure(archive.error());
    ChangePlan plan(target, **archive, MapLoader(tables).load(**archive, target.file).size() == 1);
    return fill_plan(plan).and_then([&] { return plan.apply_to_zip(*zip_bytes); });
}

}  // namespace ww
