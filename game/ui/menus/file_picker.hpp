#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/ui/client.hpp"

namespace ww {

/// Lets the player walk through folders to a file, or type or drop one.
class FilePicker final : public Screen {
public:
    using Picked = std::function<void(const Path&)>;

    /// `endings` are in lower case, with their dot.
    FilePicker(Client& client, Message title, std::vector<std::string> endings, Picked picked);

    std::string_view name() const override { return "picker"; }
    bool is_overlay() const override { return true; }
    void draw() override;
    bool take_dropped_file(const Path& file) override;

private:
    void go_to(const Path& path);

    Client& client_;
    Message title_;
    std::vector<std::string> endings_;
    Picked picked_;
    Path folder_;
    std::string typed_;
    std::vector<Path> entries_;
    std::size_t folder_count_ = 0;
};

}  // namespace ww
