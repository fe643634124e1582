#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/ui/menus/question_dialog.hpp"

namespace ww {

/// Lists a file's errors and warnings, each with its line.
class ProblemsDialog final : public Screen {
public:
    /// `source` is the text that line numbers in a `.map` refer to.
    ProblemsDialog(Client& client, Message title, const Diagnostics& problems, std::string_view source = {},
                   std::optional<Answer> remedy = {});

    std::string_view name() const override { return "problems"; }
    bool is_overlay() const override { return true; }
    void draw() override;
    void describe(Json& state) const override;

private:
    struct Row {
        bool is_error;
        std::string where;
        std::string message;
        std::string source_line;
    };

    Client& client_;
    Message title_;
    std::vector<Row> rows_;
    std::optional<Answer> remedy_;
};

}  // namespace ww
