#pragma once

#include <optional>
#include <string_view>

namespace ww {

/// The top-level `version` of a JSON object, or 1 if it has none. Nothing if `text` is not an object, or has a syntax
/// error before that field. Parsing stops at the field.
std::optional<int> probe_json_version(std::string_view text);

}  // namespace ww
