#pragma once

#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <string_view>

#include "engine/core/random.hpp"
#include "game/map/map_file.hpp"
#include "game/run/installation.hpp"
#include "game/run/session.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_command.hpp"

namespace ww::testing {

/// A folder that is removed with all in it at the end of the test.
struct Scratch {
    Path folder;

    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    Path write(const std::string& name, std::string_view bytes) const;
};

/// The game's own data. Its user folder cannot be written to.
const Installation& stock();
Installation installation_at(const Path& user_folder);
const std::vector<SharedStage>& built_in_stages(Mode mode = Mode::classic);
inline const std::shared_ptr<const Tables>& classic_tables() { return stock().tables[Mode::classic]; }
SharedStage built_in(std::string_view name);

std::string repeated(std::string_view text, int times);
/// From 0,0 to 15,0.
std::string straight_road();
/// The map must be valid.
std::shared_ptr<const Map> map_of(const std::string& text, const MapOptions& options = {});
SharedStage stage_of(const std::string& text, const MapOptions& options = {});
/// Waves of one group each, which need not wait for each other.
MapOptions with_waves(std::initializer_list<std::pair<std::string_view, std::int32_t>> creeps_and_counts);

/// Gives commands separated by `;`, each of which must be accepted.
void give(Match& match, std::string_view commands);
void give(Session& session, std::string_view commands);
/// The key of the refusal, or nothing.
std::string refusal_of(const Match& match, std::string_view command);
Events run_for(Match& match, Ticks ticks);
Events run_until_quiet(Match& match);
std::vector<Creep> creeps_of(const Match& match);
std::size_t count_of(const Events& events, EventKind kind);
/// The bot plays a whole match.
Session bot_game(const SharedStage& stage, const MatchOptions& options = {}, const BotStyle& style = {});

/// A valid map with forks, merges, tunnels, dashes, waits, blocked cells and comments, typed loosely.
std::string random_map_text(Random& random);
/// Runs a property with generators of many seeds. It checks with Catch's own macros, and a failure names its seed.
void for_many_seeds(int count, const std::function<void(Random&)>& property);

}  // namespace ww::testing
