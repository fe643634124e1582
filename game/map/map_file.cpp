#include "game/map/map_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/io/image_codec.hpp"
#include "engine/io/picture_size.hpp"
#include "engine/io/zip.hpp"
#include "game/map/formats/creeptd.hpp"
#include "game/map/map_text.hpp"

namespace ww {
namespace {

constexpr std::array<std::string_view, 6> sure_endings{".map", ".map.txt", ".map.json", ".creepmap", ".cmap", ".zip"};
/// Files of many other kinds end so too.
constexpr std::array<std::string_view, 3> unsure_endings{".json", ".dat", ".txt"};

LoadedMap unreadable_file(const Path& file, Message why) {
    LoadedMap loaded;
    loaded.file = file;
    loaded.diagnostics.error({to_utf8(file), 0, {}}, std::move(why));
    return loaded;
}

/// Puts maps together from their text and what lies beside it in one bundle.
class MapAssembler {
public:
    MapAssembler(Bundle& bundle, SidecarFinder& sidecars, const Path& file, bool zipped, const Rulebook& rulebook,
                 ImageCheck image_check)
        : bundle_(bundle),
          sidecars_(sidecars),
          file_(file),
          zipped_(zipped),
          rulebook_(rulebook),
          image_check_(image_check) {}

    LoadedMap assemble(const std::string& entry, Result<std::string> text) {
        LoadedMap loaded;
        loaded.file = file_;
        if (zipped_) loaded.entry = entry;
        if (!text) {
            loaded.diagnostics.error({shown(entry), 0, {}}, text.error());
            return loaded;
        }
        MapText read = read_map_text(std::move(*text), shown(entry), rulebook_, loaded.diagnostics);
        if (!read.map) return loaded;
        Map& map = *read.map;
        const std::string stem = loaded.id();
        if (map.mode == Mode::classic) add_options(map, loaded, sidecars_.find_options(entry));
        if (!map.is_import()) loaded.picture_entry = sidecars_.find_image(entry, read.picture_name);
        if (!read.picture_name.empty() &&
            fold_name(get_file_name(read.picture_name)) != fold_name(get_file_name(loaded.picture_entry)))
            report_missing_image(read, shown(entry), loaded);
        if (!loaded.picture_entry.empty()) add_picture(map, loaded);

        // CreepTD's own maps are all called map_something.
        const bool prefixed = stem.starts_with("map_") && stem.size() > 4;
        if (!map.options.name.empty()) map.name = map.options.name;
        if (map.name.empty()) map.name = stem.substr(prefixed ? 4 : 0);
        loaded.draft = std::make_shared<const Map>(std::move(map));
        if (!loaded.diagnostics.has_errors()) loaded.map = loaded.draft;
        return loaded;
    }

private:
    std::string shown(const std::string& entry) const {
        return zipped_ ? to_utf8(file_) + "/" + entry : to_utf8(file_.parent_path() / path_from_utf8(entry));
    }

    void add_options(Map& map, LoadedMap& loaded, const SidecarFinder::OptionsMatch& match) {
        if (match.entry.empty()) return;
        loaded.options_entry = match.entry;
        const std::string file = shown(loaded.options_entry);
        Diagnostics found;
        if (const auto json = bundle_.read(loaded.options_entry, text_size_limit))
            map.options = read_map_options(*json, file, *rulebook_[Mode::classic], found);
        else
            found.error({file, 0, {}}, json.error());
        if (match.is_ambiguous)
            found.warning({file, 0, "name"},
                          Message("map.ambiguous_options", excerpt(std::exchange(map.options.name, {}))));
        loaded.diagnostics.append(found);
        if (!found.has_errors()) return;
        map.options = {};
        loaded.options_fault = found.first_error();
    }

    static void report_missing_image(const MapText& text, const std::string& file, LoadedMap& loaded) {
        Message message("picture.missing", excerpt(text.picture_name));
        if (!loaded.picture_entry.empty())
            message.details.emplace_back("picture.substitute", get_file_name(loaded.picture_entry));
        loaded.diagnostics.warning({file, text.image_line, {}}, std::move(message));
    }

