#include "engine/io/zip.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/handle.hpp"
#include "engine/io/picture_size.hpp"

namespace ww {
namespace {

using ZipArchive = Handle<zip_t, zip_discard>;
using ZipSource = Handle<zip_source_t, zip_source_free>;

bool is_litter(std::string_view name) {
    const std::string_view leaf = name.substr(name.rfind('/') + 1);
    return leaf.empty() || leaf.starts_with("._") || name.find("__MACOSX/") != std::string_view::npos;
}

/// libzip reads all of a directory before it says how long it is, and millions of entries take it many seconds.
bool has_too_many_headers(std::string_view bytes) {
    constexpr std::string_view directory_header = "PK\x01\x02";
    std::size_t at = bytes.find(directory_header);
    // With room for those of ZIPs that are stored inside it.
    for (std::size_t count = 0; count < 4 * zip_entry_limit && at != std::string_view::npos; ++count)
        at = bytes.find(directory_header, at + 1);
    return at != std::string_view::npos;
}

/// The archive takes a reference of its own to `source`.
Result<ZipArchive> open_archive(const ZipSource& source, int flags) {
    zip_error_t error;
    zip_error_init(&error);
    ZipArchive archive(zip_open_from_source(source.get(), flags, &error));
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive) return failure("zip.damaged", reason);
    zip_source_keep(source.get());
    return archive;
}

/// With `/` as the separator, whatever the archive has.
std::string get_entry_name(zip_t* archive, zip_uint64_t index) {
    const char* stored_name = zip_get_name(archive, index, ZIP_FL_ENC_GUESS);
    std::string name = stored_name != nullptr ? stored_name : "";
    std::ranges::replace(name, '\\', '/');
    return name;
}

Message describe_open_error(zip_t* archive, zip_uint64_t index) {
    constexpr std::array<std::pair<int, std::string_view>, 6> method_names{{{ZIP_CM_DEFLATE64, "Deflate64"},
                                                                            {ZIP_CM_BZIP2, "bzip2"},
                                                                            {ZIP_CM_LZMA, "LZMA"},
                                                                            {93, "Zstandard"},
                                                                            {ZIP_CM_XZ, "xz"},
                                                                            {ZIP_CM_PPMD, "PPMd"}}};
    Message generic_error("zip.damaged", zip_strerror(archive));
    zip_stat_t status;
    if (zip_stat_index(archive, index, 0, &status) != 0) return generic_error;
    if (status.encryption_method != ZIP_EM_NONE) return Message("zip.encrypted");
    for (const auto& [method, name] : method_names)
        if (status.comp_method == method) return Message("zip.unsupported_method", name);
    return generic_error;
}

class ZipBundle final : public Bundle {
public:
    explicit ZipBundle(std::string bytes) : bytes_(std::move(bytes)) {}

    Result<> open() {
        auto archive =
            open_archive(ZipSource(zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr)), ZIP_RDONLY);
        if (!archive) return failure(archive.error());
        archive_ = std::move(*archive);
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
        if (count > zip_entry_limit) return failure("zip.too_many_entries", zip_entry_limit);
        zip_uint64_t room = zip_size_limit;
        for (zip_uint64_t index = 0; index < count; ++index) {
            // One that owns up to its size is refused at once.
            zip_stat_t status;
            if (zip_stat_index(archive_.get(), index, 0, &status) != 0)
                return failure("zip.damaged", zip_strerror(archive_.get()));
            if (status.size > room) return failure("zip.too_large", zip_size_limit / mebibyte);
            room -= status.size;
            const std::string name = get_entry_name(archive_.get(), index);
            if (!is_litter(name) && indices_.emplace(name, index).second) add_name(name);
        }
        return {};
    }

    Result<std::string> read(const std::string& name, std::size_t size_limit) override {
        const auto entry = indices_.find(name);
        if (entry == indices_.end()) return failure("zip.entry_missing", name);
        const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(archive_.get(), entry->second, 0));
        if (!file) return failure(describe_open_error(archive_.get(), entry->second));
        std::string content;
        std::array<char, 16384> block{};
        while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
            if (count < 0) return failure("zip.damaged", zip_file_strerror(file.get()));
            const auto size = static_cast<std::size_t>(count);
            unpacked_ += size;
            if (unpacked_ > zip_size_limit) return failure("zip.too_large", zip_size_limit / mebibyte);
            if (content.size() + size > size_limit) return failure("file.too_large", size_limit / mebibyte);
            content.append(block.data(), size);
        }
        return content;
    }

