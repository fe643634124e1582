#pragma once

#include "game/ui/client.hpp"

namespace ww {

/// Sets up a Versus match on a Classic map, to play or to watch.
class VersusDialog final : public Screen {
public:
    VersusDialog(Client& client, SharedStage stage);

    std::string_view name() const override { return "versus"; }
    bool is_overlay() const override { return true; }
    void draw() override;

private:
    void start(bool bots_alone);

    Client& client_;
    SharedStage stage_;
    MatchOptions options_;
    std::optional<Path> save_;
};

}  // namespace ww
