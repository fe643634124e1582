#pragma once

#include <map>
#include <string>

namespace ww {

/// The line on which each value of a JSON text begins, by its path as `JsonNode` writes it, such as `grid[8]`.
std::map<std::string, int> json_lines(const std::string& text);

}  // namespace ww
