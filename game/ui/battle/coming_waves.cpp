#include "game/run/figures.hpp"
#include "game/sim/wave_flow.hpp"
#include "game/ui/battle/panels.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {

namespace {

void draw_wave_group(Battle& battle, const std::string& id, Rect box, const WavePlan& plan, const WaveGroup& group) {
    Client& client = battle.client;
    const CreepRow& creep = battle.tables().creeps[group.creep];
    const std::vector<std::string> traits = traits_of(battle.tables(), creep, group.is_swarm());
    if (client.ui.touch(id + "." + creep.id, box).hovered)
        client.ui.show(creep_tip(client, battle.tables(), creep, plan.health_of(creep), group.is_swarm()));
    client.ui.fill(box, palette::raised, 7);
    client.ui.icon(box.cut_left(box.height + 2).inset(2), creep_sprite(creep));
    client.ui.label(box, "×" + std::to_string(group.count), Font::caption);
    for (std::size_t index = 0; index < traits.size(); ++index)
        client.ui.icon({box.right() - 11 - 14 * to_float(index), box.y - 5, 14, 14}, "icons/trait_" + traits[index]);
}

}  // namespace

void draw_wave_creeps(Battle& battle, const std::string& id, Rect row, std::int32_t wave) {
    constexpr float width = 68;
    const WavePlan plan = plan_wave(battle.match(), wave);
    std::vector<WaveGroup> kinds;
    for (const WaveGroup& group : plan.row.groups) {
        const auto same = std::ranges::find(kinds, group.creep, &WaveGroup::creep);
        if (same == kinds.end())
            kinds.push_back(group);
        else
            same->count += group.count;
    }
    for (const WaveGroup& kind : kinds) {
        if (row.width < width)
            return static_cast<void>(battle.client.ui.label(row.inset(-4, 0), "…", Font::caption, palette::dim));
        draw_wave_group(battle, id, row.cut_left(width, 5), plan, kind);
    }
}

void draw_coming_waves(Battle& battle, Rect box) {
    const Ui& ui = battle.client.ui;
    const Match& match = battle.match();
    box = framed(ui, box);
    caption(ui, box.cut_top(18, 6), battle.client.text("waves.coming"));
    const bool goes_on = match.endless || match.options.sandbox;
    std::int32_t wave = battle.session.board().waves.number() + 1;
    if (!goes_on && wave > match.stage->wave_count())
        ui.paragraph(box, battle.client.text(match.tables().rules.finale_returns ? "waves.finale" : "hud.finale"),
                     Font::small, palette::dim);
    const std::string hint =
        wave <= match.stage->wave_count() ? battle.client.hint(wave_row(*match.stage, wave).text) : "";
    if (!hint.empty() && ui.height_of(hint, Font::small, box.width) + 42 <= box.height)
        box.cut_top(ui.paragraph(box, hint, Font::small), 10);
    for (; (goes_on || wave <= match.stage->wave_count()) && box.height >= 32; ++wave) {
        Rect row = box.cut_top(32, 7);
        ui.label(row.cut_left(24, 6), std::to_string(wave), Font::caption,
                 wave_row(*match.stage, wave).boss ? ui.signals().bad : palette::dim, Align::centre);
        draw_wave_creeps(battle, "coming." + std::to_string(wave), row, wave);
    }
}

}  // namespace ww
