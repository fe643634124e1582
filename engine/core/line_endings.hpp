#pragma once

#include <string>
#include <string_view>

namespace ww {

/// `text` with LF for every line ending, and without a byte-order mark.
std::string normalize_line_endings(std::string_view text);

/// The inverse for an edited copy of `original`. Lines of `edited` that `original` has too get their own ending back,
/// and new lines get its commonest. The byte-order mark returns if there was one.
std::string restore_line_endings(std::string_view edited, std::string_view original);

}  // namespace ww
