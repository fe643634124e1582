#pragma once

#include <string>
#include <string_view>
#include "engine/core/message.hpp"

namespace ww {

/// Whether the bytes begin as a zlib or a gzip stream does.
bool looks_deflated(std::string_view bytes);
/// Unpacks either, and refuses as soon as the result passes `size_limit`.
Result<std::string> inflate_all(std::string_view bytes, std::size_t size_limit);

}  // namespace ww
