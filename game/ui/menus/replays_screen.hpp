#pragma once

#include <optional>
#include <vector>

#include "game/ui/client.hpp"

namespace ww {

/// The recorded matches, newest first: to watch, or to race.
class ReplaysScreen final : public Screen {
public:
    explicit ReplaysScreen(Client& client) : client_(client) { list(); }

    std::string_view name() const override { return "replays"; }
    void draw() override;
    void on_uncovered() override { list(); }

private:
    /// A file is read when its row first comes into view.
    struct Row {
        Path file;
        std::string title;
        std::string details;
        std::string time;
        bool readable = false;
    };

    void list();
    void read(Row& row) const;

    Client& client_;
    std::vector<Row> rows_;
};

}  // namespace ww
