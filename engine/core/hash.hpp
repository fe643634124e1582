#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

using Hash = std::uint64_t;

Hash hash_of(std::string_view bytes);
Hash hash_of(std::span<const std::uint64_t> words);

/// Collects numbers and hashes them in one go, which is several times quicker than streaming them.
class Hasher {
public:
    template <class Number>
    void add(Number value) {
        words_.push_back(static_cast<std::uint64_t>(value));
    }

    /// Returns the hash of what was added, and starts afresh.
    Hash finish();

private:
    std::vector<std::uint64_t> words_;
};

/// Sixteen hexadecimal digits.
std::string to_hex(Hash hash);
std::optional<Hash> parse_hex(std::string_view text);

}  // namespace ww
