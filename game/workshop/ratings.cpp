#include "game/workshop/ratings.hpp"

#include "engine/io/json_reader.hpp"

namespace ww {

std::vector<RatedMap> built_in_ratings(const Installation& game, Mode mode) {
    const std::string file = table_folder(mode) + "ratings.json";
    Diagnostics checked_by_a_test;
    std::vector<RatedMap> maps;
    if (const auto root = JsonNode::parse(game.assets.read(file).value_or(""), file, checked_by_a_test))
        for (const JsonNode& row : (*root)["maps"].items())
            maps.push_back(
                {row["name"].text(), {row["with_scaling"].integer(0, 1000), row["without_scaling"].integer(0, 1000)}});
    std::ranges::stable_sort(maps, {}, [](const RatedMap& map) { return map.rating.with_scaling; });
    return maps;
}

}  // namespace ww
