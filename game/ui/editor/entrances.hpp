#pragma once

#include "game/map/map_file.hpp"
#include "game/ui/client.hpp"

/// The ways into the workshop.
namespace ww {

/// Asks which map to edit.
void open_workshop(Client& client);
void open_new_map(Client& client, Mode mode = Mode::classic);
void open_editor(Client& client, const LoadedMap& loaded);
/// Asks what to do with work that an earlier run left unsaved, if there is any.
void offer_draft(Client& client);

}  // namespace ww
