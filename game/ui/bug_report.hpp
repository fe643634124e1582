#pragma once

#include "game/ui/client.hpp"

namespace ww {

/// A ZIP of the log, the version, the settings and the replay of `session`, if there is one. The user's name and home
/// folder are left out.
Result<std::string> make_bug_report(const Client& client, const Session* session);

/// Writes one to the user's folder, and says where it is.
void offer_bug_report(Client& client, const Session* session);

}  // namespace ww
