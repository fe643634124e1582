#include "engine/io/json_patch.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/io/json_syntax.hpp"

namespace ww {
namespace {

using nlohmann::ordered_json;

/// The line break and indentation that `trivia` ends with; one space if it has no line break.
std::string get_separator(std::string_view trivia) {
    const std::size_t line_feed = trivia.rfind('\n');
    if (line_feed == std::string_view::npos) return " ";
    const std::size_t start = line_feed > 0 && trivia[line_feed - 1] == '\r' ? line_feed - 1 : line_feed;
    return std::string(trivia.substr(start, trivia.find_first_not_of(blanks, line_feed + 1) - start));
}

/// Prepends the comments of `removed_text` to `trivia`, each on its own line.
void move_comments(std::string_view removed_text, const std::string& separator, std::string& trivia) {
    const std::string line_break = separator == " " ? "\n" : separator;
    std::string comments;
    for (const std::string_view comment : find_json_comments(removed_text)) comments.append(line_break).append(comment);
    if (!comments.empty() && !trivia.starts_with('\n') && !trivia.starts_with('\r')) comments += line_break;
    trivia.insert(0, comments);
}

void erase_items(JsonContainer& container, std::size_t index, std::size_t count) {
    if (count == 0) return;
    const auto first = container.items.begin() + static_cast<std::ptrdiff_t>(index);
    const auto last = first + static_cast<std::ptrdiff_t>(count);
    std::string removed_text;
    for (const JsonItem& item : std::span(first, last))
        removed_text +=
            item.leading_trivia + item.key + item.value + item.trivia_before_comma + item.trailing_trivia + '\n';
    std::string& next_trivia = last == container.items.end() ? container.closing_trivia : last->leading_trivia;
    if (index == 0 && next_trivia == " ")
        next_trivia = get_separator(first->leading_trivia) == first->leading_trivia ? first->leading_trivia : "";
    move_comments(removed_text, get_separator(first->leading_trivia), next_trivia);
    container.items.erase(first, last);
}

/// The new item is indented like its neighbour.
JsonItem& insert_item(JsonContainer& container, std::size_t index) {
    std::vector<JsonItem>& items = container.items;
    JsonItem item;
    if (!items.empty()) item.leading_trivia = get_separator(items[std::min(index, items.size() - 1)].leading_trivia);
    if (index == 0 && !items.empty() && items.front().leading_trivia.empty())
        std::swap(item.leading_trivia, items.front().leading_trivia);
    return *items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

void replace_value(JsonItem& item, const ordered_json& value) {
    const std::string separator = get_separator(item.leading_trivia);
    move_comments(item.value, separator, item.leading_trivia);
    item.value = item.key.empty() || separator == " " ? format_json_inline(value) : format_json_field(value, separator);
}

// NOLINTBEGIN(misc-no-recursion): no deeper than `after`, which the program itself builds
void patch_item(JsonItem& item, const ordered_json& before, const ordered_json& after);

void patch_object(JsonContainer& container, const ordered_json& before, const ordered_json& after) {
    std::vector<std::string> names(container.items.size());
    std::ranges::transform(container.items, names.begin(), decode_json_key, &JsonItem::key);
    for (std::size_t index = names.size(); index-- > 0;) {
        if (!before.contains(names[index]) || after.contains(names[index])) continue;
        erase_items(container, index, 1);
        names.erase(names.begin() + static_cast<std::ptrdiff_t>(index));
    }
    // A new field goes behind the last one that precedes it in `after`.
    std::size_t insert_index = 0;
    for (const auto& field : after.items()) {
        const auto old_value = before.find(field.key());
        const bool is_changed = old_value == before.end() || *old_value != field.value();
        const auto index = static_cast<std::size_t>(std::ranges::find(names, field.key()) - names.begin());
        if (index < names.size()) {
            if (is_changed)
                patch_item(container.items[index], old_value == before.end() ? ordered_json() : *old_value,
                           field.value());
            insert_index = index + 1;
        } else if (is_changed) {
            names.insert(names.begin() + static_cast<std::ptrdiff_t>(insert_index), field.key());
            JsonItem& item = insert_item(container, insert_index++);
            item.key = format_json_inline(field.key()) + ": ";
            replace_value(item, field.value());
        }
    }
}

/// `container` has one item for each element of `before`.
void patch_array(JsonContainer& container, const ordered_json& before, const ordered_json& after) {
    const std::size_t min_size = std::min(before.size(), after.size());
    std::size_t prefix_size = 0;
    while (prefix_size < min_size && before[prefix_size] == after[prefix_size]) ++prefix_size;
    std::size_t suffix_size = 0;
    while (prefix_size + suffix_size < min_size &&
           before[before.size() - 1 - suffix_size] == after[after.size() - 1 - suffix_size])
        ++suffix_size;

    const std::size_t paired_end = min_size - suffix_size;
    for (std::size_t index = prefix_size; index < paired_end; ++index)
        if (before[index] != after[index]) patch_item(container.items[index], before[index], after[index]);
    erase_items(container, paired_end, before.size() - min_size);
    for (std::size_t index = paired_end; index < after.size() - suffix_size; ++index)
        replace_value(insert_item(container, index), after[index]);
}

void patch_item(JsonItem& item, const ordered_json& before, const ordered_json& after) {
    if (!after.is_structured() || before.type() != after.type() ||
        !item.value.starts_with(after.is_object() ? '{' : '['))
        return replace_value(item, after);
    JsonContainer container = JsonContainer::parse(item.value);
    if (after.is_array() && (before.empty() || container.items.size() != before.size()))
        return replace_value(item, after);
    (after.is_object() ? patch_object : patch_array)(container, before, after);
    item.value = container.format();
}
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string patch_json_text(std::string_view text, const Json& before, const Json& after) {
    const std::string_view root = find_json_root(text);
    JsonItem item{.value = std::string(root)};
    patch_item(item, before.tree(), after.tree());
    return std::string(text).replace(static_cast<std::size_t>(root.data() - text.data()), root.size(), item.value);
}

}  // namespace ww
