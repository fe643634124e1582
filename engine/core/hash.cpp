#include "engine/core/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <bit>
#include <charconv>

namespace ww {

static_assert(std::endian::native == std::endian::little, "hashes are defined over little-endian words");

Hash hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Hash hash_of(std::span<const std::uint64_t> words) { return XXH3_64bits(words.data(), words.size_bytes()); }

Hash Hasher::finish() {
    const Hash hash = hash_of(words_);
    words_.clear();
    return hash;
}

std::string to_hex(Hash hash) { return fmt::format("{:016x}", hash); }

std::optional<Hash> parse_hex(std::string_view text) {
    Hash hash = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), hash, 16);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return hash;
}

}  // namespace ww
