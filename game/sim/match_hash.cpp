#include "game/sim/match_hash.hpp"

#include <fmt/core.h>

#include <map>

#include "game/sim/fields.hpp"

namespace ww {
namespace {

/// Hashes each entity with its id and adds the results up, so creeps need not be sorted first.
struct HashVisitor {
    Hash sum = 0;
    std::array<std::uint64_t, 32> words{};
    std::size_t count = 0;

    template <class Value>
    void field(fields::Name name, Value value) {
        if (value == Value{}) return;
        words.at(count++) = name.hash + static_cast<std::uint64_t>(value);
    }

    template <class ListFields>
    void entity(fields::Name name, BoardId board, std::uint64_t id, ListFields list_fields) {
        count = 0;
        list_fields();
        if (count == 0) return;
        words.at(count++) = name.hash + (id << 8U) + board;
        sum += hash_of(std::span(words).first(count));
    }
};

struct ListVisitor {
    std::map<std::string, std::array<std::int64_t, 2>> values;
    std::size_t side = 0;
    std::string owner;

    template <class Value>
    void field(fields::Name name, Value value) {
        values[fmt::format("{} {}", owner, name.text)].at(side) = static_cast<std::int64_t>(value);
    }

    template <class ListFields>
    void entity(fields::Name name, BoardId board, std::uint64_t id, ListFields list_fields) {
        owner = fmt::format("board {} {} {}", board, name.text, id);
        list_fields();
    }
};

}  // namespace

Hash hash_of(const Match& match) {
    HashVisitor visitor;
    fields::visit(visitor, match);
    return visitor.sum;
}

std::vector<std::string> differences(const Match& first, const Match& second) {
    ListVisitor visitor;
    fields::visit(visitor, first);
    visitor.side = 1;
    fields::visit(visitor, second);
    std::vector<std::string> lines;
    for (const auto& [name, values] : visitor.values)
        if (values[0] != values[1]) lines.push_back(fmt::format("{}: {}, {}", name, values[0], values[1]));
    return lines;
}

}  // namespace ww
