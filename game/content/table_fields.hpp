#pragma once

#include <algorithm>
#include "engine/core/geometry.hpp"
#include "engine/io/json_reader.hpp"
#include "game/content/tables.hpp"

namespace ww {

/// What the readers of the tables share. Each reads one file's content into `tables`.

constexpr std::size_t row_limit = 256;

/// Tables give ranges in twentieths of a cell, as CreepTD does. With a `least` of 0 the field may be left out.
inline std::int32_t read_range(const JsonNode& node, std::int32_t least) {
    return (node.present() || least > 0 ? node.integer(least, 2000) : 0) * (millicells_per_cell / 20);
}

/// A text that can be a word of a command and part of a file's name.
inline std::string read_word(const JsonNode& node) {
    std::string word = node.text();
    if (word.empty() || word.size() > 32 ||
        word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        node.error(Message("table.bad_id"));
    return word;
}

template <class Row>
std::string read_id(const JsonNode& node, const std::vector<Row>& earlier) {
    std::string id = read_word(node);
    if (std::ranges::find(earlier, id, &Row::id) != earlier.end()) node.error(Message("table.repeated_id", id));
    return id;
}

void read_rules(const JsonNode& node, Tables& tables);
void read_towers(const JsonNode& list, Tables& tables);
void read_creeps(const JsonNode& list, Tables& tables);
void read_heroes(const JsonNode& list, Tables& tables);
void read_spells(const JsonNode& list, Tables& tables);
void read_versus(const JsonNode& node, Tables& tables);

}  // namespace ww
