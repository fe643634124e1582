#pragma once

#include "game/map/map_file.hpp"
#include "game/ui/client.hpp"
#include "game/ui/launch.hpp"

/// The ways from a file to a screen. A file that is at fault opens a dialog that says why, and the game goes on.
namespace ww {

void open_launch(Client& client, const Launch& launch);
/// A dropped or picked file: a map, a collection or a replay.
void open_file(Client& client, const Path& file);
void open_replay(Client& client, const Path& file);

/// The guided first match.
void open_guide(Client& client);
/// Starts a match on a replay's map and terms, with the replay as its ghost.
void race_replay(Client& client, const Path& file);
/// Plays a command file on the map and terms of `like`, stores that as a replay, and opens it.
void watch_command_file(Client& client, const Path& file, const Match& like);
/// The difficulty, or else that it is a sandbox or Versus.
std::string describe_terms(const Client& client, const MatchOptions& options);
/// How an attempt ended, or where it was left.
std::string describe_end(const Client& client, const Summary& result, bool versus = false);
/// Its map, wave, difficulty and category.
std::string describe_save(const Client& client, const Path& file);
void resume_save(Client& client, const Path& file);
void show_map_problems(Client& client, const LoadedMap& loaded);

}  // namespace ww
