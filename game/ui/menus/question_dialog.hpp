#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/ui/client.hpp"

namespace ww {

struct Answer {
    /// Its label's key in the catalogue.
    std::string label;
    std::function<void()> act;
};

/// Asks something. The first answer is the suggested one; going back chooses none.
class QuestionDialog final : public Screen {
public:
    QuestionDialog(Client& client, Message question, std::vector<Answer> answers)
        : client_(client), question_(std::move(question)), answers_(std::move(answers)) {}

    std::string_view name() const override { return "question"; }
    bool is_overlay() const override { return true; }
    void draw() override;

private:
    Client& client_;
    Message question_;
    std::vector<Answer> answers_;
};

}  // namespace ww
