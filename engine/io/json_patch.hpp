#pragma once

#include <string>
#include <string_view>

#include "engine/io/json_writer.hpp"

namespace ww {

/// Applies the difference between the objects `before` and `after` to `text`, a valid JSON document. Fields that are
/// equal in both keep their bytes, as do fields that neither has. No comment is removed, even inside a removed value.
std::string patch_json_text(std::string_view text, const Json& before, const Json& after);

}  // namespace ww
