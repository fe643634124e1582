#include "game/pack/pack.hpp"

#include "engine/core/text.hpp"
#include "engine/gfx/image.hpp"
#include "engine/io/json_reader.hpp"
#include "engine/io/zip.hpp"
#include "game/pack/svg/svg_normalizer.hpp"

namespace ww {
namespace {

constexpr int pack_version = 1;
constexpr std::string_view manifest_name = "pack.json";
constexpr std::size_t pack_file_limit = 32 * mebibyte;

Result<std::unique_ptr<Bundle>> open_pack(const Path& path) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return std::make_unique<FolderBundle>(path, zip_entry_limit + 1);
    return read_file(path, zip_size_limit).and_then(open_zip);
}

/// What all of its names begin with: people zip a pack's folder as often as its content.
std::optional<std::string> root_of(const Bundle& bundle) {
    if (bundle.find(manifest_name)) return "";
    for (const std::string& name : bundle.names())
        if (const std::size_t leaf = name.find('/') + 1; equal_ignoring_case(name.substr(leaf), manifest_name))
            return name.substr(0, leaf);
    return std::nullopt;
}

bool is_asset_name(std::string_view name) {
    const auto is = [&](std::string_view folder, std::string_view ending) {
        return name.starts_with(folder) && name.ends_with(ending);
    };
    return name == manifest_name || is("sprites/", ".svg") || is("sprites/", ".png") || is("sounds/", ".ogg") ||
           is("music/", ".ogg") || is("data/", ".json") || is("lang/", ".json");
}

/// Reports what is wrong with `bytes`, and replaces an SVG with its normal form.
void prepare_asset(std::string_view name, std::string& bytes, const std::string& file, Diagnostics& diagnostics) {
    if (name.ends_with(".json")) {
        if (const auto root = JsonNode::parse(bytes, file, diagnostics)) root->keys();
    } else if (name.ends_with(".ogg")) {
        if (!bytes.starts_with("OggS")) diagnostics.error({file, 0, {}}, Message("pack.not_ogg"));
    } else if (!name.ends_with(".svg")) {
        if (const auto image = decode_picture(bytes); !image) diagnostics.error({file, 0, {}}, image.error());
    } else if (Result<NormalizedSvg> svg = normalize_svg(bytes)) {
        for (const Message& warning : svg->warnings) diagnostics.warning({file, 0, {}}, warning);
        bytes = std::move(svg->text);
    } else {
        diagnostics.error({file, 0, {}}, svg.error());
    }
}

Assets::Overlay read_files(Bundle& bundle, const std::string& root, const Path& path, Diagnostics& diagnostics) {
    Assets::Overlay files;
    std::size_t size = 0;
    for (const std::string& entry : bundle.names()) {
        if (!entry.starts_with(root)) continue;
        const std::string name = lower_case(entry.substr(root.size()));
        const Location where{to_utf8(path / path_from_utf8(entry)), 0, {}};
        if (!is_asset_name(name)) {
            // Beside the manifest there may be a licence or a read-me.
            if (name.find('/') != std::string::npos) diagnostics.warning(where, Message("pack.unused_file"));
            continue;
        }
        Result<std::string> bytes = bundle.read(entry, name.ends_with(".ogg") ? pack_file_limit : text_size_limit);
        if (!bytes) {
            diagnostics.error(where, bytes.error());
        } else if (size += bytes->size(); size > zip_size_limit) {
            diagnostics.error(where, Message("zip.too_large", zip_size_limit / mebibyte));
            break;
        } else {
            prepare_asset(name, *bytes, where.file, diagnostics);
            files[name] = std::move(*bytes);
        }
    }
    return files;
}

}  // namespace

bool is_pack(const Path& path) {
    if (lower_case(to_utf8(path.extension())) != ".zip")
        return std::ranges::any_of(std::array{"pack.json", "sprites", "sounds", "music", "data", "lang"},
                                   [&](const char* part) { return file_exists(path / part); });
    const auto bundle = open_pack(path);
    return bundle && root_of(**bundle);
}

std::vector<std::string> installed_packs(const Installation& game) {
    std::vector<std::string> names;
    for (const Path& folder : game.pack_folders()) {
        for (const Path& pack : list_folders(folder)) names.push_back(to_utf8(pack.filename()));
        for (const Path& pack : list_files(folder))
            if (lower_case(to_utf8(pack.extension())) == ".zip") names.push_back(to_utf8(pack.filename()));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Path find_pack(const Installation& game, const std::string& name) {
    Path given = path_from_utf8(name);
    for (const Path& folder : game.pack_folders())
        if (given == given.filename() && !name.starts_with('.') && file_stamp(folder / given) != 0)
            return folder / given;
    return given;
}

Hash pack_stamp(const Path& path) {
    Hasher hasher;
    hasher.add(file_stamp(path));
    for (const Path& file : list_files_within(path, zip_entry_limit)) hasher.add(file_stamp(file));
    return hasher.finish();
}

std::optional<Pack> read_pack(const Path& path, Diagnostics& diagnostics) {
    const auto refuse = [&](Message why) {
        diagnostics.error({to_utf8(path), 0, {}}, std::move(why));
        return std::nullopt;
    };
    const auto bundle = open_pack(path);
    if (!bundle) return refuse(bundle.error());
    if ((*bundle)->names().size() > zip_entry_limit) return refuse(Message("zip.too_many_entries", zip_entry_limit));
    const auto root = root_of(**bundle);
    if (!root) return refuse(Message("pack.no_manifest"));

    const std::size_t errors_before = diagnostics.error_count();
    Assets::Overlay files = read_files(**bundle, *root, path, diagnostics);
    if (diagnostics.error_count() > errors_before) return std::nullopt;
    Pack pack{.path = path};
    const auto manifest =
        JsonNode::parse(files[std::string(manifest_name)], to_utf8(path / manifest_name), diagnostics);
    if (manifest && manifest->has_version(pack_version)) {
        manifest->allow_only({"version", "name", "text"});
        pack.name = (*manifest)["name"].text_or(to_utf8(path.stem()));
        pack.text = (*manifest)["text"].text_or("");
    }
    pack.files = std::make_shared<const Assets::Overlay>(std::move(files));
    return diagnostics.error_count() == errors_before ? std::optional(pack) : std::nullopt;
}

}  // namespace ww