    void add_picture(Map& map, LoadedMap& loaded) {
        const Location where{shown(loaded.picture_entry), 0, {}};
        std::shared_ptr<const std::string>& bytes = pictures_read_[loaded.picture_entry];
        if (!bytes) {
            Result<std::string> read = bundle_.read(loaded.picture_entry, picture_file_limit);
            if (!read) return loaded.diagnostics.error(where, read.error());
            bytes = std::make_shared<const std::string>(std::move(*read));
        }
        const auto size = picture_size(*bytes);
        if (!size) return loaded.diagnostics.warning(where, Message("picture.unreadable"));
        if (!size->within_limit())
            return loaded.diagnostics.error(
                where, Message("picture.too_large", size->width, size->height, picture_side_limit));
        if (scan_image_structure(*bytes).is_truncated) {
            loaded.diagnostics.warning(where, Message("picture.truncated"));
            // What there is of a JPEG can be shown.
            if (!looks_like_jpeg(*bytes)) return;
        } else if (image_check_ == ImageCheck::decode && decodable_images_.insert(loaded.picture_entry).second &&
                   !decode_image(*bytes)) {
            decodable_images_.erase(loaded.picture_entry);
            return loaded.diagnostics.warning(where, Message("picture.unreadable"));
        }
        const PictureSize right{creeptd_picture_side(map.width()), creeptd_picture_side(map.height())};
        if (*size != right && map.mode == Mode::classic)
            loaded.diagnostics.warning(
                where, Message("picture.wrong_size", size->width, size->height, right.width, right.height));
        map.picture = bytes;
    }

    Bundle& bundle_;
    SidecarFinder& sidecars_;
    const Path& file_;
    bool zipped_;
    const Rulebook& rulebook_;
    ImageCheck image_check_;
    std::set<std::string> decodable_images_;
    std::map<std::string, std::shared_ptr<const std::string>> pictures_read_;
};

}  // namespace

std::string LoadedMap::id() const {
    return printable(compose_accents(get_map_stem(entry.empty() ? to_utf8(file.filename()) : entry)));
}

bool may_be_map(std::string_view name) {
    return (has_extension(name, sure_endings) || has_extension(name, unsure_endings)) &&
           !lower_case(name).ends_with(shared_options_name);
}

bool comes_before(std::string_view a, std::string_view b) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    const auto digits_from = [](std::string_view text, std::string_view::iterator at) {
        return std::find_if(at, text.end(), [](char letter) { return letter < '0' || letter > '9'; }) - at;
    };
    const auto digits_a = digits_from(a, in_a);
    const auto digits_b = digits_from(b, in_b);
    const bool within_number = in_a != a.begin() && in_a[-1] >= '0' && in_a[-1] <= '9';
    return digits_a != digits_b && (within_number || (digits_a > 0 && digits_b > 0)) ? digits_a < digits_b : a < b;
}

std::vector<LoadedMap> MapLoader::load_if_map(const Path& file) {
    const bool is_map = has_extension(to_utf8(file.filename()), sure_endings) ||
                        recognise_format(read_file(file, text_size_limit).value_or(""));
    return is_map ? load(file) : std::vector<LoadedMap>{};
}

std::vector<LoadedMap> MapLoader::load(const Path& file) {
    Result<std::string> bytes = read_file(file, zip_size_limit);
    if (!bytes) return {unreadable_file(file, bytes.error())};
    if (looks_like_zip(*bytes)) {
        const auto archive = open_zip(std::move(*bytes));
        return archive ? load(**archive, file) : std::vector{unreadable_file(file, archive.error())};
    }
    if (bytes->size() > text_size_limit)
        return {unreadable_file(file, Message("file.too_large", text_size_limit / mebibyte))};
    if (!directory_ || directory_->bundle.folder() != file.parent_path())
        directory_ = std::make_unique<Directory>(file.parent_path());
    return {MapAssembler(directory_->bundle, directory_->sidecars, file, false, rulebook_, image_check_)
                .assemble(to_utf8(file.filename()), std::move(bytes))};
}

std::vector<LoadedMap> MapLoader::load(Bundle& archive, const Path& file) const {
    std::vector<std::string> entries = archive.names();
    std::erase_if(entries,
                  [](const std::string& name) { return !may_be_map(name) || lower_case(name).ends_with(".zip"); });
    std::ranges::sort(entries, comes_before);
    SidecarFinder sidecars(archive, true);
    MapAssembler assembler(archive, sidecars, file, true, rulebook_, image_check_);
    std::vector<LoadedMap> maps;
    for (const std::string& entry : entries)
        if (Result<std::string> text = archive.read(entry, text_size_limit);
            has_extension(entry, sure_endings) || (text && recognise_format(*text)))
            maps.push_back(assembler.assemble(entry, std::move(text)));
    if (!maps.empty()) return maps;
    const auto inner_zip = std::ranges::find_if(
        archive.names(), [](const std::string& name) { return lower_case(name).ends_with(".zip"); });
    if (inner_zip != archive.names().end()) return {unreadable_file(file, Message("map.zip_in_zip", *inner_zip))};
    Message message("map.none_in_zip");
    message.details.emplace_back("map.formats");
    return {unreadable_file(file, std::move(message))};
}

}  // namespace ww
