#include "game/ui/menus/versus_dialog.hpp"

#include "game/ui/battle/battle_screen.hpp"
#include "game/ui/opening.hpp"

namespace ww {

VersusDialog::VersusDialog(Client& client, SharedStage stage)
    : client_(client), stage_(std::move(stage)), save_(client.saves.find_save({stage_->map_hash, true})) {
    options_.players = 2;
    options_.skills.fill(client.settings.difficulty);
}

void VersusDialog::draw() {
    Ui& ui = client_.ui;
    Rect box = dialog(ui, 600, 440);
    ui.label(box.cut_top(30, 12), client_.text("versus.on", stage_->map->name), Font::heading);
    const auto labelled = [&](const std::string& label) {
        Rect row = box.cut_top(34, 8);
        ui.label(row.cut_left(130), label, Font::body, palette::dim);
        return row;
    };
    if (const auto chosen = segmented(ui, "versus.players", labelled(client_.text("versus.players")),
                                      {{"2"}, {"3"}, {"4"}}, options_.players - 2U)) {
        options_.players = static_cast<BoardId>(*chosen + 2);
        if (options_.variant == Variant::teams && options_.players != board_limit) options_.variant = Variant::next;
    }
    std::vector<Choice> variants = client_.choices("variant", variant_names);
    const auto variant = static_cast<std::size_t>(options_.variant);
    const std::string meaning = std::exchange(variants[variant].tip.body, {});
    if (const auto chosen = segmented(ui, "variant", labelled(client_.text("versus.sending")), variants, variant)) {
        options_.variant = static_cast<Variant>(*chosen);
        if (options_.variant == Variant::teams) options_.players = board_limit;
    }
    ui.paragraph(box.cut_top(36, 4), meaning, Font::small, palette::dim);
    for (BoardId rival = 1; rival < options_.players; ++rival) {
        const bool partner = options_.variant == Variant::teams && rival == 1;
        std::vector<Choice> skills = client_.choices("difficulty", difficulty_names);
        for (Choice& skill : skills) skill.tip = {};
        const Rect row = labelled(partner ? client_.text("versus.partner") : client_.text("editor.player", rival + 1));
        if (const auto chosen = segmented(ui, "skill." + std::to_string(rival + 1), row, skills,
                                          static_cast<std::size_t>(options_.skills[rival])))
            options_.skills[rival] = static_cast<Difficulty>(*chosen);
    }

    const Rect buttons = box.cut_bottom(44);
    const int count = save_ ? 4 : 3;
    if (client_.text_button(buttons.column(0, count, 8), "button.cancel") || client_.pressed(Action::back)) close();
    if (client_.text_button(buttons.column(1, count, 8), "versus.watch")) start(true);
    if (client_.text_button(buttons.column(2, count, 8), save_ ? "resume.new" : "title.play", {},
                            save_ ? Look::plain : Look::primary))
        start(false);
    if (save_ && client_.text_button(buttons.column(3, count, 8), "title.continue", {}, Look::primary)) {
        close();
        resume_save(client_, *save_);
    }
}

void VersusDialog::start(bool bots_alone) {
    options_.seed = static_cast<std::uint32_t>(RunLog::begin(Category::casual).id);
    Session session(stage_, options_, Category::casual);
    if (bots_alone) session.start_bot({});
    close();
    client_.open<BattleScreen>(std::move(session), BattleExtras{});
}

}  // namespace ww