private:
    std::string bytes_;
    ZipArchive archive_;
    std::map<std::string, zip_uint64_t> indices_;
    std::size_t unpacked_ = 0;
};

/// Replaces the entry at `existing_index`, or adds one.
bool put_entry(zip_t* archive, const NamedBytes& file, std::optional<zip_uint64_t> existing_index) {
    constexpr zip_uint16_t first_of_january_2020 = ((2020U - 1980U) << 9U) | (1U << 5U) | 1U;
    constexpr zip_uint32_t quick_compression = 4;
    const ZipSource content(zip_source_buffer(archive, file.bytes.data(), file.bytes.size(), 0));
    const zip_int64_t result = existing_index
                                   ? zip_file_replace(archive, *existing_index, content.get(), 0)
                                   : zip_file_add(archive, file.name.c_str(), content.get(), ZIP_FL_ENC_GUESS);
    if (result < 0) return false;
    zip_source_keep(content.get());
    const zip_uint64_t index = existing_index.value_or(static_cast<zip_uint64_t>(result));
    // Deflating a JPEG would take most of an autosave's time, and gain next to nothing.
    const zip_int32_t method = looks_like_jpeg(file.bytes) ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    return zip_file_set_dostime(archive, index, 0, first_of_january_2020, 0) == 0 &&
           zip_set_file_compression(archive, index, method, quick_compression) == 0;
}

std::string read_source(const ZipSource& source) {
    zip_stat_t status;
    zip_source_stat(source.get(), &status);
    std::string bytes(status.size, '\0');
    zip_source_open(source.get());
    zip_source_read(source.get(), bytes.data(), bytes.size());
    zip_source_close(source.get());
    return bytes;
}

std::optional<int> probe_zip(std::string_view bytes) { return looks_like_zip(bytes) ? std::optional(1) : std::nullopt; }

}  // namespace

bool looks_like_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Result<std::unique_ptr<Bundle>> open_zip(std::string bytes) {
    if (has_too_many_headers(bytes)) return failure("zip.too_many_entries", zip_entry_limit);
    auto bundle = std::make_unique<ZipBundle>(std::move(bytes));
    if (const Result<> opened = bundle->open(); !opened) return failure(opened.error());
    return std::unique_ptr<Bundle>(std::move(bundle));
}

Result<std::string> read_zip_entry(std::string_view zip_bytes, const std::string& name, std::size_t size_limit) {
    return open_zip(std::string(zip_bytes)).and_then([&](const auto& archive) {
        return archive->read(name, size_limit);
    });
}

Result<std::string> make_zip(const std::vector<NamedBytes>& files) { return update_zip({}, files, {}); }

Result<std::string> update_zip(std::string_view zip_bytes, const std::vector<NamedBytes>& files,
                               const std::vector<std::string>& removed_names) {
    const ZipSource memory(zip_source_buffer_create(zip_bytes.data(), zip_bytes.size(), 0, nullptr));
    auto archive = open_archive(memory, zip_bytes.empty() ? ZIP_TRUNCATE : 0);
    if (!archive) return failure(archive.error());
    std::map<std::string, zip_uint64_t> indices;
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive->get(), 0)); ++index)
        indices.emplace(get_entry_name(archive->get(), index), index);

    bool is_updated = true;
    for (const std::string& name : removed_names)
        if (const auto entry = indices.extract(name)) is_updated &= zip_delete(archive->get(), entry.mapped()) == 0;
    for (const NamedBytes& file : files) {
        const auto entry = indices.find(file.name);
        is_updated &=
            put_entry(archive->get(), file, entry == indices.end() ? std::nullopt : std::optional(entry->second));
    }
    if (!is_updated || zip_close(archive->get()) != 0) return failure("zip.cannot_make", zip_strerror(archive->get()));
    [[maybe_unused]] const zip_t* freed_by_close = archive->release();

    std::string bytes = read_source(memory);
    if (const auto reopened = open_zip(bytes); !reopened) return failure(reopened.error());
    return bytes;
}

const FileFormat zip_format{.probe_version = probe_zip, .size_limit = zip_size_limit};

}  // namespace ww
