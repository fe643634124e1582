#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ww::testing {

/// One kind of file that the game reads. `feed` reads any bytes as such a file, and uses whatever it accepts.
struct Reader {
    std::string_view name;
    /// True if the bytes were accepted.
    bool (*feed)(const std::string& bytes);
    /// Files that it accepts, for a fuzzer to start from.
    std::vector<std::string> (*samples)();
};

std::span<const Reader> readers();

}  // namespace ww::testing
