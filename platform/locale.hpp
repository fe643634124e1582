#pragma once

#include <string>
#include <vector>

namespace ww {

/// The user's languages, best first, as codes like `de` and `pt_br`.
std::vector<std::string> system_languages();

}  // namespace ww
