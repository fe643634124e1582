#pragma once

#include <string>
#include <string_view>

namespace ww {

/// `base` with the changes of `patch`, both valid JSON. Objects merge field by field, and `null` removes a field. Lists
/// of objects with an `id` merge row by row, new rows going last. Anything else is replaced.
std::string merge_json(std::string_view base, std::string_view patch);

}  // namespace ww
