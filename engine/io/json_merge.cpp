#include "engine/io/json_merge.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/core/utf8.hpp"

namespace ww {
namespace {

bool is_list_of_rows(const nlohmann::json& list) {
    return list.is_array() && std::ranges::all_of(list, [](const nlohmann::json& row) { return row.contains("id"); });
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `JsonNode::depth_limit`
void merge_into(nlohmann::json& base, const nlohmann::json& patch) {
    if (base.is_object() && patch.is_object()) {
        for (const auto& field : patch.items()) merge_into(base[field.key()], field.value());
    } else if (is_list_of_rows(base) && is_list_of_rows(patch) && !patch.empty()) {
        // A row is changed only once, so that an id given twice stays a fault.
        std::map<nlohmann::json, std::size_t> unchanged;
        for (std::size_t index = 0; index < base.size(); ++index) unchanged[base[index]["id"]] = index;
        for (const nlohmann::json& row : patch) {
            if (const auto known = unchanged.extract(row["id"]))
                merge_into(base[known.mapped()], row);
            else
                base.push_back(row);
        }
    } else {
        base = patch;
    }
}

}  // namespace

std::string merge_json(std::string_view base, std::string_view patch) {
    constexpr bool allow_comments = true;
    nlohmann::json merged = nlohmann::json::parse(valid_utf8(base), nullptr, false, allow_comments);
    merge_into(merged, nlohmann::json::parse(valid_utf8(patch), nullptr, false, allow_comments));
    return merged.dump();
}

}  // namespace ww
